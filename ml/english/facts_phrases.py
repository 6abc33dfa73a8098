"""The objects and prepositional phrases that stand beside a verb."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from spacy.tokens import Span, Token

from ml.english.facts_headers import is_date
from ml.english.facts_lists import word_set
from ml.english.facts_mentions import Mention, Resolver, mention_at
from ml.english.facts_preparing import may_be_cut_title
from ml.english.facts_syntax import child_of

_COMPLEMENTS = word_set("dobj prep agent attr oprd acomp xcomp npadvmod advmod dative")
_NEW_CLAUSES = word_set("relcl advcl acl parataxis ccomp")
# These only tie a sentence to the ones around it.
CONNECTING = word_set(
    """also later then finally eventually soon however still now today subsequently afterwards
    meanwhile instead therefore thus where when famously actually currently quickly immediately
    only"""
)
_POINTING = word_set(
    """this that these those such another same other there here both former latter next last
    following previous today yesterday ago later earlier my our your"""
)
_DATE = re.compile(
    r"(?:in|on|around) (?:the (?:spring|summer|autumn|fall|winter|year)(?: of)? |early |late )?"
    r"(?P<one>.+)|(?:from|between) .*\d{3,4} (?:to|and|until) .*\d{3,4}"
)


@dataclass(frozen=True)
class Phrase:
    """What stands beside the verb: an object, or a preposition and its noun."""

    preposition: str
    head: Token
    span: Span
    # A clause that narrows it down has been cut off: "a book [that sold well]".
    is_cut: bool = False

    @property
    def text(self) -> str:
        return f"{self.preposition} {self.words}".strip()

    @property
    def words(self) -> str:
        return str(self.span.text)

    @property
    def date(self) -> Mention | None:
        """ "In March" and "on Tuesday" mean nothing outside the text, so a year is needed."""
        match = _DATE.fullmatch(self.text)
        if not match or not re.search(r"\d{3}|century|\bBC", self.text):
            return None
        if self.is_cut:
            return None  # "In 1620, and again in 1654"
        if not match["one"]:
            return Mention(self.text, "date", self.span)
        is_early_year = self.preposition == "in" and re.fullmatch(r"\d{3}", match["one"])
        if not is_date(match["one"]) and not is_early_year:
            return None
        return Mention(self.text if self.preposition == "around" else self.words, "date", self.span)

    @property
    def stands_alone(self) -> bool:
        is_vague = self.is_cut and not any(token.pos_ == "PROPN" for token in self.span)
        if is_vague or len(self.span) > 10 or self.span[-1].pos_ in ("ADP", "DET", "CCONJ"):
            return False
        return not any(
            token.tag_ in ("PRP", "WDT", "WP", "WRB", "``", "''", "-LRB-")
            or token.lower_ in _POINTING
            or token.lower_ == "their"
            for token in self.span
        )


def is_age(phrase: Phrase) -> bool:
    return bool(re.fullmatch(r"at (?:the )?age (?:of )?[\w-]+", phrase.text))


def joined(phrases: Sequence[Phrase]) -> str:
    """A comma that opened, as in "Ulm, Germany", is closed."""
    is_open = [", " in p.words and " and " not in p.words.partition(", ")[2] for p in phrases]
    text = " ".join(p.text + "," * comma for p, comma in zip(phrases, is_open, strict=True))
    return text.rstrip(",")


def phrases_after(verb: Token) -> Iterator[Phrase]:
    """The phrases after the verb, up to the end of its own clause."""
    complements = [child for child in verb.rights if child.dep_ in _COMPLEMENTS]
    tokens: list[Token] = []
    is_cut = False
    for token in verb.doc[verb.i + 1 : complements[-1].right_edge.i + 1 if complements else 0]:
        if token.head == verb and (token.dep_ == "prt" or token.lower_ in CONNECTING):
            continue
        if _starts_a_clause(token, verb):
            is_cut = bool(tokens) and tokens[-1].pos_ == "NOUN" and token.pos_ != "CCONJ"
            is_cut = is_cut and tokens[-1].ent_type_ != "DATE"
            break
        if token.text in (";", ":", "—", "–", "--") or (token.text == "," and not _is_light(token)):
            is_list = any(word.dep_ in ("conj", "amod") for word in token.head.rights)
            is_cut = is_list and token.head.pos_ not in ("VERB", "AUX")
            break
        if tokens and _starts_a_phrase(token, verb):
            yield from filter(None, [phrase_of_tokens(tokens)])
            tokens = []
        tokens.append(token)
    yield from filter(None, [phrase_of_tokens(tokens, is_cut)])


def _starts_a_clause(token: Token, verb: Token) -> bool:
    if token.dep_ == "cc" and token.head.pos_ in ("VERB", "AUX", "ADP"):
        return True
    for word in (token, *token.ancestors):
        if word == verb:
            break
        is_purpose = word.dep_ in ("relcl", "acl") and word.left_edge.lower_ == "to"
        if not is_purpose and (
            word.dep_ in _NEW_CLAUSES or (word.head == verb and word.dep_ == "conj")
        ):
            return True
    return False


def _is_light(comma: Token) -> bool:
    """A comma in "Ulm, Germany, on 14 March", "May 4, 1961" or "her novel, Emma"."""
    if comma.i + 1 == len(comma.doc):
        return False
    before, after = comma.nbor(-1), comma.nbor()
    if after.lower_ in ("in", "on", "at"):
        return before.pos_ in ("PROPN", "NUM") or before.text[0].isupper()
    if after.like_num:
        return before.like_num and len(before.text) <= 2
    head = next((t for t in (after, *after.ancestors) if t.dep_ != "compound"), after)
    is_place = after.ent_type_ in ("GPE", "LOC") and before.pos_ == "PROPN"
    if head.dep_ == "conj" and head.pos_ == before.pos_ == "PROPN":
        return True
    is_list = any(child.dep_ == "cc" for child in head.children)
    return after.text[0].isupper() and not is_list and (is_place or head.dep_ == "appos")


def _starts_a_phrase(token: Token, verb: Token) -> bool:
    if token.head == verb and token.dep_ in ("prep", "agent"):
        return not (token.lower_ in ("to", "until") and token.nbor(-1).like_num)
    if token.dep_ not in ("prep", "agent"):
        # "Three times", "two years later"
        aside = (c for c in verb.rights if c.dep_ in ("npadvmod", "advmod"))
        return any(child.left_edge == token and child.right_edge != token for child in aside)
    # In "born in Ulm in 1879", the parser may hang the second phrase on the first.
    noun = child_of(token, "pobj")
    if noun is None or token.lower_ not in ("in", "on", "at", "by"):
        return False
    is_near = token.head.head == verb or token.head.head.head == verb or token.head.dep_ == "appos"
    is_when = noun.ent_type_ == "DATE" or noun.lower_ == "age" or is_date(noun.text)
    is_near = is_near and (token.head.pos_ != "NOUN" or token.head.head.lower_ != "of")
    return is_near and (is_when or token.head.ent_type_ == "DATE")


def phrase_of_tokens(tokens: list[Token], is_cut: bool = False) -> Phrase | None:
    while tokens and tokens[-1].text in (",", "."):
        tokens = tokens[:-1]
    has_preposition = bool(tokens) and tokens[0].dep_ in ("prep", "agent")
    words = tokens[has_preposition:]
    if not words:
        return None
    span = words[0].doc[words[0].i : words[-1].i + 1]
    return Phrase(tokens[0].lower_ if has_preposition else "", span.root, span, is_cut)


def name_in(phrase: Phrase, meant: Resolver) -> Mention | None:
    """The name that a phrase comes down to: "the poet Lord Byron", "Honolulu, Hawaii"."""
    named = meant(phrase.head) if phrase.head.tag_ != "PRP" else None
    if named is None or not named.is_name or named.type == "described":
        return None
    if named.span.end > phrase.span.end or may_be_cut_title(named.span[0]):
        return None
    if any(word.dep_ == "cc" for word in phrase.span.doc[phrase.span.start : named.span.start]):
        return None
    after = phrase.span.doc[named.span.end : phrase.span.end]
    if not after:
        return named
    wider = mention_at(after[-1])
    if wider and wider.is_place and after[0].text in (",", "in", "near"):
        also = (f"{named.text}, {wider.text}", *([wider.text] if after[0].text != "near" else []))
        kind = "place" if after[0].text == "," else named.type
        return Mention(named.text, kind, named.span, also if kind == "place" else ())
    # "The Nobel Prize in Physics"
    if after[0].lower_ in ("in", "for") and all(word.is_title for word in after[1:]):
        return Mention(f"{named.text} {after.text}", named.type, named.span, (named.text,))
    return None
