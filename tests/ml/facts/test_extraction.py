import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml.facts.extraction import extract_facts
from ml.facts.quiz import questions_from_text
from ml.schema import QuizRequest

pytestmark = pytest.mark.models

LIFE = (
    "Marie Curie was born in Warsaw in 1867. She studied at the Sorbonne. "
    "Curie discovered radium in 1898. In 1911 she won the Nobel Prize."
)


def facts_in(text):
    return {(s.fact.subject, s.fact.predicate, s.fact.object) for s in extract_facts(text)}


@pytest.mark.parametrize(
    ("sentence", "fact"),
    [
        ("Lima is the capital of Peru.", ("Peru", "capital", "Lima")),
        ("Kenya's capital, Nairobi, is large.", ("Kenya", "capital", "Nairobi")),
        ("Cusco, a city in Peru, is old.", ("Cusco", "located in", "Peru")),
        ("Anita Rao works for Siemens.", ("Anita Rao", "works for", "Siemens")),
        ("Mary Shelley wrote Frankenstein.", ("Frankenstein", "written by", "Mary Shelley")),
        ("IKEA, founded by Ingvar Kamprad in 1943, sells beds.", ("IKEA", "founded", "1943")),
        ("Born in Ulm, Albert Einstein changed physics.", ("Albert Einstein", "born in", "Ulm")),
        ("The population of Iceland is 390,000.", ("Iceland", "population", "390,000")),
        (
            "Microsoft was founded by Bill Gates and Paul Allen.",
            ("Microsoft", "founded by", "Bill Gates and Paul Allen"),
        ),
    ],
)
def test_a_stated_fact_is_found(sentence, fact):
    assert fact in facts_in(sentence)


# text | question | answer | model answer
QUESTIONS = """
Jane Austen (1775–1817) was an English novelist. | In which year did Jane Austen die? | 1817
    | Jane Austen died in 1817.
Charles Dickens wrote A Tale of Two Cities in 1859. | What did Charles Dickens write in 1859?
    | A Tale of Two Cities | Charles Dickens wrote A Tale of Two Cities in 1859.
Pride and Prejudice is a novel by Jane Austen. It was published in 1813.
    | In which year was Pride and Prejudice published? | 1813
    | Pride and Prejudice was published in 1813.
Nelson Mandela was born in 1918. In 1962 he was arrested, and he spent 27 years in prison.
    | How many years did Nelson Mandela spend in prison? | 27
    | Nelson Mandela spent 27 years in prison.
Frida Kahlo married Diego Rivera in 1929. She died in Mexico City. | Where did Frida Kahlo die?
    | Mexico City | Frida Kahlo died in Mexico City.
The Eiffel Tower is in Paris. The tower is 330 metres tall. | How tall is the Eiffel Tower?
    | 330 metres | The Eiffel Tower is 330 metres tall.
The bridge, which was designed by Maria Lopez, cost £4 million. | Who designed the bridge?
    | Maria Lopez | The bridge was designed by Maria Lopez.
Machu Picchu is an ancient city in Peru. It was built by the Incas around 1450.
    | Who built Machu Picchu? | the Incas | Machu Picchu was built by the Incas.
Mount Everest is the highest mountain in the world. | What is the highest mountain in the world?
    | Mount Everest | Mount Everest is the highest mountain in the world.
"""


@pytest.mark.parametrize("case", QUESTIONS.strip().replace("\n    |", " |").splitlines())
def test_a_fact_has_a_question_and_a_whole_sentence_for_its_answer(case):
    text, *wanted = case.split(" | ")
    assert wanted in [[s.question, s.fact.object, s.statement] for s in extract_facts(text)]


def test_a_pronoun_that_could_mean_either_of_two_is_not_followed():
    facts = facts_in("Tom Baker met Ben Hall. He was born in Leeds.")
    assert facts == {("Tom Baker", "met", "Ben Hall")}


