"""Signs of English grammar that can be seen without a parser."""

import re

from ml.english.levels_words import GRAMMAR_WORDS

_PARTICIPLE = r"""(?:\w{2,}ed|been|done|gone|made|seen|taken|given|known|found|told|built|kept|held
    |left|lost|paid|sent|sold|shown|written|brought|thought|become|come|had|heard|put|grown)"""
_ADVERB = r"(?:(?:\w+ly|not|never|already|just|also|always|ever|since|long)\ )?"

# Each is counted in lower-case words without apostrophes, joined by single spaces.
CONSTRUCTIONS = {
    name: re.compile(rf"\b(?:{pattern})\b", re.X)
    for name, pattern in {
        "past": r"was|were|did|didnt|went|said|came|got|took|saw|\w{3,}ed",
        "perfect": rf"(?:have|has|had|ive|weve|havent|hasnt|hadnt)\ {_ADVERB}{_PARTICIPLE}",
        "passive": rf"(?:is|are|was|were|be|been|being)\ {_ADVERB}{_PARTICIPLE}",
        "hypothetical": "would|wouldnt|might|could|ought|unless|if|whether",
        "relative": "which|who|whom|whose|that",
        "linking": """although|though|while|whereas|despite|however|yet|nor|rather|since|as|than
            |therefore|thus|nevertheless|instead|without""",
        "of": "of",
        "ing": r"\w{3,}ing",
        "ly": r"\w{4,}ly",
        "abstract": r"\w{3,}(?:tion|sion|ment|ness|ity|ities|ance|ence|ism)s?",
    }.items()
}

# What a question asks for. The first that matches counts.
DEMANDS = {
    name: re.compile(pattern, re.I)
    for name, pattern in {
        "feeling": r"\b(?:feel|feels|felt|feeling)\b",
        "prediction": r"^(?:what|how) (?:will|would|might)\b",
        "reason": r"\bwhy\b|\bwhat (?:made|makes|caused|causes)\b|\b(?:purpose|reason)\b",
        "result": r"\bhappen(?:s|ed)?\b|\bresult\b",
        "detail": r"^(?:who|whom|whose|where|when)\b|\bhow (?:many|much|long|old|often|far)\b",
        "manner": r"\bhow\b",
        "action": r"^what .*\bdo\b",
    }.items()
}

_BEFORE = {
    "n": """a an the my your his her its our their this these those some any no every each another
        of in on at for with from by about into many much few several two three""",
    "v": """to i you he she we they who will would can could should must may might shall do does
        did dont doesnt didnt cant cannot wont couldnt please lets never always often not ill""",
    "adj": "very so too quite really more most less as how rather extremely",
}
_LINKING_VERBS = frozenset(
    """is are am was were be been being im hes shes youre theyre isnt wasnt feel feels felt seem
    seems seemed become became looks looked""".split()
)
_OBJECT_OPENERS = frozenset("a an the my your his her its our their me him us them it".split())
_PERFECT = frozenset("have has had ive weve havent hasnt hadnt".split())


def likely_parts(before: str, word: str, after: str) -> dict[str, float]:
    """Evidence for each part of speech, from the words on either side."""
    votes = dict.fromkeys(("n", "v", "adj", "adv", "other"), 0.0)
    for part, words in _BEFORE.items():
        votes[part] += 2.5 * (before in words.split())
    if before in _BEFORE["n"].split():
        votes["adj"] += 2.7 if after.isalpha() and after not in GRAMMAR_WORDS else 0.5
        votes["v"] += 2.5 if word.endswith("ing") and after in _OBJECT_OPENERS else -1
    if before in _BEFORE["adj"].split():
        votes["adv"] += 2
    if before in _LINKING_VERBS:
        votes["adj"] += 2.5
        votes["v"] += 2.3 if word.endswith(("ing", "ed", "en", "t")) else -1
    if before in _PERFECT and word.endswith(("ed", "en", "t", "nd")):
        votes["v"] += 2
    if after in _OBJECT_OPENERS:
        votes["v"] += 1.5
        votes["other"] += 1.5
    if after == "of" or after in _LINKING_VERBS:
        votes["n"] += 1.2
    return votes
