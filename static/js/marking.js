// One key marks a group of answers and moves on. A marked group stays, so a slip can be put right.

const groups = [...document.querySelectorAll(".answer-group")];
const STEPS = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 };
let current = groups[0];

function goTo(group) {
  if (!group) return;
  group.focus({ preventScroll: true });
  group.scrollIntoView({ block: "center" });
}

function count() {
  const marked = groups.filter((group) => group.querySelector("[aria-pressed=true]")).length;
  document.getElementById("left").textContent = groups.length - marked;
  document.getElementById("marked").value = marked;
  document.getElementById("all-marked").hidden = marked < groups.length;
}

document.addEventListener("focusin", ({ target }) => {
  current = target.closest(".answer-group") ?? current;
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!current || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.matches("input")) {
    if (key === "Escape") goTo(current);
    return;
  }
  if (!target.closest(".answer-group") && target !== document.body) return;
  // The code serves keyboards on which digits need Shift.
  const digit = event.code.match(/^Digit([123])$/)?.[1] ?? key.match(/^[123]$/)?.[0];
  if (digit && !event.repeat) current.querySelector(`[aria-keyshortcuts="${digit}"]`).click();
  else if (key in STEPS) goTo(groups[groups.indexOf(current) + STEPS[key]]);
  else if (key.toLowerCase() === "c") current.elements.comment.focus();
  else return;
  event.preventDefault();
});

for (const group of groups) {
  // Moving on does not wait for the server, so that fast keys never hit the same group twice.
  group.addEventListener("submit", ({ submitter }) => {
    if (!submitter?.value) return goTo(group);
    group.dataset.verdict = submitter.value;
    const later = [...groups.slice(groups.indexOf(group)), ...groups];
    goTo(later.find((other) => !other.dataset.verdict));
  });

  group.addEventListener("htmx:afterRequest", ({ detail }) => {
    const verdict = detail.requestConfig.parameters.verdict;
    if (!verdict) return;
    if (!detail.successful) {
      delete group.dataset.verdict;
      return;
    }
    for (const button of group.querySelectorAll(".verdict-button")) {
      button.ariaPressed = button.value === verdict;
    }
    count();
  });
}

current?.focus({ preventScroll: true });
