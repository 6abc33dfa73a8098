"""The named things, dates and amounts in a parsed sentence."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from spacy.tokens import Span, Token

from ml.english.facts_headers import amount, is_date
from ml.english.facts_kinds import CONTINENTS, COUNTRIES, sort_of
from ml.english.facts_lists import word_set
from ml.english.facts_people import is_personal_name
from ml.english.facts_preparing import is_title
from ml.english.facts_syntax import attached, child_of
from ml.english.facts_words import UNCOUNTED

_TYPES = {
    "PERSON": "person",
    "ORG": "organisation",
    "GPE": "place",
    "LOC": "place",
    "FAC": "place",
    "EVENT": "event",
    "WORK_OF_ART": "work",
    "LANGUAGE": "language",
}
_AMOUNTS = word_set("QUANTITY CARDINAL MONEY")
_NAMED_WITH_OF = word_set("city town village island state county province port")
_INSIDE_A_NAME = word_set("of the upon de da del van von der bin al la le -")


@dataclass(frozen=True)
class Mention:
    text: str
    # "date", "amount", a type of named thing, "name" if that is unknown, or "thing" for a noun.
    type: str
    span: Span
    # "Hawaii", for a birth in "Honolulu, Hawaii".
    also: tuple[str, ...] = ()

    @property
    def is_place(self) -> bool:
        return sort_of(self.type) == "place"

    @property
    def is_person(self) -> bool:
        return self.type in ("person", "people")

    @property
    def is_name(self) -> bool:
        return self.type not in ("date", "amount", "thing")

    @classmethod
    def of_amount(cls, span: Span) -> "Mention | None":
        return cls(span.text, "amount", span) if amount(span.text) else None


@dataclass(frozen=True)
class Relation:
    subject: Mention
    predicate: str
    object: Mention
    question: str
    # The question and its answer as one sentence.
    statement: str


# Like `mention_at`, but it also knows what "she", "it", "Curie" or "the tower" stands for.
Resolver = Callable[[Token], Mention | None]


def mention_at(token: Token) -> Mention | None:
    """The whole mention that `token` heads, if it is definite enough to ask about or for."""
    known: dict[int, Mention | None] = token.doc.user_data.setdefault("mentions", {})
    if token.i not in known:
        known[token.i] = _mention_at(token)
    return known[token.i]


def _mention_at(token: Token) -> Mention | None:
    if is_title(token):
        return Mention(token.text.strip('"“”‘’,.'), "work", token.doc[token.i : token.i + 1])
    entities = token.doc.ents if token.ent_type else ()
    entity = next((e for e in entities if e.start <= token.i < e.end), None)
    if entity and entity.label_ == "DATE":
        return _date(token, entity)
    if entity and entity.label_ in _AMOUNTS:
        return Mention.of_amount(entity)
    if token.like_num:
        span = token.doc[token.i : token.i + 1]
        return Mention(token.text, "date", span) if is_date(token.text) else None
    if token.pos_ == "PROPN" or (entity and entity.label_ in _TYPES):
        return _name(token, entity)
    named = [c for c in token.rights if c.dep_ == "appos" and (c.pos_ == "PROPN" or is_title(c))]
    if token.lower_ in _NAMED_WITH_OF and token.left_edge.lower_ == "the":
        named += [noun for _, noun in attached(token, "of") if noun.pos_ == "PROPN"]
    return mention_at(named[0]) if named and token.tag_ == "NN" else None


def names_at(token: Token) -> Mention | None:
    """ "Bill Gates and Paul Allen"."""
    mentions = [mention_at(name) for name in (token, *token.conjuncts)]
    if len(mentions) < 2 or not all(mention and mention.is_name for mention in mentions):
        return None
    spans = [mention.span for mention in mentions if mention]
    span = token.doc[min(span.start for span in spans) : max(span.end for span in spans)]
    small_words = {word.text for word in span if word.is_lower}
    if len(span) > 12 or "and" not in small_words or small_words - _INSIDE_A_NAME - {"and"}:
        return None
    kinds = [mention.type for mention in mentions if mention]
    kind = "people" if "person" in kinds else "place" if sort_of(kinds[0]) == "place" else "name"
    return Mention(re.sub("^The ", "the ", span.text), kind, span)


def as_sentence(*parts: str, mark: str = ".") -> str:
    text = " ".join(filter(None, parts))
    return text[0].upper() + text[1:].removesuffix(mark) + mark


def as_question(*parts: str) -> str:
    return as_sentence(*parts, mark="?")


def _date(token: Token, entity: Span) -> Mention | None:
    """ "In March" and "on Tuesday" mean nothing outside the text, so a year is needed."""
    doc = token.doc
    start, end = min(entity.start, token.left_edge.i), max(entity.end, token.i + 1)
    for span in (doc[start : token.right_edge.i + 1], doc[start:end], entity):
        text = span.text.rstrip(",")
        has_year = any(t.like_num and len(t.text) > 2 for t in span) or text.endswith(("BC", "0s"))
        if is_date(text) and (has_year or text.endswith("century")):
            return Mention(text, "date", span)
    return None


def _name(token: Token, entity: Span | None) -> Mention | None:
    doc = token.doc
    start, end = (entity.start, entity.end) if entity else (token.i, token.i + 1)
    while start > 0 and doc[start - 1].dep_ == "compound" and doc[start - 1].text[0].isupper():
        if doc[start - 1].ent_type_ in ("NORP", "GPE") and token.ent_type_ == "PERSON":
            break
        start -= 1
    # The parser often cuts "the Statue of Liberty" or "Pride and Prejudice" short.
    if token.ent_type_ != "PERSON" or doc[max(start - 1, 0)].lower_ == "the":
        end = _end_of_name(doc[start:end])
    if end < len(doc) and doc[end].tag_ == "POS":
        end += 1
    if doc[end - 1].tag_ == "POS":
        # In "England's ban", only England can be meant; the ban is no name.
        if token.dep_ != "poss" or end - start < 2:
            return None
        end -= 1
    while (
        end - start > 1 and doc[end - 1].pos_ in ("ADP", "DET", "CCONJ") and doc[end - 1].is_lower
    ):
        end -= 1
    span = doc[start:end]
    if span[0].lower_ == "the" and len(span) > 1:
        start += 1
    article = start > 0 and doc[start - 1].lower_ == "the"
    if start > 0 and doc[start - 1].lower_ in ("a", "an", "another", "no", "this", "that"):
        return None
    name = doc[start:end].text
    if not name or not name[0].isupper() or name.endswith(("'s", "’s")):
        return None
    if start == 0 and name.lower() in UNCOUNTED:
        return Mention(name.lower(), "substance", doc[start:end])
    kind = _TYPES.get(entity.label_, "name") if entity else "name"
    kind = "country" if name in COUNTRIES else "continent" if name in CONTINENTS else kind
    if article and kind == "person":
        kind = "name"
    elif not article and kind in ("name", "organisation") and is_personal_name(name):
        kind = "person"
    kind = kind if kind in ("country", "continent") else _kind_shown(token, name) or kind
    # "The new Department of Energy" keeps its article, but "the young Mozart" does not.
    has_the = article or (kind == "organisation" and token.left_edge.lower_ == "the")
    return Mention(f"the {name}" if has_the else name, kind, doc[start - article : end])


def _kind_shown(token: Token, name: str) -> str:
    """The recogniser takes Machu Picchu for a person, but its sentence calls it a city."""
    if name.startswith(("Lake ", "Mount ", "River ", "Cape ")):
        return "place"
    if token.dep_[:5] != "nsubj":
        return ""
    called = child_of(token.head, "attr") if token.head.lemma_ == "be" else None
    sort = (
        "person"
        if token.head.lower_ in ("born", "married")
        else sort_of(called.text if called else "")
    )
    return sort if sort in ("person", "place", "work") and not token.conjuncts else ""


def _end_of_name(span: Span) -> int:
    doc, end = span.doc, span.end
    while True:
        step = end
        while step < len(doc) and doc[step].lower_ in _INSIDE_A_NAME and step - end < 2:
            step += 1
        joined = step < len(doc) and doc[step].text[0].isupper() and doc[step].pos_ == "PROPN"
        if not joined or (step > end and doc[end].lower_ == "the"):
            return end
        end = step + 1
