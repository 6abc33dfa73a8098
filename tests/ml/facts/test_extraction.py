import pytest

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
        "Tom Baker met Ben Hall. He was born in Leeds.",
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


def test_questions_come_in_the_texts_order_and_are_not_repeated():
    first = list(questions_from_text(LIFE, QuizRequest(3, ("fact",))))
    assert len(first) == 3
    assert [q.evidence.start for q in first] == sorted(q.evidence.start for q in first)
    assert all(q.kind == "fact" and q.answer.split()[-1] in q.evidence.of(LIFE) for q in first)
    more = list(questions_from_text(LIFE, QuizRequest(9, ("fact",), avoid=tuple(first))))
    assert more
    assert not {q.question for q in first} & {q.question for q in more}
