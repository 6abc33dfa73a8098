"""What a word means in a sentence. Loads no model, so a web process can call it."""

import re
from dataclasses import dataclass
from urllib.parse import quote

from ml.english.levels_words import (
    GRAMMAR_WORDS,
    PERSONAL_TITLES,
    base_form,
    plain,
)
from ml.levels.scale import Level
from ml.words.expressions import expression_at
from ml.words.senses import PARTS_OF_SPEECH, Sense, defining_words, senses_of_form
from ml.words.tagger import TOKEN, likely_parts

_REACH = 25
_TRUST_IN_TAGGER = 1.5
_EDGES = re.compile(r"^[\W_]+|(?:['’]s)?[\W_]*$")
_LONGEST_WORD = 60


@dataclass(frozen=True)
class Meaning:
    # It may be an expression that the word is part of, such as "give up".
    headword: str
    # "noun", "verb", "adjective", "adverb" or "".
    part_of_speech: str
    level: Level
    definition: str
    # The word's other senses, likeliest first, in case the choice is wrong.
    other_definitions: tuple[str, ...] = ()


def meaning(word: str, sentence: str) -> Meaning | None:
    """None for a name, and for a word that the dictionary does not have."""
    ranked = [sense for _, sense in ranked_senses(word, sentence)]
    before, after = _neighbours(_bare(word), sentence)
    if expression := expression_at(before, _bare(word), after):
        ranked.insert(0, expression)
    if not ranked:
        return None
    best, *others = ranked
    return Meaning(
        best.headword,
        PARTS_OF_SPEECH[best.part],
        best.level,
        best.definition,
        tuple(sense.definition for sense in others),
    )


def wiktionary_url(word: str) -> str:
    return f"https://en.wiktionary.org/wiki/{quote(_bare(word).lower(), safe='')}#English"


def ranked_senses(word: str, sentence: str) -> list[tuple[float, Sense]]:
    """Every sense that this form can have, with the evidence for it, best first."""
    word = _bare(word)
    before, after = _neighbours(word, sentence)
    votes = likely_parts(before, word, after)
    nearness = _nearness(before) | _nearness(after[::-1])
    ranked = [
        (_prior(rank) + _TRUST_IN_TAGGER * votes[sense.part] + _support(sense, nearness), sense)
        for sense, rank in senses_of_form(word.lower()).items()
        if sense.headword[0].isupper() or not _is_name(word, sentence)
    ]
    return sorted(ranked, key=lambda pair: -pair[0])


def _prior(rank: int) -> float:
    """A word's first sense is far commoner than its others."""
    return -0.9 - 0.1 * rank if rank else 0.0


def _bare(word: str) -> str:
    return _EDGES.sub("", word.strip()[:_LONGEST_WORD]).replace("’", "'")


def _neighbours(word: str, sentence: str) -> tuple[list[str], list[str]]:
    """The words on each side, with punctuation marks among them."""
    tokens = TOKEN.findall(sentence)
    forms = [_bare(token).lower() for token in tokens]
    if word.lower() not in forms:
        return [], ["", *tokens[:_REACH]]
    place = forms.index(word.lower())
    return tokens[max(0, place - _REACH) : place], tokens[place + 1 : place + 1 + _REACH]


def _is_name(word: str, sentence: str) -> bool:
    """As in "Mr Brown". A capital alone proves nothing: fables have "the Fox"."""
    before = sentence.partition(f" {word}")[0][-10:].split()
    return word.istitle() and bool(before) and before[-1].lower().rstrip(".") in PERSONAL_TITLES


def _nearness(towards_word: list[str]) -> dict[str, float]:
    """A weight for each word's forms: the nearer, the greater."""
    weights = {}
    for distance, token in zip(range(len(towards_word), 0, -1), towards_word, strict=True):
        form = plain(token)
        # "Of" or "up" tells us something only right beside the word.
        if form not in GRAMMAR_WORDS or distance == 1:
            weights[form] = weights[base_form(form)] = 1.0 if distance <= 3 else 0.7
    return weights


def _support(sense: Sense, nearness: dict[str, float]) -> float:
    clues = {base_form(clue) for clue in sense.clues}
    defining = {base_form(word) for word in defining_words(sense)}
    return 1.9 * sum(nearness.get(clue, 0) for clue in clues) + 0.9 * sum(
        nearness.get(word, 0) for word in defining - clues
    )