def test_the_wider_place_is_accepted_too():
    [stated] = extract_facts("Barack Obama was born in Honolulu, Hawaii.")
    assert (stated.fact.object, stated.also) == ("Honolulu", ("Honolulu, Hawaii", "Hawaii"))


@pytest.mark.parametrize(
    "text",
    [
        "Sydney is not the capital of Australia.",
        "Columbus never lived in India.",
        "It is not true that Napoleon was born in Paris.",
        "Nobody thinks that Marlowe wrote Macbeth.",
        "If Bach had lived in Rome, his music would differ.",
        "Tom Baker may work for Google.",
        "Tom Baker wants to work for Nokia.",
        "Was Mozart born in Vienna?",
        "Some say that Homer was born in Chios.",
        "Homer was born in Smyrna, some say.",
        "According to Ann, Homer was born in Chios.",
        "Bacon allegedly wrote Hamlet.",
        "The claim that Bacon wrote Othello is silly.",
        '"I saw him. Elvis Presley lives in Texas. He is well," said Bob.',
        "Kyoto was the capital of Japan.",
        "Rio is the former capital of Brazil.",
        "Lee was born in either Seoul or Busan.",
        "The Louvre holds the Mona Lisa. It was painted in 1503.",
        "Tom Baker planned to move to Paris in 1990.",
        "Tom Baker almost won the Nobel Prize in 1990.",
        "Tom Baker failed to reach Paris in 1990.",
        "Tom Baker would have won the Nobel Prize in 1990.",
        "Tom Baker is said to have died in London.",
        "Tom Baker was wrongly reported to be born in Leeds.",
        "The Palace Theatre is expected to open in 2031.",
        "Police said the Palace Theatre was built in 1890.",
        "They say this: Homer was born in Chios.",
        "Imagine a different world. Spain won the war in 1588.",
        "In the film, Napoleon died in Paris in 1850.",
        "Tom Baker had a good father. He was born in Leeds.",
    ],
)
def test_what_is_denied_supposed_claimed_or_unclear_is_no_fact(text):
    assert facts_in(text) == set()


def test_pronouns_and_surnames_are_followed_and_each_fact_keeps_its_sentence():
    sentences = {stated.fact.object: stated.evidence.of(LIFE) for stated in extract_facts(LIFE)}
    assert sentences["the Sorbonne"] == "She studied at the Sorbonne."
    assert ("radium", "discovered by", "Marie Curie") in facts_in(LIFE)
    assert ("Marie Curie", "won the Nobel Prize", "1911") in facts_in(LIFE)


PIECES = """Tom_Baker She It was_born wrote founded moved_to in by and , ( ) " [1] . 1990 Leeds Emma
    the_tower 's is the_capital_of - {x} three_books"""


@settings(derandomize=True, max_examples=80, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split()), max_size=14))
def test_any_text_gives_whole_questions_or_none(pieces):
    text = " ".join(pieces).replace("_", " ")
    for stated in extract_facts(text):
        assert stated.question.endswith("?") and stated.statement.endswith(".")
        assert stated.fact.object.split()[-1] in text


def test_a_short_quiz_is_spread_over_the_sentences():
    questions = list(questions_from_text(LIFE, QuizRequest(3, ("fact",))))
    assert len({question.evidence for question in questions}) == 3


def test_questions_come_in_the_texts_order_and_are_not_repeated():
    first = list(questions_from_text(LIFE, QuizRequest(3, ("fact",))))
    assert len(first) == 3
    assert [q.evidence.start for q in first] == sorted(q.evidence.start for q in first)
    assert all(q.kind == "fact" and q.answer.split()[-1] in q.evidence.of(LIFE) for q in first)
    more = list(questions_from_text(LIFE, QuizRequest(9, ("fact",), avoid=tuple(first))))
    assert more
    assert not {q.question for q in first} & {q.question for q in more}
