// The tick boxes and the typed numbers are two views of one choice. Only the numbers are sent.
{
  const numbers = document.getElementById("id_parts");
  const boxes = [...document.querySelectorAll(".part-list input")];

  const tickTypedNumbers = () => {
    const ranges = [...numbers.value.matchAll(/(\d+)(?:\s*(?:[-–—]|to)\s*(\d+))?/g)].map(
      ([, first, last = first]) => [Math.min(first, last), Math.max(first, last)],
    );
    for (const box of boxes) {
      box.checked = ranges.some(([first, last]) => first <= box.value && box.value <= last);
    }
  };

  const typeTickedNumbers = () => {
    const ranges = [];
    boxes.forEach((box, index) => {
      if (!box.checked) return;
      if (boxes[index - 1]?.checked) ranges.at(-1)[1] = box.value;
      else ranges.push([box.value]);
    });
    numbers.value = ranges.map((range) => range.join("-")).join(", ");
  };

  numbers?.addEventListener("input", tickTypedNumbers);
  for (const box of boxes) box.addEventListener("change", typeTickedNumbers);
  if (numbers) tickTypedNumbers();
}
