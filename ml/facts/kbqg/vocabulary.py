"""Words, contexts and the numbers that the network knows them by."""

import re
from dataclasses import dataclass
from functools import cached_property

from ml.facts.fact import Fact
from ml.facts.freebase import is_path

SPECIALS = ("<pad>", "<unk>", "<start>", "<end>", "<subject>", "<object>", "<inverse>", "<none>")
PAD, UNKNOWN, START, END, SUBJECT = range(5)
SUBJECT_TOKEN = SPECIALS[SUBJECT]
NOT_TYPE_WORDS = frozenset({"of", "the", "a", "or", "and"})
MAX_TYPE_WORDS = 4
MAX_PREDICATE_WORDS = 8

Words = tuple[str, ...]

_TOKEN = re.compile(r"<subject>|'s\b|\w+(?:(?:-|'(?!s\b))\w+)*|[^\w\s]")


def tokenise(question: str) -> list[str]:
    return _TOKEN.findall(question.lower().replace("\u2019", "'").rstrip("?. "))


def detokenise(tokens: Words, subject: str) -> str:
    return re.sub(r" ('s\b|[,.?:)])", r"\1", " ".join(tokens)).replace(SUBJECT_TOKEN, subject)


def words_of(text: str) -> Words:
    return tuple(re.findall(r"[^\W_]+", text.lower()))


def type_words(fact: Fact) -> frozenset[str]:
    """The words that say what kind of thing the answer is."""
    return frozenset(words_of(fact.object_type)) - NOT_TYPE_WORDS


def predicate_key(fact: Fact) -> str:
    return fact.predicate.lower() + (" <inverse>" if fact.inverse else "")


def domain_and_topic(predicate: str) -> tuple[Words, Words]:
    """`/people/person/place_of_birth` has both; a plain label is all topic."""
    steps = predicate.strip("/").split("/")
    if not is_path(predicate):
        return (), words_of(predicate)[:MAX_PREDICATE_WORDS]
    return words_of(steps[-2])[:MAX_TYPE_WORDS], words_of(steps[-1])[:MAX_PREDICATE_WORDS]


@dataclass(frozen=True)
class Vocabulary:
    """In every list but `words`, place 0 stands for whatever is not listed."""

    words: list[str]
    name_words: list[str]
    entities: list[str]
    predicates: list[str]
    # The usual type of each predicate's objects.
    ranges: dict[str, str]

    @cached_property
    def word_ids(self) -> dict[str, int]:
        return _numbered(self.words)

    @cached_property
    def name_word_ids(self) -> dict[str, int]:
        return _numbered(self.name_words)

    @cached_property
    def entity_ids(self) -> dict[str, int]:
        return _numbered(self.entities)

    @cached_property
    def predicate_ids(self) -> dict[str, int]:
        return _numbered(self.predicates)

    def contexts(self, fact: Fact, with_types: bool = True) -> tuple[Words, Words, Words]:
        """The subject's, the predicate's and the object's context. None is empty."""
        domain, topic = domain_and_topic(fact.predicate)
        marker = ("<inverse>",) if fact.inverse else ()
        pattern = tuple(
            f"<{word}>" if word in ("subject", "object") else word
            for word in words_of(fact.pattern)[:MAX_PREDICATE_WORDS]
        )
        if not with_types:
            return ("<none>",), (marker + topic + pattern) or ("<none>",), ("<none>",)
        usual = words_of(self.ranges.get(predicate_key(fact), ""))[:MAX_TYPE_WORDS]
        return (
            _joined(words_of(fact.subject_type)[:MAX_TYPE_WORDS], domain),
            (marker + topic + domain + usual + pattern) or ("<none>",),
            _joined(words_of(fact.object_type)[:MAX_TYPE_WORDS], usual),
        )


def _joined(specific: Words, broad: Words) -> Words:
    """The most specific type, then what the broad one adds to it."""
    return (specific or ("<none>",)) + tuple(word for word in broad if word not in specific)


def _numbered(items: list[str]) -> dict[str, int]:
    return {item: number for number, item in enumerate(items)}
