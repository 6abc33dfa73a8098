"""The values that pass between the pipeline's stages and out to callers."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["sentence", "choice", "true_false", "find", "fact", "gap", "vocabulary"]
Difficulty = Literal["easy", "medium", "hard"]
Verdict = Literal["correct", "partial", "incorrect"]


class InputError(ValueError):
    """Input that cannot be used. The message names the cause, in words for the user."""


@dataclass(frozen=True)
class Span:
    """Character offsets into a text."""

    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]


@dataclass(frozen=True)
class Question:
    """One quiz item.

    With options, it is answered by picking one, and `answer` is among them once. A `find` item
    is answered by picking the sentence at `evidence`. Any other is answered by typing.
    """

    kind: Kind
    question: str
    answer: str
    model_answer: str
    evidence: Span | None
    score: float
    options: tuple[str, ...] = ()
    other_answers: tuple[str, ...] = ()
    difficulty: float = 0.5


@dataclass(frozen=True)
class QuizRequest:
    """What to write. The count is shared out among `kinds`."""

    count: int = 10
    kinds: tuple[Kind, ...] = ("sentence", "choice")
    seed: int = 0
    # Items that the reader has had already: the same information is not asked for again.
    avoid: tuple[Question, ...] = ()
    # Only questions of this difficulty.
    difficulty: Difficulty | None = None
    # Among good questions, those of this difficulty first.
    lean_towards: Difficulty | None = None


@dataclass(frozen=True)
class TypedAnswer:
    """A learner's answer, with all that the marker may see. The key is the first reference."""

    question: str
    references: tuple[str, ...]
    answer: str
    model_answer: str = ""
    evidence: str = ""
    context: str = ""
    require_sentence: bool = False
    require_own_words: bool = False


@dataclass(frozen=True)
class Mark:
    """`reason` is about meaning; `language_note` is about spelling, form or copying."""

    verdict: Verdict
    score: float
    unsure: bool
    reason: str
    language_note: str = ""
