// Small things on a teacher's pages: tabs, copying, printing, the grid and the assignment form.

for (const link of document.querySelectorAll(".page-tabs a")) {
  if (link.pathname === location.pathname) link.setAttribute("aria-current", "page");
}

// Browsers give the clipboard only to https pages and to localhost.
for (const button of document.querySelectorAll("[data-copy]")) button.hidden = !navigator.clipboard;

document.addEventListener("click", async ({ target }) => {
  if (target.closest("[data-print]")) print();

  const cell = target.closest("#grid tbody td:has(.cell)");
  const answers = cell?.parentElement.querySelector("a");
  if (answers) location.assign(`${answers.href}#question-${cell.cellIndex - 1}`);

  const copier = target.closest("[data-copy]");
  if (copier) {
    await navigator.clipboard.writeText(copier.dataset.copy);
    copier.textContent = copier.dataset.copied;
  }
});

const assignmentForm = document.getElementById("assignment-form");
if (assignmentForm) {
  const showWhatApplies = () => {
    const { time_limit: limit, is_for_some: some } = assignmentForm.elements;
    const hasError = assignmentForm.querySelector(".pupil-picker .field-error");
    assignmentForm.classList.toggle("untimed", !limit.value && !hasError);
    assignmentForm.classList.toggle("whole-class", !some?.checked);
    for (const box of assignmentForm.querySelectorAll("[name^=pick-]")) box.hidden = !some.checked;
  };
  assignmentForm.addEventListener("input", showWhatApplies);
  showWhatApplies();
}
