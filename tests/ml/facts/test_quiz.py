from types import SimpleNamespace

import pytest

from ml.facts.fact import Fact
from ml.facts.quiz import questions_from_facts
from ml.facts.tables import read_table
from ml.schema import QuizRequest

FACTS = read_table(
    b"""Country;Capital;Official languages;Area (km2)
    Peru;Lima;Spanish, Quechua;1285216
    Chad;N'Djamena;French, Arabic;1284000
    Kenya;Nairobi;Swahili, English;580367
    Canada;Ottawa;English, French;9984670
    Norway;Oslo;Norwegian;385207
    Mexico;Mexico City;Spanish;1964375"""
).pick()


def quiz(facts=FACTS, count=50, kinds=("fact",), **more):
    return list(questions_from_facts(facts, QuizRequest(count, kinds, **more)))


def about(questions, *words):
    [question] = [q for q in questions if all(word in q.question for word in words)]
    return question


@pytest.mark.parametrize("seed", range(5))
def test_options_come_from_the_column_and_only_the_key_is_right(seed):
    for question in quiz(seed=seed):
        [fact] = [
            f for f in FACTS if f.subject in question.question and f.object == question.answer
        ]
        column = [f for f in FACTS if f.predicate == fact.predicate]
        right = {f.object for f in column if f.subject == fact.subject}
        assert set(question.options) <= {f.object for f in column}
        assert [option for option in question.options if option in right] == [question.answer]


def test_each_of_several_objects_is_accepted():
    question = about(quiz(kinds=("sentence",)), "Peru", "language")
    assert question.question == "What is one of the official languages of Peru?"
    assert {question.answer, *question.other_answers} == {"Spanish", "Quechua"}
    assert question.options == ()


def test_a_long_number_is_never_typed_and_has_no_close_neighbour():
    question = about(quiz(kinds=("sentence",)), "Peru", "area")
    assert "1,285,216" in question.options
    assert "1,284,000" not in question.options


def test_a_short_quiz_is_spread_over_columns_and_rows():
    questions = quiz(count=3)
    asked = [
        f for f in FACTS for q in questions if f.subject in q.question and f.object == q.answer
    ]
    assert len({fact.predicate for fact in asked}) == len({fact.subject for fact in asked}) == 3


def test_an_answer_that_echoes_its_subject_comes_last():
    assert quiz([fact for fact in FACTS if fact.predicate == "Capital"])[-1].answer == "Mexico City"


def test_the_seed_decides_and_earlier_questions_are_avoided():
    first = quiz(count=6, seed=1)
    assert first == quiz(count=6, seed=1) != quiz(count=6, seed=2)
    again = quiz(seed=1, avoid=tuple(first))
    assert len(again) == 12
    assert not {q.question for q in first} & {q.question for q in again}


def test_what_follows_from_the_table_is_no_wrong_option():
    places = {
        "Louvre": "Paris",
        "Paris": "Gaul",
        "Prado": "Madrid",
        "Tate": "London",
        "Met": "Ohio",
    }
    facts = [Fact(thing, "located in", place) for thing, place in places.items()]
    assert set(about(quiz(facts), "Louvre").options) == {"Paris", "Madrid", "London", "Ohio"}


@pytest.mark.parametrize(
    ("key", "overlapping", "others"),
    [
        ("Gulf of Guinea", "Atlantic Ocean", ["Black Sea", "Red Sea"]),
        ("Nile Valley", "North Africa", ["Mesopotamia", "Central Mexico"]),
        ("Europe", "Northern Italy", ["Asia", "Africa"]),
        ("Mammal", "Vertebrate", ["Bird", "Insect"]),
    ],
)
def test_an_answer_that_overlaps_the_key_is_no_wrong_option(key, overlapping, others):
    names = ["Aldor", "Brenk", "Corva", "Drull"]
    answers = [key, overlapping, *others]
    facts = [Fact(name, "Group", answer) for name, answer in zip(names, answers, strict=True)]
    assert set(about(quiz(facts), "Aldor").options) == {key, *others}


def test_the_question_fits_its_wrong_options_too():
    mouths = {"Orinoco": "Atlantic Ocean", "Danube": "Black Sea", "Ganges": "Bay of Bengal"}
    facts = [Fact(river, "Mouth", mouth, "river") for river, mouth in mouths.items()]
    assert about(quiz(facts), "Orinoco").question == "What does the Orinoco flow into?"


def test_other_columns_show_what_the_subjects_are():
    facts = [Fact("Dune", "author", "Frank Herbert"), Fact("Dune", "theme", "Power")]
    assert about(quiz(facts), "theme").question == "What is the theme of “Dune”?"


def test_too_few_other_answers_make_a_typed_question():
    [question] = quiz([Fact("Peru", "capital", "Lima")])
    assert (question.kind, question.answer, question.options) == ("fact", "Lima", ())


def test_many_predicates_that_cannot_be_worded_do_not_each_cost_a_search(monkeypatch):
    searched = []
    generator = SimpleNamespace(candidates=lambda facts: searched.extend(facts) or [[]])
    monkeypatch.setattr("ml.facts.kbqg.generator.shipped_generator", lambda: generator)
    junk = [Fact(f"Thing {n}", f"xq{n}z", f"Value {n}") for n in range(300)]
    assert [q.answer for q in quiz([*junk, Fact("Peru", "capital", "Lima")])] == ["Lima"]
    assert len(searched) == 50


def test_yes_or_no():
    [question] = quiz([Fact("Chad", "Landlocked", "TRUE", "country")])
    assert (question.question, question.answer) == ("Is Chad landlocked?", "Yes")
    assert question.options == ("Yes", "No")


def test_a_teachers_own_questions_are_kept():
    [question] = quiz(read_table(b"Question,Answer\nWho wrote Emma?,Jane Austen").pick())
    assert (question.question, question.answer) == ("Who wrote Emma?", "Jane Austen")


def test_word_forms_are_typed_as_spelling_would_give_the_key_away():
    verbs = read_table(b"Verb,Past tense\nfly,flew\ngrow,grew\nsell,sold\nbring,brought").pick()
    assert [question.options for question in quiz(verbs)] == [()] * 4
