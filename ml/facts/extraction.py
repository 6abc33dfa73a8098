"""Typed facts from a text, each tied to its sentence."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from spacy.tokens import Doc

from ml.english.facts_events import event_of
from ml.english.facts_mentions import Relation
from ml.english.facts_preparing import prepared
from ml.english.facts_references import References
from ml.english.facts_relations import relations_of_event
from ml.english.facts_roles import life_dates, relations_of_noun
from ml.english.facts_statements import SUPPOSING, is_asserted, is_plain_statement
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
    question: str
    statement: str
    # Other answers that the sentence makes right.
    also: tuple[str, ...]


def extract_facts(text: str, most_sentences: int = 900, seed: int = 0) -> Iterator[StatedFact]:
    """Nothing negated, supposed, asked, quoted or merely reported becomes a fact."""
    spans = sentence_spans(text)
    sampled = _sampled(len(spans), most_sentences, seed)
    needed = [index for index in sampled if len(spans[index].of(text)) <= _LONGEST_SENTENCE]
    references, previous, unasserted = References(), -1, _unasserted(text, spans)
    docs = nlp().pipe(prepared(spans[index].of(text)) for index in needed)
    for index, doc in zip(needed, docs, strict=True):
        if index != previous + 1:
            references.forget_topics()
        previous, sentence = index, spans[index].of(text)
        references.start_sentence(doc)
        if index not in unasserted and is_plain_statement(sentence):
            for relation in _relations(sentence, doc, references):
                subject, object_ = relation.subject, relation.object
                fact = Fact(
                    subject.text, relation.predicate, object_.text, subject.type, object_.type
                )
                yield StatedFact(
                    fact, spans[index], relation.question, relation.statement, object_.also
                )
        references.end_sentence(doc)


def _sampled(count: int, most: int, seed: int) -> list[int]:
    starts = range(0, count, _RUN_LENGTH)
    chosen = sorted(random.Random(seed).sample(starts, min(len(starts), most // _RUN_LENGTH)))
    return [index for start in chosen for index in range(start, min(start + _RUN_LENGTH, count))]


def _relations(sentence: str, doc: Doc, references: References) -> Iterator[Relation]:
    yield from life_dates(sentence, doc)
    for token in doc:
        if token.pos_ in ("VERB", "AUX"):
            event = event_of(token, references.meant)
            found = list(relations_of_event(event, references.meant)) if event else []
        else:
            found = list(relations_of_noun(token, references.meant))
        if found and is_asserted(token, doc[:]):
            yield from found


def _unasserted(text: str, spans: list[Span]) -> set[int]:
    """Sentences that begin inside a quotation or a supposition opened earlier on their line."""
    inside, open_quotes, supposing, end = set(), 0, False, 0
    for index, span in enumerate(spans):
        if "\n" in text[end : span.start]:
            open_quotes, supposing = 0, False
        supposing = supposing or bool(SUPPOSING.match(text, span.start))
        if open_quotes % 2 or supposing:
            inside.add(index)
        open_quotes += sum(span.of(text).count(mark) for mark in '"“”')
        end = span.end
    return inside
