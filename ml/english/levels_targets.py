"""Which words of a parsed English sentence can be asked about, and their other forms."""

from lemminflect import getAllLemmas, getInflection
from spacy.tokens import Token

from ml.english.levels_words import GRAMMAR_WORDS

PART_OF_TAG = {
    **dict.fromkeys(("NN", "NNS"), "n"),
    **dict.fromkeys(("VB", "VBP", "VBZ", "VBD", "VBN", "VBG"), "v"),
    "JJ": "adj",
    "RB": "adv",
}
# These take their meaning from the words around them, or have little of their own.
_EMPTY_WORDS = frozenset(
    """be have do get go make take put give come let say tell keep set turn thing way lot bit kind
    sort time one people part place course matter case point sake rest deal order many few little
    several same next last first second third such own able sure due likely certain whole real
    really actually probably certainly simply nearly mostly usually especially particularly
    according use suppose mean seem happen well good great dear half latter former""".split()
)
_ADVERBS_OF_PHRASES = frozenset("away back out up down off over around round along apart".split())
_PARTICLES = _ADVERBS_OF_PHRASES | {"on", "in", "through", "across", "after", "into", "upon"}
# Sentences whose gaps suit different kinds of word.
PROBES = {
    "n": (
        "She spoke to the _ who was there.",
        "He picked up the _ and put it on the table.",
        "We went to the _ and stayed there.",
        "There was not much _ left.",
        "It was just another _, one of many.",
        "It happened during the _ last year.",
        "They talked about the _ of the plan.",
        "I felt a lot of _ about it.",
        "We had some _ for lunch.",
        "We saw a wild _ in the distance.",
    ),
    "v": (
        "They decided to _ it at once.",
        "They did not want to _ him.",
        "We will _ the new one tomorrow.",
        "Then he began to _.",
        "Things will _ quickly, I think.",
        "I _ that it is true.",
        "They _ to do it every year.",
        "They will _ them to do it.",
        "You can _ to the other side.",
        "People often _ about it.",
    ),
    "adj": (
        "I felt very _ that day.",
        "He is a _ man.",
        "It was a _ wooden box.",
        "It is _ to do that.",
        "They discussed the _ system.",
        "The room was too _.",
        "There was a _ change.",
    ),
    "adv": (
        "It was _ different.",
        "She walked _ to the door.",
        "But _, nobody came.",
        "We _ go there.",
        '"Yes," he said _.',
    ),
}
# Words that stand only in particular places, so that as options they would fit no sentence.
FUSSY_WORDS = _EMPTY_WORDS | frozenset(
    """best worst better worse least less former latter upper inner outer main mere lone elder rid
    worth unable aware alike afraid ought shall need dare cost depend consist belong rely tend
    maths math mathematics clothes police cattle news speak talk answer notice toilet""".split()
)


def is_askable(token: Token) -> bool:
    """A word with a meaning of its own here: no name, and no piece of a longer expression."""
    word, sentence = token.text, token.doc.text
    beside = sentence[token.idx - 1 : token.idx] + sentence[token.idx + len(word) :][:1]
    return (
        token.tag_ in PART_OF_TAG
        and token.pos_ != "AUX"
        and len(word) > 2
        and word.isalpha()
        and word.islower()
        and not set(beside) & set("-/@_")
        and word not in GRAMMAR_WORDS
        and not {word, token.lemma_} & _EMPTY_WORDS
        and (token.tag_ != "RB" or word.endswith("ly"))
        and token.dep_ not in ("compound", "intj")
        and (token.tag_, token.dep_) != ("JJ", "pobj")
        and not token.like_num
        and not any(
            child.dep_ == "prt" or (child.lower_ in _ADVERBS_OF_PHRASES and child.i > token.i)
            for child in token.children
        )
        and sum(other.lower_[:5] == word[:5] or other.lemma_ == token.lemma_ for other in token.doc)
        == 1
    )


def may_be_idiom(token: Token) -> bool:
    """Shapes in which a word often leaves its usual sense: "in turn", "take part", "look after"."""
    if token.tag_ == "NN":
        is_bare = not any(child.dep_ in ("det", "poss", "nummod") for child in token.children)
        follows_empty_verb = token.dep_ == "dobj" and token.head.lemma_ in _EMPTY_WORDS
        follows_preposition = token.head.i == token.i - 1 and token.head.lower_ != "of"
        if is_bare and (follows_empty_verb or (token.dep_ == "pobj" and follows_preposition)):
            return True
    if token.pos_ == "VERB":
        following = [child.lower_ for child in token.children if child.i == token.i + 1]
        return any(word in _PARTICLES or word.endswith(("self", "selves")) for word in following)
    return any(child.dep_ == "compound" for child in token.children)


def inflected(headword: str, tag: str) -> str | None:
    """The form that could stand where a word with this tag does. None if it has no such form."""
    if tag in ("NN", "VB", "VBP", "JJ", "RB"):
        return headword
    forms = getInflection(headword, tag, inflect_oov=False)
    if not forms or (tag == "NNS" and forms[0] == headword):
        return None
    is_headword = any(headword in lemmas for lemmas in getAllLemmas(headword).values())
    return str(forms[0]) if is_headword else None


def fits_after(before: str, word: str) -> bool:
    """Whether "a" or "an" before a gap allows the word."""
    article = before.lower().split()[-1:]
    if article not in (["a"], ["an"]):
        return True
    sounds_like_vowel = word.startswith(("hour", "honest", "hono", "heir")) or (
        word[0] in "aeiou" and not word.startswith(("uni", "use", "usu", "uti", "eu", "one"))
    )
    return sounds_like_vowel == (article == ["an"])
