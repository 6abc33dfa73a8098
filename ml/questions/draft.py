"""A question on its way through the stages."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Draft:
    sentence: int
    question: str
    answer: str
    # The question and its key as one whole sentence. Empty until it is written.
    statement: str = ""
    # Of the generator's whole reply.
    log_probability: float = 0.0
    # The evaluator's chance that a teacher keeps the question.
    score: float = 0.0
