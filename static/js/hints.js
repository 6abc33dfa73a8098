// A hint is lit in the text, which a phone shows on another pane and a screen reader must hear.

document.addEventListener("htmx:beforeRequest", ({ detail }) => {
  if (!("showsText" in detail.elt.dataset)) return;
  const picked = document.querySelector("[name=choice]:checked")?.value;
  detail.xhr.addEventListener("loadend", () => {
    const lit = [...document.querySelectorAll("#passage mark")];
    if (!lit.length) return;
    const choice = document.querySelector(`[name=choice][value="${picked}"]`);
    if (choice) choice.checked = true;
    const toText = document.querySelector(".pane-switch [data-show=text]");
    if (toText.offsetParent) toText.click();
    const words = lit.map((mark) => mark.textContent).join(" ");
    document.getElementById("announcer").textContent = words;
  });
});
