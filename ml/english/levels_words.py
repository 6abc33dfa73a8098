"""English words for the web process. lemminflect is no use there, as it imports spaCy."""

import re
from functools import cache, lru_cache

import simplemma
from cefrpy import CEFRAnalyzer

from ml.english.frequency import zipf
from ml.english.writing import FUNCTION_WORDS

WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
# Without their apostrophes, which some texts have lost.
_CONTRACTIONS = """dont doesnt didnt isnt arent wasnt werent cant cannot couldnt wont wouldnt
    shouldnt hasnt havent hadnt mustnt im ive id ill youre youve youd youll hes shes hed theyre
    theyve theyd theyll weve thats theres whats whos lets heres itll oclock"""
_FILLERS = "oh ok okay hi hey ah um er wow hmm yeah mr mrs ms dr pm mum mom"
GRAMMAR_WORDS = FUNCTION_WORDS | frozenset(f"{_CONTRACTIONS} {_FILLERS}".split())
PERSONAL_TITLES = frozenset("mr mrs ms miss dr".split())
_LONGEST_WORD = 30
_SPELLINGS = [
    (r"(?<=\w\w)or(s|ed|ing|ite|ites|ful|able|hood|hoods)?$", r"our\1"),
    (r"(?<=\w\w)our(s|ed|ing|ite|ites|ful|able|hood|hoods)?$", r"or\1"),
    (r"(?<=\w\w[iy])z(e|es|ed|ing|ations?)$", r"s\1"),
    (r"(?<=\w\w[iy])s(e|es|ed|ing|ations?)$", r"z\1"),
    (r"(?<=\w\w[tb])er(s?)$", r"re\1"),
    (r"(?<=\w\w)ense(s?)$", r"ence\1"),
    (r"(?<=\w\w[ae])l(er|ers|or|ous)$", r"ll\1"),
    (r"(?<=\w\w)log(s?)$", r"logue\1"),
    (r"^gray", "grey"),
    (r"^jewelry", "jewellery"),
    (r"^mom", "mum"),
    (r"^pajama", "pyjama"),
    (r"^cozy", "cosy"),
    (r"é", "e"),
]


def plain(word: str) -> str:
    return word.lower().replace("'", "").replace("’", "")


def other_spellings(word: str) -> list[str]:
    """How the word may be spelled on the other side of the Atlantic."""
    return [new for old, form in _SPELLINGS if (new := re.sub(old, form, word)) != word]


@lru_cache(maxsize=50_000)
def base_form(word: str) -> str:
    """The likeliest dictionary form of a lower-case word."""
    return simplemma.lemmatize(word, lang="en").lower() if 1 < len(word) < _LONGEST_WORD else word


def possible_bases(word: str) -> dict[str, tuple[str, ...]]:
    """What a word may be an inflection of, with the parts of speech that inflect that way."""
    if word in _IRREGULAR:
        return {_IRREGULAR[word]: ("v",)}
    parts = next((p for ending, p in _ENDINGS.items() if word.endswith(ending)), _OPEN_PARTS)
    bases = {base_form(word): parts, **_OTHER_BASES.get(word, {})}
    return {base: parts for base, parts in bases.items() if base != word}


def guessed_bases(word: str) -> dict[str, tuple[str, ...]]:
    """By spelling alone, for a form that the lemmatiser has missed."""
    match = re.fullmatch(r"(\w{3,}?)(ed|ing|e?s)(?<!ss)(?<!eed)", word)
    if not match:
        return {}
    stem, ending = match.groups()
    stems = [stem, f"{stem}e", re.sub(r"(.)\1$", r"\1", stem), re.sub("i$", "y", stem)]
    return dict.fromkeys(stems, _ENDINGS["s"] if ending.endswith("s") else ("v",))


_OPEN_PARTS = ("n", "v", "adj", "adv")
_ENDINGS = {
    "s": ("n", "v"),
    "ed": ("v",),
    "ing": ("v",),
    "er": ("adj", "adv"),
    "est": ("adj", "adv"),
}
# Verb forms that are also words of their own, which a lemmatiser leaves as they are.
_IRREGULAR = dict(
    pair.split(":")
    for pair in """saw:see left:leave felt:feel found:find fell:fall rose:rise lay:lie bit:bite
    bore:bear ground:grind wound:wind bound:bind lit:light shot:shoot spoke:speak stole:steal
    thought:think broke:break drunk:drink lost:lose won:win led:lead fed:feed met:meet
    stuck:stick broken:break frozen:freeze hidden:hide worn:wear given:give gone:go done:do
    known:know am:be is:be are:be""".split()
)
_OTHER_BASES: dict[str, dict[str, tuple[str, ...]]] = {
    "leaves": {"leaf": ("n",), "leave": ("v",)},
    "lives": {"life": ("n",), "live": ("v",)},
    "shelves": {"shelf": ("n",)},
    "halves": {"half": ("n",)},
    "calves": {"calf": ("n",)},
    "lying": {"lie": ("v",)},
    "dying": {"die": ("v",)},
}


@lru_cache(maxsize=50_000)
def commonness(word: str) -> float:
    return max(zipf(word), zipf(base_form(word)))


@lru_cache(maxsize=50_000)
def word_level(word: str) -> float:
    """From 1 (A1) to 6 (C2): cefrpy's level, kept near what the word's frequency suggests."""
    by_frequency = min(max(1 + (5.3 - commonness(word)) * 1.9, 1), 6)
    listed = [
        float(level)
        for form in {word, base_form(word)}
        if form.isascii() and len(form) < _LONGEST_WORD
        for level in _analyzer().get_pos_level_dict_for_word(form, False, True).values()
    ]
    return min(*listed, by_frequency + 1) if listed else by_frequency


@cache
def _analyzer() -> CEFRAnalyzer:
    return CEFRAnalyzer()
