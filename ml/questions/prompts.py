"""What our trained generator reads and writes. Training and inference share these.

It reads a stretch once, with a mark before each sentence. The start of its reply, which we
supply, says what is wanted:

    Ask    MARK question? key | wrong | wrong | wrong
    Answer MARK key | question? key | wrong | wrong | wrong
    Guess  MARK a statement that the text neither makes nor rules out

After `Ask`, the chance of each mark is how likely a teacher is to ask about that sentence.
"""

from ml.questions.passage import Passages, readable

ASK, ANSWER, GUESS = "Ask", "Answer", "Guess"
SEPARATOR = "|"


def mark(stretch: range, sentence: int) -> str:
    # T5 learned in pre-training to look at the place where such a token stands.
    return f"<extra_id_{sentence - stretch.start}>"


def source(passages: Passages, stretch: range) -> str:
    return "Write a quiz question: " + passages.window(stretch, lambda index: mark(stretch, index))


def full_sentence(question: str, answer: str) -> str:
    return f"Write the answer as a full sentence: {readable(question)} {readable(answer)}"


def item(question: str, answer: str, wrong: tuple[str, ...] = ()) -> str:
    return f" {SEPARATOR} ".join([f"{readable(question)} {readable(answer)}", *map(readable, wrong)])


def given_answer(stretch: range, sentence: int, answer: str) -> str:
    return f"{ANSWER} {mark(stretch, sentence)} {readable(answer)} {SEPARATOR}"
