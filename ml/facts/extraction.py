"""Typed facts from a text, each tied to its sentence."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

from spacy.tokens import Span as Words
from spacy.tokens import Token

from ml.english.facts_kinds import sort_of
from ml.english.facts_mentions import Mention, Relation, is_personal_pronoun, mention_at
from ml.english.facts_relations import relations_of_verb
from ml.english.facts_roles import relations_of_noun
from ml.english.facts_statements import is_asserted, is_plain_statement
from ml.english.parse import nlp
from ml.facts.fact import Fact
from ml.schema import Span
from ml.text.sentences import sentence_spans

_LONGEST_SENTENCE = 600
# Parsing a whole book would take minutes, so a long text is read in runs of sentences.
_RUN_LENGTH = 15


@dataclass(frozen=True)
class StatedFact:
    fact: Fact
    evidence: Span
    # The question's wording, where the predicate is a whole clause of the text.
    template: str = ""


def extract_facts(text: str, most_sentences: int = 900, seed: int = 0) -> Iterator[StatedFact]:
    """Nothing negated, supposed, asked, quoted or merely reported becomes a fact."""
    spans = sentence_spans(text)
    sampled = _sampled(len(spans), most_sentences, seed)
    needed = [index for index in sampled if len(spans[index].of(text)) <= _LONGEST_SENTENCE]
    people, previous, in_speech = People(), -1, _sentences_in_speech(text, spans)
    for index, doc in zip(needed, nlp().pipe(spans[i].of(text) for i in needed), strict=True):
        if index != previous + 1:
            people.topic = None
        previous = index
        people.start_sentence(list(doc))
        if index not in in_speech:
            for relation in _relations(doc[:], people):
                subject, object_ = people.in_full(relation.subject), relation.object
                fact = Fact(
                    subject.text,
                    relation.predicate,
                    people.in_full(object_).text,
                    relation.subject_type or subject.type,
                    "" if object_.type in ("name", "thing", "place") else object_.type,
                )
                yield StatedFact(fact, spans[index], relation.template)
        people.end_sentence(list(doc))


def _sampled(count: int, most: int, seed: int) -> list[int]:
    starts = range(0, count, _RUN_LENGTH)
    chosen = sorted(random.Random(seed).sample(starts, min(len(starts), most // _RUN_LENGTH)))
    return [index for start in chosen for index in range(start, min(start + _RUN_LENGTH, count))]


def _relations(sentence: Words, people: "People") -> Iterator[Relation]:
    def mention(token: Token) -> Mention | None:
        return people.meant(token) if is_personal_pronoun(token) else mention_at(token)

    if not is_plain_statement(sentence):
        return
    for token in sentence:
        read = relations_of_verb if token.pos_ in ("VERB", "AUX") else relations_of_noun
        if (found := list(read(token, mention))) and is_asserted(token, sentence):
            yield from found


class People:
    """Follows who a passage is about. A pronoun is resolved only if nobody else could be meant."""

    def __init__(self) -> None:
        self.topic: Mention | None = None
        self._pronoun = ""
        self._full_names: dict[str, set[str]] = {}

    def start_sentence(self, tokens: list[Token]) -> None:
        for person in _people_among(tokens):
            if " " in person.text:
                self._full_names.setdefault(person.text.split()[-1], set()).add(person.text)

    def end_sentence(self, tokens: list[Token]) -> None:
        names = {self.in_full(person).text: person for person in _people_among(tokens)}
        subjects = [t for t in tokens if t.dep_.startswith("nsubj") and t.head.dep_ == "ROOT"]
        if any(map(_is_unnamed_person, tokens)):
            self.topic = None
        elif len(names) == 1 and any(t in next(iter(names.values())).span for t in subjects):
            [person] = names.values()
            if self.topic is None or self.topic.text not in names:
                self._pronoun = ""
            self.topic = self.in_full(person)
        elif names:
            self.topic = None
        elif pronouns := [t.lower_ for t in subjects if t.lower_ in ("he", "she")]:
            self._pronoun = self._pronoun or pronouns[0]

    def meant(self, pronoun: Token) -> Mention | None:
        earlier = list(pronoun.doc[: pronoun.i])
        if _people_among(earlier) or any(map(_is_unnamed_person, earlier)):
            return None
        return self.topic if self._pronoun in ("", pronoun.lower_) else None

    def in_full(self, mention: Mention) -> Mention:
        """ "Curie" is "Marie Curie", if the text has only one."""
        names = self._full_names.get(mention.text, set())
        return replace(mention, text=min(names), type="person") if len(names) == 1 else mention


def _people_among(tokens: list[Token]) -> list[Mention]:
    heads = [t for t in tokens if t.ent_type_ == "PERSON" and t.dep_ != "compound"]
    # A name that the recogniser missed or took for a firm still takes over as the subject.
    heads += [t for t in tokens if t.pos_ == "PROPN" and t.dep_.startswith("nsubj")]
    mentions = {m.text: m for token in heads if (m := mention_at(token)) and not m.is_place}
    return [replace(m, type="person") for m in mentions.values() if not m.text.startswith("the ")]


def _is_unnamed_person(token: Token) -> bool:
    """ "Her father" may be the next "he"; "a physicist" that she is or was may not."""
    describes = token.dep_ in ("attr", "appos", "compound", "conj") or token.head.lower_ == "as"
    return token.tag_ == "NN" and sort_of(token.lemma_) == "person" and not describes


def _sentences_in_speech(text: str, spans: list[Span]) -> set[int]:
    """Sentences that begin inside a quotation opened earlier on their line."""
    inside, open_quotes, end = set(), 0, 0
    for index, span in enumerate(spans):
        if "\n" in text[end : span.start]:
            open_quotes = 0
        if open_quotes % 2:
            inside.add(index)
        open_quotes += sum(span.of(text).count(mark) for mark in '"“”')
        end = span.end
    return inside
