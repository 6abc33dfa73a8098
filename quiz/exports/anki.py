"""An Anki deck of two-sided cards. It knows nothing of quizzes."""

import itertools
import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from quiz.exports.files import as_html, printable

# Anki knows a note type by its id, so this must never change.
_MODEL_ID = 1_739_284_651
_TEMPLATE = {
    "name": "Card",
    "qfmt": "{{Front}}",
    "afmt": '{{FrontSide}}<hr id="answer">{{Back}}<p class="note">{{Note}}</p>',
}
_CSS = ".card { font: 22px/1.4 sans-serif; } .note { font-size: 16px; opacity: 0.75; }"


@dataclass(frozen=True)
class Card:
    """Plain text. Importing a card with the same `key` again updates it."""

    key: str
    front: str
    back: str
    note: str = ""


def write_deck(name: str, deck_key: str, cards: Iterable[Card]) -> bytes:
    # Slow to import, and most web processes never need it.
    import genanki

    fields = [{"name": field} for field in ("Front", "Back", "Note")]
    model = genanki.Model(_MODEL_ID, "Askread", fields=fields, templates=[_TEMPLATE], css=_CSS)
    deck_id = int.from_bytes(sha256(deck_key.encode()).digest()[:6])
    # "::" would make it a deck within a deck.
    deck = genanki.Deck(deck_id, ":".join(filter(None, printable(name).split(":"))) or "Askread")
    for place, card in enumerate(cards):
        sides = [_field(side) for side in (card.front, card.back, card.note)]
        guid = genanki.guid_for("askread", card.key)
        deck.add_note(genanki.Note(model, sides, guid=guid, due=place))

    # genanki's own write_to_file leaves a copy of the deck in the temporary directory.
    now, buffer = time.time(), BytesIO()
    with closing(sqlite3.connect(":memory:")) as database:
        genanki.Package(deck).write_to_db(database.cursor(), now, itertools.count(int(now * 1000)))
        database.commit()
        with ZipFile(buffer, "w", ZIP_DEFLATED) as package:
            package.writestr("collection.anki2", database.serialize())
            package.writestr("media", "{}")
    return buffer.getvalue()


def _field(words: str) -> str:
    """A bracket could start [sound:…] or [latex]."""
    return as_html(printable(words)).replace("[", "&#91;")
