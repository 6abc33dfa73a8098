"""The words to ask about: at the right level, new to the reader, spread through the text."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from spacy.tokens import Token

from ml.english.levels_targets import PART_OF_TAG, is_askable
from ml.english.levels_words import base_form
from ml.english.parse import nlp
from ml.english.writing import BOILERPLATE, SPEAKER_LABEL
from ml.levels.difficulty import band, word_difficulty
from ml.levels.scale import score_of
from ml.levels.text_level import level_score
from ml.schema import Difficulty, Question, QuizRequest, Span
from ml.text.sentences import sentence_spans
from ml.words.lookup import ranked_senses
from ml.words.senses import Sense

_FEWEST_WORDS, _MOST_WORDS = 5, 50
_SENTENCES_AT_ONCE, _MOST_ROUNDS = 5, 8
_WORDS_TRIED_AT_ONCE = 8
_GOOD_MERIT, _PATIENCE = -0.7, 0.8
_LEVEL_OF_BAND: dict[Difficulty | None, float] = {"easy": 1.5, "medium": 2.7, "hard": 4}
_QUOTED_WORD = re.compile(r"“(\w+)”")


@dataclass(frozen=True)
class Target:
    """A word in its sentence."""

    token: Token
    evidence: Span
    sense: Sense
    # How far the evidence for this sense is ahead of that for the next.
    margin: float
    # Higher for a word that is more worth asking about. It holds the seed's share of chance.
    worth: float

    @property
    def word(self) -> str:
        return self.token.text

    @property
    def sides(self) -> tuple[str, str]:
        sentence, start = self.token.doc.text, self.token.idx
        return sentence[:start], sentence[start + len(self.word) :]

    @property
    def difficulty(self) -> float:
        return word_difficulty(score_of(self.sense.level))


# Makes an item of each target that allows a sound one.
Writer = Callable[[Sequence[Target], Random], Iterator[tuple[Target, Question]]]


def spread_questions(
    text: str, request: QuizRequest, write: Writer, wanted: Callable[[Target], bool]
) -> Iterator[Question]:
    """The best item of each stretch of the text, then the next best, until there are enough."""
    search = _Search(text, request, write, wanted)
    stretches = search.stretches()
    chosen: list[Question] = []
    for round_number in range(_MOST_ROUNDS):
        # At first, a stretch that has only weak items or easy words gives way to the others.
        least_merit = _GOOD_MERIT - _PATIENCE * round_number
        for stretch in stretches:
            if len(chosen) < request.count and (question := search.best_in(stretch, least_merit)):
                chosen.append(question)
        search.random.shuffle(stretches)
    yield from sorted(chosen, key=lambda item: item.evidence.start if item.evidence else 0)


@dataclass
class _Stretch:
    unread: list[Span]
    untried: list[Target]
    written: list[tuple[Target, Question]]


class _Search:
    """Reads only as much of the text as the quiz needs."""

    def __init__(
        self, text: str, request: QuizRequest, write: Writer, wanted: Callable[[Target], bool]
    ) -> None:
        self.text, self.request, self.write, self.wanted = text, request, write, wanted
        self.random = Random(request.seed)
        # A reader who names a difficulty has chosen the words' level.
        self.level = _LEVEL_OF_BAND.get(request.difficulty or request.lean_towards) or min(
            max(level_score(text), 1.3), 4
        )
        self.used_words = {base_form(word) for item in request.avoid for word in _asked(item)}
        self.used_sentences: set[str] = set()
        self.quizzed = {item.evidence for item in request.avoid}

    def stretches(self) -> list[_Stretch]:
        spans = [span for span in sentence_spans(self.text) if _is_usable(span.of(self.text))]
        count = min(self.request.count, len(spans))
        cuts = [len(spans) * part // count for part in range(count + 1)] if count > 0 else []
        return [
            _Stretch(self.random.sample(spans[start:end], end - start), [], [])
            for start, end in pairwise(cuts)
        ]

    def best_in(self, stretch: _Stretch, least_merit: float) -> Question | None:
        def good_items() -> list[tuple[Target, Question]]:
            return [w for w in stretch.written if self._is_fresh(w[0]) and _merit(w) >= least_merit]

        if not good_items():
            self._write_more(stretch)
        if not good_items():
            return None
        target, question = max(good_items(), key=_merit)
        self.used_words |= {base_form(target.word), target.sense.headword}
        self.used_sentences.add(target.token.doc.text)
        return question

    def _write_more(self, stretch: _Stretch) -> None:
        spans, stretch.unread = (
            stretch.unread[:_SENTENCES_AT_ONCE],
            stretch.unread[_SENTENCES_AT_ONCE:],
        )
        targets = filter(self._is_fresh, [*stretch.untried, *self._targets(spans)])
        ranked = sorted(targets, key=lambda target: -target.worth)
        batch, stretch.untried = ranked[:_WORDS_TRIED_AT_ONCE], ranked[_WORDS_TRIED_AT_ONCE:]
        if batch:
            stretch.written += self.write(batch, self.random)

    def _is_fresh(self, target: Target) -> bool:
        is_new_word = not {base_form(target.word), target.sense.headword} & self.used_words
        return is_new_word and target.token.doc.text not in self.used_sentences

    def _targets(self, spans: Sequence[Span]) -> Iterator[Target]:
        sentences = [_as_shown(span.of(self.text)) for span in spans]
        for span, parsed in zip(spans, nlp().pipe(sentences, disable=["ner"]), strict=True):
            if not any(token.pos_ in ("VERB", "AUX") for token in parsed):
                continue
            for token in filter(is_askable, parsed):
                target = self._target(token, span)
                if target and self.request.difficulty in (None, band(target.difficulty)):
                    yield from filter(self.wanted, [target])

    def _target(self, token: Token, span: Span) -> Target | None:
        senses = [
            (evidence, sense)
            for evidence, sense in ranked_senses(token.text, token.doc.text)
            if sense.part == PART_OF_TAG[token.tag_]
        ]
        if not senses:
            return None
        evidence, sense = senses[0]
        margin = evidence - senses[1][0] if senses[1:] else float("inf")
        worth = (
            -abs(score_of(sense.level) - self.level - 0.3)
            - max(0, len(token.doc) - 25) / 15
            # Showing a sentence that another item rests on could give that item's answer away.
            - 2 * (span in self.quizzed)
            # A line with no full stop is often a heading.
            - 2 * token.doc[-1].is_alpha
            + self.random.uniform(0, 1.5)
        )
        return Target(token, span, sense, margin, worth)


def _merit(written: tuple[Target, Question]) -> float:
    target, question = written
    return target.worth + 6 * (question.score - 0.8)


def _asked(item: Question) -> list[str]:
    if item.kind == "vocabulary":
        return _QUOTED_WORD.findall(item.question)[:1]
    return [item.answer.lower()] if item.kind == "gap" else []


def _is_usable(sentence: str) -> bool:
    is_whole = len(sentence) < 400 and _FEWEST_WORDS <= sentence.count(" ") + 1 <= _MOST_WORDS
    return is_whole and not BOILERPLATE.match(sentence) and not re.search(r"__|[<>]", sentence)


def _as_shown(sentence: str) -> str:
    """Without a speaker's label, a bullet, or a quotation mark whose partner is elsewhere."""
    label = SPEAKER_LABEL.match(sentence)
    shown = re.sub(r"^(?:[-–—•*]|\d+[.)]) ", "", sentence[label.end() if label else 0 :].strip())
    if shown.count('"') % 2 or shown.count("“") != shown.count("”"):
        shown = re.sub(r'["“”]', "", shown)
    return " ".join(shown.split())
