"""A clause taken apart, so that it can be put together again as a question or a statement."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from spacy.tokens import Span, Token

from ml.english.facts_headers import is_date
from ml.english.facts_lists import word_set
from ml.english.facts_mentions import Mention, Resolver, as_question, as_sentence, mention_at
from ml.english.facts_names import is_plural_name
from ml.english.facts_preparing import may_be_cut_title
from ml.english.facts_syntax import child_of, subject_of
from ml.english.facts_verb_frames import DONE_TO_PEOPLE, INTRANSITIVE
from ml.english.facts_words import verb_of

_COMPLEMENTS = word_set("dobj prep agent attr oprd acomp xcomp npadvmod advmod dative")
_NEW_CLAUSES = word_set("relcl advcl acl parataxis ccomp")
_LASTING = word_set("locate situate base headquarter know")
# These only tie a sentence to the ones around it.
_CONNECTING = word_set(
    """also later then finally eventually soon however still now today subsequently afterwards
    meanwhile instead therefore thus where when famously actually currently quickly immediately"""
)
_POINTING = word_set(
    """this that these those such another same other there here both former latter next last
    following previous today yesterday ago my our your"""
)
_LONG_SENTENCE = 45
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


@dataclass(frozen=True)
class Event:
    subject: Mention
    verb: Token
    lemma: str
    # "Was", "has been"; empty for a simple active verb.
    helpers: tuple[str, ...]
    adverb: str
    phrases: tuple[Phrase, ...]

    @property
    def is_passive(self) -> bool:
        return bool(self.helpers) and self.helpers[-1] not in ("has", "have", "had")

    @property
    def is_past(self) -> bool:
        return (
            self.helpers[0] in ("was", "were", "had")
            if self.helpers
            else self.verb.tag_ in ("VBD", "VBN")
        )

    @property
    def object(self) -> Phrase | None:
        return next((p for p in self.phrases if not p.preposition), None)

    def question(self, asking: str, phrases: Sequence[Phrase], stranded: str = "") -> str:
        """`stranded` is a preposition whose noun is asked for. A date stays after it."""
        if self.helpers:
            helper, verb = self.helpers[0], " ".join([*self.helpers[1:], self._verb()])
        elif self.lemma == "be":
            helper, verb = self.verb.lower_, ""
        else:
            helper = "did" if self.is_past else "does" if self.verb.tag_ == "VBZ" else "do"
            verb = self._verb(self.lemma)
        before = _joined([phrase for phrase in phrases if not phrase.date])
        dates = [phrase.text for phrase in phrases if phrase.date]
        return as_question(asking, helper, self.subject.text, verb, before, stranded, *dates)

    def statement(self, phrases: Sequence[Phrase]) -> str:
        return as_sentence(self.subject.text, *self.helpers, self.predicate(phrases))

    def predicate(self, phrases: Sequence[Phrase]) -> str:
        return f"{self._verb()} {_joined([p for p in self.phrases if p in phrases])}".strip()

    def _verb(self, form: str = "") -> str:
        particle = child_of(self.verb, "prt")
        words = (self.adverb, form or self.verb.lower_, particle.lower_ if particle else "")
        return " ".join(filter(None, words))


def _joined(phrases: Sequence[Phrase]) -> str:
    """A comma that opened, as in "Ulm, Germany", is closed."""
    is_open = [", " in p.words and " and " not in p.words.partition(", ")[2] for p in phrases]
    text = " ".join(p.text + "," * comma for p, comma in zip(phrases, is_open, strict=True))
    return text.rstrip(",")


def event_of(verb: Token, meant: Resolver) -> Event | None:
    doer = subject_of(verb)
    if doer is None or verb.tag_ not in ("VBD", "VBN", "VBZ", "VBP") or verb.dep_[:3] == "aux":
        return None
    quoted = child_of(verb, "ccomp")
    is_compound = verb.i > 0 and verb.nbor(-1).text == "-"
    if is_compound or (quoted and quoted.i > verb.i) or _is_doubtful(doer, verb):
        return None
    subject = meant(doer) or _described(doer, meant)
    if subject is None or not subject.is_name or _is_part_of_a_phrase(doer, subject):
        return None
    is_after_verb = subject.span.doc is verb.doc and subject.span.start > verb.i
    if (is_after_verb and verb.dep_ != "advcl") or verb.lower_ in subject.text.split():
        return None
    lemma = {"born": "bear", "lay": "lie"}.get(verb.lower_) or verb_of(verb.lower_, verb.tag_)
    lemma = lemma or verb.lemma_
    helpers = _helpers(verb, lemma, subject)
    if helpers is None:
        return None
    if not helpers and verb.i + 1 < len(verb.doc) and verb.nbor().lower_ == "by":
        return None  # "A land ruled by kings" was read as a sentence.
    adverbs = [c.lower_ for c in verb.lefts if c.dep_ == "advmod" and c.i > doer.i]
    adverb = " ".join(word for word in adverbs if word not in _CONNECTING)
    # "In 1891 she moved": what stands first goes last.
    fronted = [_phrase(list(child.subtree)) for child in verb.lefts if child.dep_ == "prep"]
    phrases = [*_following(verb), *(p for p in fronted if p and (p.date or is_age(p)))]
    return Event(subject, verb, lemma, helpers, adverb, tuple(phrases))


def is_age(phrase: Phrase) -> bool:
    return bool(re.fullmatch(r"at (?:the )?age (?:of )?[\w-]+", phrase.text))


def _is_doubtful(doer: Token, verb: Token) -> bool:
    """The shapes of sentence in which the parser often picks the wrong subject."""
    is_main = verb.dep_ == "ROOT" or (verb.dep_ == "conj" and verb.head.dep_ == "ROOT")
    if len(verb.doc) > _LONG_SENTENCE and not is_main:
        return True
    beside = [child for child in doer.rights if child.dep_ == "appos"]
    is_listed = any(child.conjuncts and child.left_edge == child for child in beside)
    has_two_names = doer.pos_ == "PROPN" and any(
        child.ent_type_ in ("ORG", "PERSON") and child.ent_type_ != doer.ent_type_
        for child in beside
    )
    return is_listed or has_two_names or sum(c.dep_[:5] == "nsubj" for c in verb.children) > 1


def _described(noun: Token, meant: Resolver) -> Mention | None:
    """A subject that a name makes definite: "the Pennsylvania government", "her first novel"."""
    span = noun.doc[noun.left_edge.i : noun.right_edge.i + 1]
    if noun.pos_ != "NOUN" or len(span) > 9 or any(t.text in ",;:" for t in span):
        return None
    if not Phrase("", noun, span).stands_alone or noun.dep_[:5] != "nsubj":
        return None
    first, rest = span[0], span[1:].text
    if first.tag_ == "PRP$" and (owner := meant(first)):
        return Mention(f"{owner.text}'s {rest}", "described", span)
    is_definite = first.lower_ == "the" or (first.pos_ == "PROPN" and child_of(noun, "poss"))
    if (
        is_definite
        and any(t.pos_ == "PROPN" for t in span)
        and "PRP$" not in [t.tag_ for t in span]
    ):
        return Mention(re.sub("^The ", "the ", span.text), "described", span)
    return None


def _is_part_of_a_phrase(doer: Token, subject: Mention) -> bool:
    """ "Northern Italy" and "Paris in the 1920s" are not Italy and Paris."""
    if doer.pos_ != "PROPN" or subject.is_person:
        return False
    narrowing = [c for c in doer.children if c.dep_ in ("amod", "prep", "poss", "nummod")]
    return any(child.text not in subject.text and child.lower_ != "in" for child in narrowing)


def _helpers(verb: Token, lemma: str, subject: Mention) -> tuple[str, ...] | None:
    """None if the voice is in doubt."""
    if own := tuple(c.lower_ for c in verb.lefts if c.dep_ in ("aux", "auxpass")):
        known = set(own) <= {"is", "are", "was", "were", "has", "have", "had", "been"}
        return own if known and verb.tag_ in ("VBN", "VBD") else None
    is_bare = not child_of(verb, "nsubj") and verb.tag_ in ("VBN", "VBD")
    if not is_bare:
        return ()
    is_plural = subject.type == "people" or is_plural_name(subject.text)
    is_plural = is_plural or (subject.type == "described" and subject.span.root.tag_ == "NNS")
    if verb.dep_ == "conj":
        shared = _helpers(verb.head, verb.head.lemma_, subject)
        if not shared or not verb_of(verb.lower_, "VBN"):
            return () if verb_of(verb.lower_, "VBD") else None
        is_done_to = lemma in DONE_TO_PEOPLE or not (subject.is_person or lemma in INTRANSITIVE)
        if shared[-1] in ("has", "have", "had"):
            return shared
        return shared if is_done_to and not child_of(verb, "dobj") else ()
    if child_of(verb, "dobj"):
        return None
    if lemma in _LASTING:
        return ("are" if is_plural else "is",)
    return ("were" if is_plural else "was",)


def _following(verb: Token) -> Iterator[Phrase]:
    """The phrases after the verb, up to the end of its own clause."""
    complements = [child for child in verb.rights if child.dep_ in _COMPLEMENTS]
    tokens: list[Token] = []
    is_cut = False
    for token in verb.doc[verb.i + 1 : complements[-1].right_edge.i + 1 if complements else 0]:
        if token.head == verb and (token.dep_ == "prt" or token.lower_ in _CONNECTING):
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
            yield from filter(None, [_phrase(tokens)])
            tokens = []
        tokens.append(token)
    yield from filter(None, [_phrase(tokens, is_cut)])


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
    is_list = any(child.dep_ == "cc" for child in head.children)
    return after.text[0].isupper() and not is_list and (is_place or head.dep_ == "appos")


def _starts_a_phrase(token: Token, verb: Token) -> bool:
    if token.head == verb and token.dep_ in ("prep", "agent"):
        return not (token.lower_ in ("to", "until") and token.nbor(-1).like_num)
    if token.dep_ not in ("prep", "agent"):
        return False
    # In "born in Ulm in 1879", the parser may hang the second phrase on the first.
    noun = child_of(token, "pobj")
    if noun is None or token.lower_ not in ("in", "on", "at", "by"):
        return False
    is_near = token.head.head == verb or token.head.head.head == verb or token.head.dep_ == "appos"
    is_when = noun.ent_type_ == "DATE" or noun.lower_ == "age" or is_date(noun.text)
    is_near = is_near and (token.head.pos_ != "NOUN" or token.head.head.lower_ != "of")
    return is_near and (is_when or token.head.ent_type_ == "DATE")


def _phrase(tokens: list[Token], is_cut: bool = False) -> Phrase | None:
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
