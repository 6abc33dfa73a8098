// Looking a word up: by a tap, by the arrow keys and Enter, or from the tools above the text.

const WORD = /\p{L}+(?:['’]\p{L}+)*/gu;
const card = document.getElementById("word-card");
const entry = document.getElementById("word-entry");
const keyHelp = document.getElementById("word-keys");
const tools = document.querySelector(".word-tools");
let cursor = null;
let opener = null;

// A word is {piece, range, offset}. The server counts code points, not UTF-16 units.
function wordsIn(piece) {
  const node = piece.firstChild;
  let offset = Number(piece.dataset.start);
  let last = 0;
  return [...piece.textContent.matchAll(WORD)].map((match) => {
    offset += [...node.data.slice(last, match.index)].length;
    last = match.index;
    const range = new Range();
    range.setStart(node, match.index);
    range.setEnd(node, match.index + match[0].length);
    return { piece, range, offset };
  });
}

const boxOf = (word) => word.range.getBoundingClientRect();

function light(word) {
  if (!window.CSS.highlights) return;
  if (word) CSS.highlights.set("word", new Highlight(word.range));
  else CSS.highlights.delete("word");
}

async function open(values, from, box) {
  opener = from;
  entry.replaceChildren();
  await htmx.ajax("GET", card.dataset.address, { source: entry, target: entry, values });
  if (!entry.children.length) return;
  card.classList.toggle("at-top", box.bottom > innerHeight * 0.55);
  card.togglePopover(true);
  card.focus({ preventScroll: true });
  light(values.at === undefined ? null : cursor);
}

function openWord(word, prose) {
  cursor = word;
  light(word);
  open({ at: word.offset }, prose, boxOf(word));
}

// A newer tap wins over one that is still on its way.
entry.setAttribute("hx-sync", "this:replace");

card.addEventListener("beforetoggle", ({ newState }) => {
  if (newState === "open") return;
  light(null);
  if (card.contains(document.activeElement)) opener?.focus({ preventScroll: true });
});

// Saving takes away the button that had the focus.
entry.addEventListener("htmx:afterSwap", () => card.focus({ preventScroll: true }));

document.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
  // A tap on a sentence that can be picked picks it, and a drag selects.
  const piece = target.closest(".prose [data-start]");
  if (!piece || piece.closest(".pick") || !getSelection().isCollapsed) return;
  const isUnder = (box) => x >= box.left - 3 && x <= box.right + 3 && y >= box.top && y <= box.bottom;
  const word = wordsIn(piece).find(({ range }) => [...range.getClientRects()].some(isUnder));
  if (word) openWord(word, piece.closest(".prose"));
});

tools.addEventListener("click", (event) => {
  const chip = event.target.closest(".word-chip");
  if (!chip) return;
  event.preventDefault();
  open({ word: chip.textContent }, chip, chip.getBoundingClientRect());
});

tools.addEventListener("submit", (event) => {
  event.preventDefault();
  const input = event.target.elements.word;
  open({ word: input.value }, input, input.getBoundingClientRect());
});

// The word on the next line up or down that is nearest to this one.
function onNextLine(words, place, step) {
  const from = boxOf(words[place]);
  const isOnLineOf = (box, other) => Math.abs(box.top - other.top) < box.height / 2;
  const distance = (word) => Math.abs(boxOf(word).left - from.left);
  let best = null;
  for (let word; (word = words[(place += step)]); ) {
    if (isOnLineOf(boxOf(word), from)) continue;
    if (best && !isOnLineOf(boxOf(word), boxOf(best))) break;
    if (!best || distance(word) < distance(best)) best = word;
  }
  return best;
}

function keepInView(word) {
  const reader = word.piece.closest(".reader");
  const frame = reader.getBoundingClientRect();
  const overhang = (top, bottom) => {
    const box = boxOf(word);
    return Math.min(box.top - top - 60, 0) + Math.max(box.bottom - bottom + 90, 0);
  };
  reader.scrollBy(0, overhang(frame.top, frame.bottom));
  scrollBy(0, overhang(0, innerHeight));
}

const MOVES = {
  ArrowRight: (words, place) => words[place + 1],
  ArrowLeft: (words, place) => words[place - 1],
  ArrowDown: (words, place) => onNextLine(words, place, 1),
  ArrowUp: (words, place) => onNextLine(words, place, -1),
};

document.addEventListener("keydown", (event) => {
  const prose = event.target;
  if (!prose.matches(".prose") || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.shiftKey || !(event.key in MOVES || event.key === "Enter")) return;
  // After a click, the arrow keys still scroll the page.
  if (keyHelp.hidden) return;
  event.preventDefault();
  const words = [...prose.querySelectorAll("[data-start]")].flatMap(wordsIn);
  const place = words.findIndex((word) => word.offset === cursor?.offset);
  if (place >= 0 && event.key === "Enter") return openWord(words[place], prose);
  const top = Math.max(prose.closest(".reader").getBoundingClientRect().top, 0);
  const firstInView = () => words.find((word) => boxOf(word).top >= top) ?? words[0];
  cursor = place < 0 ? firstInView() : (MOVES[event.key](words, place) ?? words[place]);
  light(cursor);
  keepInView(cursor);
  document.getElementById("announcer").textContent = cursor.range.toString();
});

document.addEventListener("focusin", ({ target }) => {
  keyHelp.hidden = !target.matches(".prose:focus-visible");
  if (!keyHelp.hidden && cursor?.piece.isConnected) light(cursor);
});

document.addEventListener("focusout", ({ target, relatedTarget }) => {
  if (!target.matches(".prose")) return;
  keyHelp.hidden = true;
  if (!card.contains(relatedTarget)) light(null);
});

// htmx swaps the text for a new copy after each answer.
function offerKeys() {
  const prose = document.querySelector(".prose");
  if (!prose) return;
  prose.tabIndex = 0;
  prose.role = "group";
  prose.ariaLabel = card.dataset.textLabel;
  prose.setAttribute("aria-describedby", keyHelp.id);
}
offerKeys();
document.addEventListener("htmx:afterSettle", offerKeys);
