"""A clause taken apart, so that it can be put together again as a question or a statement."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from spacy.tokens import Token

from ml.english.facts_lists import word_set
from ml.english.facts_mentions import Mention, Resolver, as_question, as_sentence
from ml.english.facts_names import is_plural_name
from ml.english.facts_phrases import (
    CONNECTING,
    Phrase,
    is_age,
    joined,
    phrase_of_tokens,
    phrases_after,
)
from ml.english.facts_syntax import child_of, subject_of
from ml.english.facts_verb_frames import DONE_TO_PEOPLE, INTRANSITIVE
from ml.english.facts_words import verb_of

_LASTING = word_set("locate situate base headquarter know")
_LONG_SENTENCE = 45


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
        bare = (p for p in self.phrases if not p.preposition)
        return next((p for p in bare if p.words.split()[-1] not in ("later", "earlier")), None)

    def question(self, asking: str, phrases: Sequence[Phrase], stranded: str = "") -> str:
        """`stranded` is a preposition whose noun is asked for. A date stays after it."""
        if self.helpers:
            helper, verb = self.helpers[0], " ".join([*self.helpers[1:], self._verb()])
        elif self.lemma == "be":
            helper, verb = self.verb.lower_, ""
        else:
            helper = "did" if self.is_past else "does" if self.verb.tag_ == "VBZ" else "do"
            verb = self._verb(self.lemma)
        before = [phrase for phrase in phrases if not phrase.date]
        dates = [phrase for phrase in phrases if phrase.date]
        rest = (joined(before), stranded, joined(dates)) if stranded else (joined(before + dates),)
        return as_question(asking, helper, self.subject.text, verb, *rest)

    def statement(self, phrases: Sequence[Phrase]) -> str:
        return as_sentence(self.subject.text, *self.helpers, self.predicate(phrases))

    def predicate(self, phrases: Sequence[Phrase]) -> str:
        return f"{self._verb()} {joined([p for p in self.phrases if p in phrases])}".strip()

    def _verb(self, form: str = "") -> str:
        particle = child_of(self.verb, "prt")
        words = (self.adverb, form or self.verb.lower_, particle.lower_ if particle else "")
        return " ".join(filter(None, words))


def event_of(verb: Token, meant: Resolver) -> Event | None:
    doer = subject_of(verb)
    if doer is None or verb.tag_ not in ("VBD", "VBN", "VBZ", "VBP") or verb.dep_[:3] == "aux":
        return None
    quoted = child_of(verb, "ccomp")
    is_compound = verb.i > 0 and verb.nbor(-1).text == "-"
    if is_compound or (quoted and quoted.i > verb.i) or _is_doubtful(doer, verb):
        return None
    subject = meant(doer)
    if subject is None or _is_part_of_a_phrase(doer, subject):
        subject = _described(doer, meant)
    if subject is None or not subject.is_name:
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
    adverb = " ".join(word for word in adverbs if word not in CONNECTING)
    # "In 1891 she moved": what stands first goes last.
    fronted = [
        phrase_of_tokens(list(child.subtree)) for child in verb.lefts if child.dep_ == "prep"
    ]
    phrases = [*phrases_after(verb), *(p for p in fronted if p and (p.date or is_age(p)))]
    return Event(subject, verb, lemma, helpers, adverb, tuple(phrases))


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
    if noun.pos_ not in ("NOUN", "PROPN") or len(span) > 9 or any(t.text in ",;:" for t in span):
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
