"""The named things, dates and amounts in a parsed sentence."""

from collections.abc import Callable
from dataclasses import dataclass

from spacy.tokens import Span, Token

from ml.english.facts_headers import amount, is_date
from ml.english.facts_kinds import CONTINENTS, COUNTRIES, sort_of
from ml.english.facts_lists import word_set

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
_PERSONAL = word_set("he she")
_INSIDE_A_NAME = word_set("of the de da del van von der bin al la le -")


@dataclass(frozen=True)
class Mention:
    text: str
    # "date", "amount", a type of named thing, "name" if that is unknown, or "thing" for a noun.
    type: str
    span: Span

    @property
    def is_place(self) -> bool:
        return sort_of(self.type) == "place"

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
    # What the relation itself shows the subject to be.
    subject_type: str = ""
    # The question, where the predicate is a whole clause (see facts_wording.py).
    template: str = ""


# Like `mention_at`, but it also knows whom "he" or "she" stands for.
Resolver = Callable[[Token], Mention | None]


def mention_at(token: Token) -> Mention | None:
    """The whole mention that `token` heads, if it is definite enough to ask about or for."""
    entity = next((e for e in token.doc.ents if e.start <= token.i < e.end), None)
    if entity and entity.label_ == "DATE":
        return _date(token, entity)
    if entity and entity.label_ in _AMOUNTS:
        return Mention.of_amount(entity)
    if token.like_num:
        span = token.doc[token.i : token.i + 1]
        return Mention(token.text, "date", span) if is_date(token.text) else None
    if token.pos_ == "PROPN" or (entity and entity.label_ in _TYPES):
        return _name(token, entity)
    named = [c for c in token.children if c.dep_ == "appos" and c.pos_ == "PROPN"]
    return mention_at(named[0]) if named and token.pos_ == "NOUN" else None


def names_at(token: Token, as_title: bool = False) -> Mention | None:
    """ "Bill Gates and Paul Allen"; or, `as_title`, "Pride and Prejudice"."""
    mentions = [mention_at(name) for name in (token, *token.conjuncts)]
    if len(mentions) < 2 or not all(mention and mention.is_name for mention in mentions):
        return None
    spans = [mention.span for mention in mentions if mention]
    span = token.doc[min(span.start for span in spans) : max(span.end for span in spans)]
    # Two titles of a word each cannot be told from one, but longer ones are surely two.
    if len(span) > (3 if as_title else 12):
        return None
    return Mention(span.text, "work" if as_title else "people", span)


def thing_at(token: Token) -> Mention | None:
    """A short noun phrase that needs no context, such as "the telephone" or "radium"."""
    words = [child for child in token.children if child.dep_ not in ("cc", "conj", "punct", "acl")]
    words = [child for child in words if child.i < token.i or child.lower_ == "of"]
    simple = all(c.lower_ == "the" or c.dep_ in ("compound", "amod") for c in words)
    if token.pos_ != "NOUN" or not simple or any(c.dep_ == "relcl" for c in token.children):
        return None
    span = token.doc[token.left_edge.i : token.i + 1]
    text = span.text[0].lower() + span.text[1:] if span[0].pos_ != "PROPN" else span.text
    return Mention(text, "thing", span) if len(span) <= 4 else None


def is_personal_pronoun(token: Token) -> bool:
    return token.lower_ in _PERSONAL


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
    span = doc[start:end]
    if span[0].lower_ == "the" and len(span) > 1:
        start += 1
    article = start > 0 and doc[start - 1].lower_ == "the"
    if start > 0 and doc[start - 1].lower_ in ("a", "an", "another", "no", "this", "that"):
        return None
    name = doc[start:end].text
    if not name[0].isupper() or name.endswith(("'s", "’s")):
        return None
    kind = _TYPES.get(entity.label_, "name") if entity else "name"
    kind = "country" if name in COUNTRIES else "continent" if name in CONTINENTS else kind
    if article and kind == "person":
        kind = "name"
    return Mention(f"the {name}" if article else name, kind, doc[start - article : end])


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
