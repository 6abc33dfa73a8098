// "Mixed" stands for a set of types, so it is ticked instead of the others, never with them.
document.addEventListener("change", ({ target }) => {
  if (target.name !== "styles") return;
  const boxes = [...target.form.elements.styles];
  const mixed = boxes.find((box) => box.value === "mixed");
  if (target === mixed) for (const box of boxes) box.checked = box === mixed;
  else mixed.checked = !boxes.some((box) => box !== mixed && box.checked);
});
