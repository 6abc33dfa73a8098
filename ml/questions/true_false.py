"""Statements that are true, false or not given. An entailment model checks the last two."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from random import Random

from ml.english.questions import FALSE, NOT_GIVEN, NOT_GIVEN_EXPLANATION, TRUE, TRUE_FALSE_OPTIONS
from ml.english.words import content_words, is_negative, repeats_a_word, words_of
from ml.questions import generator
from ml.questions.choice import good_options
from ml.questions.draft import Draft
from ml.questions.entailment import chances
from ml.questions.faults import Wording, is_faithful, is_garbled
from ml.questions.passage import Passages, readable
from ml.questions.typed import typed_questions
from ml.schema import Question

# The share of a true statement that may be one unbroken run of the text's words.
_MOST_COPIED = 0.62
# A doubtful draft is a clumsy question, but as a statement it is a wrong key.
_LEAST_SCORE = 0.55

Writer = Callable[[Passages, Sequence[Draft]], list[str]]


def make(passages: Passages, drafts: Sequence[Draft], random: Random) -> list[Question | None]:
    drafts = generator.with_statements(passages, drafts)
    sure = [draft for draft in drafts if draft.score >= _LEAST_SCORE]
    made: dict[Draft, tuple[str, str]] = {}

    def write(key: str, wanted: list[Draft], statements: Writer) -> None:
        for draft, statement in zip(wanted, statements(passages, wanted), strict=True):
            if statement and (statement, key) not in made.values():
                made[draft] = statement, key

    # A false statement can nearly always be made, so the other keys are tried first.
    write(NOT_GIVEN, [draft for draft in sure if random.random() < 0.4], _not_given)
    write(TRUE, [draft for draft in sure if draft not in made and random.random() < 0.85], _true)
    write(FALSE, [draft for draft in drafts if draft not in made], _false)
    return [
        _question(base, *made[draft]) if draft in made else None
        for draft, base in zip(drafts, typed_questions(passages, drafts), strict=True)
    ]


def _question(base: Question, statement: str, key: str) -> Question:
    return replace(
        base,
        kind="true_false",
        question=statement,
        answer=key,
        model_answer=NOT_GIVEN_EXPLANATION if key == NOT_GIVEN else base.model_answer,
        options=TRUE_FALSE_OPTIONS,
    )


def _true(passages: Passages, drafts: Sequence[Draft]) -> list[str]:
    return [d.statement if is_faithful(d) and _is_reworded(passages, d) else "" for d in drafts]


def _is_reworded(passages: Passages, draft: Draft) -> bool:
    ours, theirs = words_of(draft.statement.lower()), passages.sentence(draft.sentence).lower()
    copied = SequenceMatcher(None, ours, words_of(theirs)).find_longest_match().size
    return copied <= _MOST_COPIED * len(ours)


def _false(passages: Passages, drafts: Sequence[Draft]) -> list[str]:
    statements = []
    for draft, options in zip(drafts, good_options(passages, drafts), strict=True):
        best_first = sorted(options, key=lambda option: -option[1])[:3]
        changed = [_with_key_changed(draft, option) for option, _ in best_first]
        changed = [statement for statement in changed if statement and is_faithful(draft)]
        # Against the true statement, so that it is false and not merely unmentioned.
        found = chances([(draft.statement, statement) for statement in changed])
        sure = [s for s, chance in zip(changed, found, strict=True) if chance.ruled_out >= 0.9]
        statements.append(sure[0] if sure else "")
    return statements


def _with_key_changed(draft: Draft, option: str) -> str:
    key, option = draft.answer.rstrip("."), option.rstrip(".")
    start = draft.statement.lower().find(key.lower())
    if start < 0 or draft.statement.lower().count(key.lower()) > 1:
        return ""
    if start == 0:
        option = option[0].upper() + option[1:]
    elif draft.statement[start] != key[0]:
        if option.split()[0] != key.split()[0]:
            return ""  # Its first word may be a name, whose capital must stay.
        option = option[0].lower() + option[1:]
    return draft.statement[:start] + option + draft.statement[start + len(key) :]


def _not_given(passages: Passages, drafts: Sequence[Draft]) -> list[str]:
    guesses = generator.guesses(passages, [draft.sentence for draft in drafts])
    return [
        guess if _is_left_open(passages, draft.sentence, guess) else ""
        for draft, guess in zip(drafts, guesses, strict=True)
    ]


def _is_left_open(passages: Passages, sentence: int, guess: str) -> bool:
    if not guess.endswith(".") or is_garbled(guess) or is_negative(guess) or repeats_a_word(guess):
        return False
    # What the text never has a word for, it is unlikely to settle somewhere out of sight.
    unmentioned = content_words(guess) - content_words(passages.nearby(sentence))
    if not unmentioned or not Wording(passages, sentence).allows(guess):
        return False
    around = readable(passages.around(sentence, 6, 6).of(passages.text))
    found = chances([(passages.window(sentence), guess), (around, guess)])
    return all(chance.neither >= 0.9 for chance in found)
