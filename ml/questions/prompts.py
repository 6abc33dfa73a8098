"""What our trained generator is asked. Training and inference share these."""

from ml.questions.passage import readable

SEPARATOR = "|"


def ask(window: str) -> str:
    """Reply: `statement | key | question`.

    The statement comes first because a small model restates a sentence far more faithfully than
    it answers its own question. Key and question are then only a rearrangement of it.
    """
    return f"Restate the marked sentence and ask about it: {window}"


def ask_for(window: str, answer: str) -> str:
    return f"Generate the question for this answer.\nAnswer: {readable(answer)}\nContext: {window}"


def wrong_options(question: str, answer: str) -> str:
    """Reply: `wrong | wrong | wrong`. It is not shown the text, whose words would be true."""
    return f"Other options: {readable(question)} {readable(answer)}"


def full_sentence(question: str, answer: str) -> str:
    return f"Write the answer as a full sentence: {readable(question)} {readable(answer)}"


def not_given(window: str) -> str:
    return f"Invent a new detail: {window}"


def reply(*parts: str) -> str:
    return f" {SEPARATOR} ".join(map(readable, parts))
