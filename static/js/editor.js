// The editor: selected words become an answer, and swaps keep the teacher's place.
{
  const words = document.getElementById("ask-words");

  // The server counts in code points, and a browser in UTF-16 units.
  const offsetOf = (range, prose) => {
    const piece = [...prose.querySelectorAll("[data-start]")].find((p) => range.intersectsNode(p));
    if (!piece) return 0;
    const before = new Range();
    before.selectNodeContents(piece);
    if (piece.contains(range.startContainer)) before.setEnd(range.startContainer, range.startOffset);
    else before.collapse(true);
    return Number(piece.dataset.start) + [...before.toString()].length;
  };

  document.addEventListener("selectionchange", () => {
    const selection = getSelection();
    const prose = document.querySelector("#passage .prose");
    if (!words || selection.isCollapsed || !prose.contains(selection.anchorNode)) return;
    const range = selection.getRangeAt(0);
    const selected = range.toString();
    words.value = selected.trim().replace(/\s+/g, " ");
    document.getElementById("ask-near").value = offsetOf(range, prose) + selected.match(/^\s*/)[0].length;
  });

  const closeForm = (place) => {
    place.replaceChildren();
    (place.closest("article")?.querySelector("[id^=edit-]") ?? document.querySelector("#add-menu summary"))?.focus();
  };
  document.addEventListener("click", (event) => {
    event.target.closest("#editor-news .toast")?.remove();
    if (!event.target.closest("[data-close-form]")) return;
    event.preventDefault();
    closeForm(event.target.closest(".form-place"));
  });

  const hasUnsavedWork = () => document.querySelector(".question-form[data-changed]");
  document.addEventListener("input", ({ target }) => {
    target.closest(".question-form")?.setAttribute("data-changed", "");
  });
  addEventListener("beforeunload", (event) => hasUnsavedWork() && event.preventDefault());

  let opened = [];
  let known = new Set();
  const cards = () => [...document.querySelectorAll(".draft-question")];

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    const source = detail.requestConfig.elt;
    // News can wait for an open menu: the next poll brings it again.
    if (source.id === "poll" && document.querySelector("#draft :popover-open")) detail.shouldSwap = false;
    if (source.matches(":popover-open")) source.hidePopover();
    opened = [...document.querySelectorAll("#draft details[open]")].map((fold) => fold.id);
    known = new Set(cards().map((card) => card.id));
  });

  document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
    const source = detail.requestConfig.elt;
    if (target.id === "passage") {
      const lit = target.querySelector("mark");
      (lit ?? target).scrollIntoView({ block: lit ? "nearest" : "start", behavior: "smooth" });
    } else if (target.matches(".form-place")) {
      document.getElementById("add-menu")?.removeAttribute("open");
      if (target.querySelector(".error, .field-error")) target.firstElementChild.dataset.changed = "";
      (target.querySelector("[aria-invalid=true]") ?? target.querySelector("textarea")).focus();
    } else if (target.id === "draft") {
      for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
      const fresh = cards().filter((card) => !known.has(card.id));
      for (const card of fresh) card.dataset.fresh = "";
      const hasLostFocus = document.activeElement === document.body || document.activeElement.disabled;
      if (hasLostFocus) document.getElementById(target.dataset.focus)?.focus();
      if (source.id === "ask") {
        if (!target.querySelector("#editor-news .warning")) words.value = "";
        document.body.dataset.asked = "";
        target.querySelector(".notice:has(.spinner)")?.scrollIntoView({ block: "nearest" });
      } else if (fresh.length && "asked" in document.body.dataset && !hasUnsavedWork()) {
        delete document.body.dataset.asked;
        fresh[0].scrollIntoView({ block: "nearest", behavior: "smooth" });
      }
    }
  });
}
