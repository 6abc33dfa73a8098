// The question page: panes on a phone, the reader's place, drafts, focus and the timer.

const workspace = document.querySelector(".workspace");
const reader = workspace.querySelector(".reader");
const sideBySide = matchMedia("(min-width: 56rem)");
const paneScroll = {};

function showPane(pane) {
  paneScroll[workspace.dataset.pane] = scrollY;
  workspace.dataset.pane = pane;
  for (const button of workspace.querySelectorAll("[data-show]")) {
    button.ariaPressed = button.dataset.show === pane;
  }
  scrollTo(0, paneScroll[pane] ?? 0);
}

function revealEvidence() {
  const mark = reader?.querySelector("mark");
  if (!mark?.offsetParent) return;
  if (!sideBySide.matches) return mark.scrollIntoView({ block: "center" });
  const top = mark.getBoundingClientRect().top - reader.getBoundingClientRect().top;
  if (top < 0 || top + mark.offsetHeight > reader.clientHeight) {
    reader.scrollBy(0, top - reader.clientHeight / 3);
  }
}

function prepareCard() {
  const answer = document.getElementById("answer");
  if (answer) answer.value ||= sessionStorage.getItem(answer.dataset.draft) ?? "";
  // On a phone the keyboard would cover the question.
  const target = document.getElementById("next") ?? (sideBySide.matches ? answer : null);
  if (document.activeElement === document.body) target?.focus({ preventScroll: true });
  revealEvidence();
}

workspace.addEventListener("click", ({ target }) => {
  if (!target.dataset.show) return;
  showPane(target.dataset.show);
  revealEvidence();
});

workspace.addEventListener("input", ({ target }) => {
  if (target.dataset.draft) sessionStorage.setItem(target.dataset.draft, target.value);
});

workspace.addEventListener("keydown", (event) => {
  if (event.target.id !== "answer" || event.key !== "Enter") return;
  if (event.shiftKey || event.isComposing) return;
  event.preventDefault();
  event.target.form.requestSubmit();
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "card") return;
  if (!document.getElementById("answer") && draftKey) sessionStorage.removeItem(draftKey);
  draftKey = document.getElementById("answer")?.dataset.draft;
  prepareCard();
});

// An answer picked in the text is marked on the card.
workspace.addEventListener("submit", ({ target }) => {
  if (target.id !== "answer-form" || sideBySide.matches) return;
  showPane("question");
  if (target.closest(".picking")) scrollTo(0, 0);
});

let draftKey = document.getElementById("answer")?.dataset.draft;
if (reader) {
  const place = `place-${workspace.dataset.attempt}`;
  reader.scrollTop = sessionStorage.getItem(place) ?? 0;
  addEventListener("pagehide", () => sessionStorage.setItem(place, reader.scrollTop));
}
showPane(workspace.dataset.pane);
prepareCard();

const timer = document.querySelector("[data-seconds-left]");
if (timer) {
  const end = Date.now() + 1000 * (Number(timer.dataset.secondsLeft) + 1);
  const clock = setInterval(() => {
    const seconds = Math.ceil((end - Date.now()) / 1000);
    if (seconds <= 0) {
      clearInterval(clock);
      location.assign(timer.dataset.results);
    } else if (seconds < 3600) {
      timer.lastElementChild.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    }
  }, 500);
}
