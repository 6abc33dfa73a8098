import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml.english.question_grammar import grammar_faults
from ml.english.questions import follows_from_bound, has_name, styled_like
from ml.english.words import is_classroom_word
from ml.questions.candidates import is_askable
from ml.questions.distractors import is_same, near_values
from ml.questions.draft import Draft
from ml.questions.faults import fault_of, is_faithful
from ml.questions.passage import Passages, readable
from ml.questions.plan import next_kinds, shares, stretches_to_read
from ml.questions.selection import leaks, repeats

OWL = Passages(
    "Owl rescued from well\nBy Anita Rao\nPhoto: the fire service\n"
    "An owl was trapped in a well for three days. José Muñoz pumped oxygen into the well because"
    " the air was bad. The owl is now at a bat sanctuary."
)


@pytest.mark.parametrize(
    ("question", "answer", "fault"),
    [
        ("How long was the owl trapped?", "for three days", None),
        ("Why did José Muñoz pump oxygen into the well?", "The air was bad.", None),
        ("What is the name of the bat sanctuary?", "a bat sanctuary", "giveaway"),
        ("What did they use?", "oxygen", "unclear"),
        ("Who was trapped?", "it", "unclear"),
        ("How long was the owl trapped?", "for five days", "unsupported"),
        ("Where in London is the owl?", "at a bat sanctuary", "unsupported"),
        ("Where is the owl now?", "at a", "language"),
        ("Where is the the owl now?", "at a bat sanctuary", "language"),
        ("Where is the owl convalescing?", "at a bat sanctuary", "language"),
        ("Is the owl safe now?", "yes", "language"),
    ],
)
def test_rules_find_certain_faults(question, answer, fault):
    assert fault_of(OWL, Draft(3, question, answer)) == fault


def test_headings_bylines_and_captions_are_not_asked_about():
    assert [is_askable(OWL, index) for index in range(5)] == [False, False, False, True, True]


def test_a_model_answer_must_say_the_key_and_add_nothing():
    def faithful(statement):
        return is_faithful(Draft(3, "How long was the owl trapped?", "three days", statement))

    assert faithful("The owl was trapped for three days.")
    assert not faithful("The owl was trapped for days.")
    assert not faithful("The owl was trapped for three days by angry farmers.")
    assert not faithful("three days")


def test_accents_that_t5_cannot_write_are_put_back():
    assert readable("José Muñoz™ said “hi” 🙂") == 'Jose Munoz said "hi"'
    assert OWL.respelled("What did Jose Munoz do?", 4) == "What did José Muñoz do?"


@pytest.mark.parametrize(
    ("text", "writer"),
    [
        ("Hi Dana,\nI lost my keys.\nOmar", "Omar"),
        ("I lost my keys.\n\nBest wishes,\nOmar Aziz", "Omar Aziz"),
        ("Dear Dana,\nI lost my keys.\nLove, Omar x", "Omar"),
        ("The Lost Keys\nOmar lost his keys.\nThe End", ""),
    ],
)
def test_a_letter_s_writer_is_known(text, writer):
    assert Passages(text).writer == writer


def test_the_key_under_another_name_is_the_same():
    assert is_same("Ms Rao", "Anita Rao")
    assert is_same("twelve days", "12 days")
    assert not is_same("Anita Rao", "Vikram Rao")


@pytest.mark.parametrize("key", ["three days", "in 1998", "on Friday", "£2,500", "40%", "31 May"])
def test_near_values_keep_the_key_s_form(key):
    options = near_values(key)
    assert len({key, *options}) == 4
    assert {len(option.split()) for option in options} == {len(key.split())}
    assert "32 May" not in options


def test_the_key_s_rank_among_near_numbers_varies():
    ranks = [
        sum(int(option.split()[0]) < number for option in near_values(f"{number} pupils"))
        for number in range(21, 99)
    ]
    assert max(ranks.count(rank) for rank in range(4)) < 0.35 * len(ranks)


def test_unsuitable_words_are_not_classroom_words():
    assert all(map(is_classroom_word, ["gardens", "bought", "Tuesday"]))
    assert not any(map(is_classroom_word, ["sex", "killed", "stupid", "naked", "drugs"]))


def test_repeats_and_leaks():
    pumped = Draft(4, "What did José pump into the well?", "oxygen")
    assert repeats(pumped, Draft(4, "What was pumped into the well?", "some oxygen"))
    why = Draft(4, "Why did José pump oxygen?", "The air was bad.")
    assert leaks(pumped, why)
    assert not repeats(pumped, Draft(5, "Where is the owl now?", "at a bat sanctuary"))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.integers(4, 3000), st.integers(1, 30), st.integers(0, 99))
def test_stretches_are_in_order_and_spread_through_the_text(sentences, count, seed):
    passages = Passages("The owl sat on the old stone wall all night. " * sentences)
    chosen, _ = stretches_to_read(passages, count, seed)
    places = [index for stretch in chosen for index in stretch]
    assert places == sorted(set(places))
    assert places[0] <= sentences / 2 <= places[-1] + 1
    assert len(places) <= 12 * count + 30


def test_kinds_are_dealt_out_evenly():
    owed = shares(["sentence", "choice"], 5)
    assert owed == {"sentence": 3, "choice": 2}
    assert next_kinds(owed, 3) == {"sentence": 2, "choice": 1}


def test_an_option_that_the_key_s_bound_makes_true_is_known():
    assert follows_from_bound("less than fifty metres", "less than thirty metres")
    assert follows_from_bound("over £2,000", "more than £3,000")
    assert not follows_from_bound("less than twenty metres", "less than thirty metres")
    assert not follows_from_bound("more than 50 million", "more than 20 million")


def test_capitals_are_no_cue():
    assert styled_like("trains", "Aviation") == "Trains"
    assert styled_like("he was late", "She was ill.") == "He was late."
    assert has_name("Fristrup")
    assert not has_name("a professor")


@pytest.mark.models
def test_the_parse_shows_faults_of_grammar():
    items = [
        ("What did people in China flew?", "kites"),
        ("What did the writer find in them?", "films"),
        ("What did the Owl beg the Grasshopper to do?", "some consideration"),
        ("What was the man in?", "in a suit"),
        ("What did the writer tell the writer?", "a story"),
        ("What should Tim do with his old bread?", "put it in the bin"),
        ("What did Omar give his brother?", "a key"),
    ]
    assert [bool(fault) for fault in grammar_faults(items)] == [True] * 5 + [False] * 2


def test_a_reason_that_the_text_denies_is_not_asked_for():
    text = Passages("Ben didn't leave because it was cold. He left because it was late.")
    assert fault_of(text, Draft(0, "Why didn't Ben leave?", "It was cold.")) == "unsupported"
    assert fault_of(text, Draft(1, "Why did Ben leave?", "It was late.")) is None
