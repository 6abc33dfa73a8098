"""A word's part of speech from its neighbours: spaCy's tagger, distilled for the web process."""

import json
import re
from collections.abc import Sequence
from functools import cache, lru_cache

from ml.english.levels_words import WORD, plain
from ml.levels.linear import weights_file
from ml.words.senses import PARTS_OF_SPEECH, senses_of_form

WEIGHTS_NAME = "level-tagger"
TOKEN = re.compile(rf"{WORD.pattern}|\d+|[,.;:!?]")


def likely_parts(before: Sequence[str], word: str, after: Sequence[str]) -> dict[str, float]:
    """A logit for each part of speech."""
    rows = [row for name in tag_features(before, word, after) if (row := _weights().get(name))]
    return {part: sum(row[place] for row in rows) for place, part in enumerate(PARTS_OF_SPEECH)}


def tag_features(before: Sequence[str], word: str, after: Sequence[str]) -> list[str]:
    far, previous = ["", "", *before[-2:]][-2:]
    following = after[0] if after else ""
    own = _shape(word.lower())
    return [
        f"word {word.lower()}",
        f"shape {own}",
        f"before {plain(previous)}",
        f"after {plain(following)}",
        f"two before {plain(far)}",
        f"shape before {_shape(previous)}",
        f"shape after {_shape(following)}",
        f"shapes before {_shape(far)} {_shape(previous)}",
        f"shapes around {_shape(previous)} {_shape(following)}",
        f"pair {plain(previous)} {own}",
    ]


@lru_cache(maxsize=20_000)
def _shape(token: str) -> str:
    """The parts of speech that a token can have, the commonest first, and its ending."""
    form = token.lower().replace("’", "'")
    if "'" in form:
        return form[form.index("'") :]
    if not form.isalpha():
        return "0" if form.isdigit() else form
    parts = list(dict.fromkeys(sense.part for sense in senses_of_form(form)))
    if parts == ["other"]:
        return form
    ending = next((end for end in ("ing", "ed", "ly", "s") if form.endswith(end)), "")
    return f"{'/'.join(parts[:2]) or token.istitle()}-{ending}"


@cache
def _weights() -> dict[str, list[float]]:
    weights: dict[str, list[float]] = json.loads(weights_file(WEIGHTS_NAME).read_text("utf-8"))
    return weights
