"""spaCy's choice of answers: reasons, named entities and phrases from the parse."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from spacy.tokens import Doc, Token

from ml.english.parse import nlp
from ml.english.writing import BOILERPLATE, GREETING, SIGN_OFF, SPEAKER_LABEL
from ml.questions.passage import Passages

_LONGEST_ANSWER = 10
_CLAUSE_ROLES = ("advcl", "xcomp", "ccomp")
_PHRASE_ROLES = ("dobj", "attr", "acomp", "prep", "nsubj")


@dataclass(frozen=True)
class Candidate:
    sentence: int
    text: str
    # An entity type such as PERSON, or a grammatical role such as dobj.
    kind: str

    @property
    def is_reason(self) -> bool:
        return self.kind == "advcl"


def is_askable(passages: Passages, sentence: int) -> bool:
    """False for headings, bylines, captions, greetings and the like."""
    span = passages.sentences[sentence]
    line_start = passages.text.rfind("\n", 0, span.start) + 1
    words = passages.sentence(sentence)
    if BOILERPLATE.match(passages.text[line_start : span.end]) or SIGN_OFF.match(words):
        return False
    is_short = len(words.split()) < 5
    is_title = sentence == 0 and words[-1].isalnum() and not SPEAKER_LABEL.match(words)
    return not (is_short and GREETING.match(words)) and not (is_title and len(words.split()) < 8)


def candidates(passages: Passages, stretch: range) -> list[Candidate]:
    """The stretch's possible answers, those that make the better questions first."""
    sentences = [sentence for sentence in stretch if is_askable(passages, sentence)]
    ranked = [
        (rank, Candidate(sentence, text, kind))
        for sentence in sentences
        for rank, text, kind in _answers_in(passages.sentence(sentence)[:1000])
    ]
    return [candidate for _, candidate in sorted(ranked, key=lambda pair: pair[0])]


@lru_cache(maxsize=128)
def _answers_in(sentence: str) -> tuple[tuple[int, str, str], ...]:
    label = SPEAKER_LABEL.match(sentence)
    return tuple(_answers(nlp()(sentence[label.end() + 1 :] if label else sentence)))


def _answers(doc: Doc) -> Iterator[tuple[int, str, str]]:
    for entity in doc.ents:
        yield 1, entity.text.removesuffix("'s").removesuffix("’s"), entity.label_
    for token in doc:
        is_main = token.head.dep_ == "ROOT" or token.dep_ == "advcl"
        if token.dep_ in _CLAUSE_ROLES + _PHRASE_ROLES and token.pos_ != "PRON" and is_main:
            phrase = _whole_phrase(token)
            is_reason = token.dep_ == "advcl" and phrase.lower().startswith(
                ("because", "to ", "so ")
            )
            if phrase and (is_reason or token.dep_ != "advcl"):
                yield 0 if is_reason else 1 if token.dep_ == "dobj" else 2, phrase, token.dep_


def _whole_phrase(head: Token) -> str:
    span = head.doc[head.left_edge.i : head.right_edge.i + 1]
    text = span.text.strip(' ,.;:!"“”')
    return text if len(span) <= _LONGEST_ANSWER and not set(text) & set('"“”?') else ""
