"""A text, its questions, and what pupils answer. A third of the questions are typed."""

from itertools import cycle, islice

from ml.schema import Question, Span

TEXT = """The Night Ferry

Mara missed the last bus because her shift at the bakery ended late. She walked down to the \
harbour, where a small ferry was still waiting. The captain was an old man with a yellow coat. \
He did not want any money, so she gave him a loaf of bread.

Halfway across the bay the engine stopped. A fishing net had wrapped itself around the propeller. \
Mara held the lamp while the captain cut the net away with a long knife. The work took almost an \
hour, and the wind grew colder all the time.

When they reached the island, her brother was standing on the pier. He was worried because she \
had not answered her phone. They invited the captain home for soup, but he had to go back before \
the tide turned. Since that night, Mara has left a fresh loaf at the harbour every Friday."""


def _question(prompt: str, key: str, cue: str, *others: str) -> Question:
    at = TEXT.index(cue)
    start = max(TEXT.rfind(". ", 0, at), TEXT.rfind("\n\n", 0, at)) + 2
    evidence = Span(start, TEXT.index(".", at) + 1)
    return Question(
        kind="choice" if others else "sentence",
        question=prompt,
        answer=key,
        model_answer=evidence.of(TEXT),
        evidence=evidence,
        score=0.9,
        options=tuple(sorted((key, *others))) if others else (),
    )


_QUESTIONS = (
    _question("Why did Mara miss the bus?", "her shift ended late", "missed the last"),
    _question("What did Mara give the captain?", "bread", "gave him", "money", "soup", "a coat"),
    _question("What did Mara hold?", "the lamp", "held the", "the net", "the knife", "the wheel"),
    _question("Why was her brother worried?", "she had not answered her phone", "was worried"),
    _question("Where was her brother?", "on the pier", "standing", "at home", "at sea", "in bed"),
    _question("When does Mara leave a loaf?", "Friday", "Since", "Monday", "Sunday", "Tuesday"),
)

# Right, wrong and in between. None matches its key, so each goes to the marking worker.
TYPED_ANSWERS = {
    _QUESTIONS[0].question: (
        "Because she had to work longer than usual.",
        "She finished her job too late that evening.",
        "She wanted to travel by boat instead.",
        "she was still busy in the bakery",
    ),
    _QUESTIONS[3].question: (
        "He called her many times and got no reply.",
        "Because she did not pick up when he rang.",
        "He thought that the weather was too cold.",
        "he could not reach her",
    ),
}


def questions(count: int) -> list[Question]:
    return list(islice(cycle(_QUESTIONS), count))
