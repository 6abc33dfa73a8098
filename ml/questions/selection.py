"""Which drafts become the quiz: the best, none repeating another, few showing another's key."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from ml.english.questions import ASKS_FOR_REASONING
from ml.english.words import share_within
from ml.levels.difficulty import band, difficulty
from ml.questions import choice, find, true_false, typed
from ml.questions.draft import Draft
from ml.questions.passage import Passages
from ml.schema import Kind, Question, QuizRequest, Span

Maker = Callable[[Passages, Sequence[Draft], Random], list[Question | None]]

# The fussiest kinds choose first; any good draft will do for a typed question.
MAKERS: dict[Kind, Maker] = {
    "choice": choice.make,
    "true_false": true_false.make,
    "find": find.make,
    "sentence": typed.make,
}

_REASONING_BONUS, _LEAK_PENALTY, _SAME_SENTENCE_PENALTY = 0.06, 0.2, 0.12
_LEVEL_BONUS, _CHANCE_ELEMENT = 0.08, 0.04
_SAME_KEY_PENALTY = 0.05
_SHORTLIST_SPARES = 1


class Selection:
    """The quiz so far. Items are compared by the question and key that they were made from."""

    def __init__(self, passages: Passages, request: QuizRequest) -> None:
        self._passages = passages
        self._request = request
        self._random = Random(request.seed)
        self._luck: dict[Draft, float] = {}
        self._made: dict[tuple[Kind, Draft], Question | None] = {}
        self._earlier = [self.draft_of(question) for question in request.avoid]
        self._taken: list[Draft] = []
        self._questions: list[Question] = []

    def draft_of(self, question: Question) -> Draft:
        sentence = self._passages.index_at((question.evidence or Span(0, 0)).start)
        return Draft(sentence, question.question, question.answer, question.model_answer)

    def reserve(self, question: Question) -> None:
        """Counts in an item that was made elsewhere."""
        self._taken.append(self.draft_of(question))

    def take(self, drafts: Sequence[Draft], kinds: Counter[Kind], least: float) -> list[Question]:
        """The best questions of those kinds that reach the merit `least`. There may be fewer."""
        return [
            question
            for kind in MAKERS
            if kinds[kind] > 0
            for question in self._take_kind(drafts, kind, kinds[kind], least)
        ]

    def _take_kind(
        self, drafts: Sequence[Draft], kind: Kind, count: int, least: float
    ) -> list[Question]:
        questions: list[Question] = []
        shortlist: list[Draft] = []
        while len(questions) < count:
            left = [d for d in drafts if d not in shortlist and self._merit(d, d.score) >= least]
            left.sort(key=lambda draft: -self._merit(draft, draft.score))
            if not left:
                break
            shortlist += left[: count - len(questions) + _SHORTLIST_SPARES]
            made = self._make(kind, shortlist)
            while made and len(questions) < count:
                best = max(made, key=lambda draft: self._merit(draft, self._worth(made[draft])))
                if self._merit(best, self._worth(made[best])) < least:
                    break
                self._taken.append(best)
                self._questions.append(made[best])
                questions.append(made.pop(best))
        return questions

    def _make(self, kind: Kind, drafts: Sequence[Draft]) -> dict[Draft, Question]:
        new = [draft for draft in drafts if (kind, draft) not in self._made]
        for draft, made in zip(new, MAKERS[kind](self._passages, new, self._random), strict=True):
            made = made and replace(made, difficulty=difficulty(self._passages.text, made))
            suits = made and self._request.difficulty in (None, band(made.difficulty))
            self._made[kind, draft] = made if suits else None
        return {draft: question for draft in drafts if (question := self._made[kind, draft])}

    def _worth(self, question: Question) -> float:
        suits_learner = band(question.difficulty) == self._request.lean_towards
        # Keeps true, false and not given in balance.
        same_keys = sum(other.answer == question.answer for other in self._questions)
        is_copy = any(other.question == question.question for other in self._questions)
        bonus = _LEVEL_BONUS * suits_learner - _SAME_KEY_PENALTY * same_keys
        return -1.0 if is_copy else question.score + bonus

    def _merit(self, draft: Draft, score: float) -> float:
        if any(repeats(draft, other) for other in (*self._earlier, *self._taken)):
            return -1.0
        if draft not in self._luck:
            self._luck[draft] = self._random.uniform(0, _CHANCE_ELEMENT)
        return (
            score
            + self._luck[draft]
            + _REASONING_BONUS * bool(ASKS_FOR_REASONING.match(draft.question))
            - _LEAK_PENALTY * any(leaks(draft, other) for other in self._taken)
            - _SAME_SENTENCE_PENALTY * any(draft.sentence == o.sentence for o in self._taken)
        )


def repeats(first: Draft, second: Draft) -> bool:
    """Whether two items ask for the same piece of information."""
    same_key = _overlap(first.answer, second.answer)
    same_question = _overlap(first.question, second.question)
    is_near = abs(first.sentence - second.sentence) <= 2
    wholes = [d.statement or f"{d.question} {d.answer}" for d in (first, second)]
    return (
        first.question == second.question
        or (same_key >= 0.6 and (is_near or same_question >= 0.5))
        or min(share_within(*wholes), share_within(*reversed(wholes))) >= 0.7
        or (is_near and _overlap(*wholes) >= 0.9)
    )


def leaks(first: Draft, second: Draft) -> bool:
    """Whether either question shows the other's key."""
    shown = share_within(first.answer, second.question), share_within(second.answer, first.question)
    return max(shown) >= 0.66


def _overlap(first: str, second: str) -> float:
    return max(share_within(first, second), share_within(second, first))
