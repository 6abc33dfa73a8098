"""Faults that show in the parse of a question and in the shape of its key."""

import re
from collections.abc import Sequence

from lemminflect import getAllLemmas
from spacy.tokens import Doc

from ml.english.parse import nlp
from ml.english.words import repeats_a_word

_PREPOSITIONS = "about at by for from in into of on to with".split()
_ASKS_FOR_ACTION = re.compile(r"^What\b.*\b(?:do|doing|done)(?: (?:with|about|to|for) .*)?\?$")
_AUXILIARIES = "did does do is are was were will ca can could should would must has had".split()
_PRONOUNS = ("he", "she", "him", "his", "her", "they", "them", "their", "it")


def grammar_faults(items: Sequence[tuple[str, str]]) -> list[str | None]:
    """The name of the first fault in each (question, key), if it has one."""
    docs = nlp().pipe([question for question, _ in items], disable=["ner"])
    return [
        next((check.__name__ for check in _CHECKS if check(doc, key)), None)
        for doc, (_, key) in zip(docs, items, strict=True)
    ]


def tense_twice(question: Doc, _key: str) -> bool:
    """As in "What did the children flew?"."""
    opening = next((token for token in question[1:6] if token.lower_ in _AUXILIARIES), None)
    if opening is None or opening.lower_ not in ("did", "does", "do"):
        return False
    verb = next((token for token in question[opening.i + 2 :] if token.pos_ == "VERB"), None)
    if verb is None:
        # Its verb has been taken for a noun, as in "When does understanding peaks?".
        return not any(_is_plain_verb(token.lower_) for token in question[opening.i + 2 :])
    has_plain_verb = any(token.tag_ == "VB" for token in question[opening.i + 2 :])
    return not _is_plain_verb(verb.lower_) and verb.tag_ != "VBG" and not has_plain_verb


def nobody_to_refer_to(question: Doc, _key: str) -> bool:
    """As in "What did Mia find in them?"."""
    if question[0].text == "Who":
        return False
    for token in question:
        nouns = [noun for noun in question[: token.i] if noun.pos_ in ("NOUN", "PROPN")]
        is_object = token.dep_ in ("dobj", "pobj", "dative")
        # An object pronoun cannot stand for the subject of its own clause.
        if token.lower_ in _PRONOUNS and len(nouns) < 1 + is_object and token.dep_ != "nsubj":
            return True
    return False


def action_without_verb(question: Doc, key: str) -> bool:
    """As in "What did she beg him to do?" with the key "some consideration"."""
    if not _ASKS_FOR_ACTION.match(question.text) or key.endswith("."):
        return False
    first = key.lower().removeprefix("not ").removeprefix("to ").split()[0]
    return "VERB" not in getAllLemmas(first)


def preposition_twice(question: Doc, key: str) -> bool:
    """As in "What was the man in?" with the key "in a suit"."""
    last = question[-2].lower_
    return last in _PREPOSITIONS and last != "to" and key.lower().startswith(f"{last} ")


def word_twice(question: Doc, _key: str) -> bool:
    """As in "What did the writer tell the writer?"."""
    return repeats_a_word(question.text)


def _is_plain_verb(word: str) -> bool:
    return word in getAllLemmas(word, "VERB").get("VERB", ())


_CHECKS = (tense_twice, nobody_to_refer_to, action_without_verb, preposition_twice, word_twice)
