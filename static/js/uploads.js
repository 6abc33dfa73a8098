// A file dropped anywhere on the page is sent as if it had been chosen.
{
  const sources = document.querySelector(".sources");
  const input = sources.querySelector("[type=file]");
  const carriesFile = (event) => event.dataTransfer.types.includes("Files");

  // Refused here, a file that is too big need not be uploaded first.
  const checkSize = () => {
    const tooBig = input.files[0]?.size > Number(input.dataset.maxBytes);
    input.setCustomValidity(tooBig ? input.dataset.tooBig : "");
    input.reportValidity();
    if (tooBig) input.value = "";
    return !tooBig;
  };
  input.addEventListener("change", checkSize);
  input.form.addEventListener("click", () => input.setCustomValidity(""));
  input.form.addEventListener("keydown", () => input.setCustomValidity(""));

  // Whichever button is pressed, a file or an address has to be read first.
  input.form.addEventListener("submit", ({ submitter }) => {
    const hasSource = input.files.length || input.form.elements.address?.value.trim();
    if (!hasSource || !submitter?.hasAttribute("formaction")) return;
    const action = submitter.formAction;
    submitter.formAction = input.form.action;
    setTimeout(() => (submitter.formAction = action));
  });

  document.addEventListener("dragover", (event) => {
    if (!carriesFile(event)) return;
    event.preventDefault();
    sources.dataset.dropping = "";
  });
  document.addEventListener("dragleave", ({ relatedTarget }) => {
    if (!relatedTarget) delete sources.dataset.dropping;
  });
  document.addEventListener("drop", (event) => {
    if (!carriesFile(event)) return;
    event.preventDefault();
    delete sources.dataset.dropping;
    const first = new DataTransfer();
    first.items.add(event.dataTransfer.files[0]);
    input.files = first.files;
    if (checkSize()) input.form.requestSubmit();
  });
}
