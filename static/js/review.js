// Keys for the review queue. They work only while the focus is in it, and never while typing.

const review = document.getElementById("review");
const cards = [...document.querySelectorAll(".flagged")];
const boxes = [...document.querySelectorAll('[form="bulk"]')];

function focusCard(index) {
  (cards[Math.max(Math.min(index, cards.length - 1), 0)] ?? review).focus();
}

if (review) {
  // After a decision, the next card has moved up into the same place.
  const place = location.hash.match(/^#card-(\d+)$/);
  if (place) focusCard(place[1] - 1);
  else (cards[0] ?? review).focus({ preventScroll: true });
}

review?.addEventListener("keydown", (event) => {
  const { target, ctrlKey, metaKey, altKey, repeat } = event;
  const key = event.key.toLowerCase();
  if (ctrlKey || metaKey || altKey || target.matches(".note") || !/^[a-z]$/.test(key)) return;
  const card = target.closest(".flagged");
  if (key === "j" || key === "k") return focusCard(cards.indexOf(card) + (key === "j" ? 1 : -1));
  const selection = boxes.some((box) => box.checked) ? document.getElementById("bulk") : null;
  const scopes = "ua".includes(key) ? [review] : [selection, card];
  const control = scopes.map((scope) => scope?.querySelector(`[data-key="${key}"]`)).find(Boolean);
  // A key that is held down must not decide card after card.
  if (!control || repeat) return;
  event.preventDefault();
  control.click();
});

document.getElementById("select-all")?.addEventListener("change", ({ target }) => {
  for (const box of boxes) box.checked = target.checked;
});

document.getElementById("fix")?.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.currentTarget.requestSubmit();
});
