import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml.english.facts_lexicon import lexicon
from ml.english.facts_review import as_template
from ml.facts.asking import ask_facts, word_fact
from ml.facts.fact import Fact
from ml.facts.freebase import with_plain_names
from ml.schema import InputError

# subject | predicate | object | subject type | question
WORDINGS = """
Statue of Liberty | contained by | New York City | | Which city is the Statue of Liberty in?
Netherlands | Capital | Amsterdam | country | What is the capital of the Netherlands?
Cook Islands | Region | Oceania | country | Which region are the Cook Islands in?
Peru | Area (km²) | 1,285,216 | country | What is the area of Peru, in km²?
Peru | Population (2020) | 33 million | country | What is the population of Peru (2020)?
Danube | Length | 2,850 km | river | How long is the Danube?
marie curie | birthPlace | Poland | | In which country was Marie Curie born?
Marie Curie | Born | 1867 | scientist | In which year was Marie Curie born?
Marie Curie | Born | 7 November 1867 | name | When was Marie Curie born?
Emma | Author | Jane Austen | title | Who wrote “Emma”?
Sodium | Symbol | Na | element | What is the chemical symbol for sodium?
Indium | Symbol | In | element | What is the chemical symbol for indium?
Octagon | Sides | 8 | shape | How many sides does an octagon have?
Lungs | Function | Gas exchange | organ | What is the function of the lungs?
Red Fox | What it eats | Rabbits | animal | What does the red fox eat?
Penguin | Can fly? | No | bird | Can the penguin fly?
Mars | Moons | 2 | planet | How many moons does Mars have?
Guitar | number of strings | 6 | | How many strings does the guitar have?
Plants | absorb | Water | | What do plants absorb?
Tower Bridge | Opened | 1894 | | In which year did Tower Bridge open?
Eiffel Tower | Year built | 1889 | | In which year was the Eiffel Tower built?
Augustus | Father | Gaius Octavius | emperor | Who was Augustus's father?
Brazil | gained independence from | Portugal | | Which country did Brazil gain independence from?
Battle of Hastings | Year | 1066 | | In which year did the Battle of Hastings take place?
Rome falls | Year | 476 AD | event | In which year did this happen: “Rome falls”?
2010 | Top scorer | Thomas Müller | year | Who was the top scorer in 2010?
Socrates | taught | Plato | | Who did Socrates teach?
Viola | Clef | Alto | instrument | Which clef does the viola use?
Dog | French | chien | english | What is the French for “dog”?
Hayabusa | Rocket | M-V | mission | Which rocket launched Hayabusa?
Hamlet | Prop | Skull | play | Which prop is associated with “Hamlet”?
Savanna | Soil | Porous | biome | What kind of soil does the savanna have?
Taiga | Main threat | Mining | biome | What is the main threat to the taiga?
Coal | Advantage | Cheap | energy source | What is an advantage of coal?
Sikhism | Holy book | Guru Granth Sahib | religion | What is the holy book of Sikhism?
Printing press | Inventor | Gutenberg | invention | Who invented the printing press?
Napoleon | was defeated at | Waterloo | | Where was Napoleon defeated?
Napoleon | was exiled to | Elba | | Where was Napoleon exiled to?
Gandhi | fought for | Independence | | What did Gandhi fight for?
Ada Lovelace | knows | Charles Babbage | | Who does Ada Lovelace know?
Malaria | Caused by | Plasmodium | disease | What causes malaria?
Ammonia | pH | 11 | compound | What is the pH of ammonia?
Wool | Natural or man-made | Natural | material | Is wool natural or man-made?
Na | Element | Sodium | symbol | Which element has the symbol “Na”?
go | V2 | went | v1 | What is the past tense of “go”?
Mars | Dist. from Sun (AU) | 1.5 | planet | How far is Mars from the Sun, in AU?
Berlin | populationTotal | 3,600,000 | | What is the population of Berlin?
Blueberry | Rich in | Antioxidants | fruit | What is a blueberry rich in?
Roman | Founder | Augustus | empire | Who founded the Roman Empire?
Winter | Clothes | Coats | season | Which clothes are associated with winter?
Easy | Translation (German) | leicht | adjective | What is the German for “easy”?
Ada Lovelace | dateOfBirth | 1815 | | In which year was Ada Lovelace born?
{s} | Capital | Lima | country | What is the capital of {s}?
"""


@pytest.mark.parametrize("line", WORDINGS.strip().splitlines())
def test_wording(line):
    subject, predicate, object_, subject_type, question = map(str.strip, line.split("|"))
    assert word_fact(Fact(subject, predicate, object_, subject_type)).question == question


def test_an_inverse_fact_is_asked_the_other_way_round():
    fact = Fact("Jane Austen", "author", "Emma", object_type="novel", inverse=True)
    assert word_fact(fact).question == "Which novel did Jane Austen write?"


@pytest.mark.parametrize(
    "fact",
    [
        Fact("Singapore", "capital", "Singapore"),
        Fact("Peru", "xq_17", "Lima"),
        Fact("Peru", "2020", "33"),
        Fact("Measles", "Vaccine available", "Yes"),
        Fact("Nile", "is longer than", "Congo"),
    ],
)
def test_no_question_is_better_than_a_doubtful_one(fact):
    assert word_fact(fact) is None


def test_every_lexicon_line_can_be_filled():
    answers = {"date": "1900", "amount": "12", "place": "Peru", "quality": "Tiny"}
    answers |= {"action": "Pumps blood", "collective": "Herd"}
    for label, entries in lexicon().items():
        for entry in entries:
            subject_type = entry.subjects[0] if entry.only_known else ""
            answer = answers.get(entry.answers, "Xanadu")
            fact = Fact("Zork", label.lstrip("~"), answer, subject_type, inverse="~" in label)
            worded = word_fact(fact, candidates=[])
            assert worded and worded.writer == "lexicon", fact
            assert "zork" in worded.question.lower() and worded.question.endswith("?")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.text("ab A1.'{}(-", min_size=1, max_size=8),
    st.lists(st.sampled_from("is the of by in it year built eats moons what first ( {".split())),
    st.sampled_from(["Lima", "1900", "Yes", "3 km"]),
    st.sampled_from(["", "animal", "event", "year", "organ", "river"]),
)
def test_any_fact_gives_a_question_or_none(subject, words, answer, subject_type):
    fact = Fact(subject.strip(), " ".join(words), answer, subject_type)
    worded = word_fact(fact, candidates=[])
    assert worded is None or (worded.question[0].isupper() and worded.question.endswith("?"))


@pytest.mark.parametrize(
    ("question", "template"),
    [
        ("who edited the film <subject>", "Who edited the film {s}?"),
        ("who is the editor of <subject>", "Who is the editor of {s}?"),
        ("who politician edited <subject>", None),
        ("who is a editor of <subject>", None),
        ("who edited the horror film <subject>", None),
        ("who made <subject>", None),
    ],
)
def test_the_review_of_the_networks_questions(question, template):
    assert as_template(tuple(question.split()), "edited by", "film edited editor", True) == template


def test_the_shipped_network():
    facts = [
        Fact("Ann Lee", "/people/person/place_of_birth", "Leeds"),
        Fact("Peru", "zorblax", "Lima"),
        Fact("Jaws", "/film/film/edited_by", "Verna Fields"),
    ]
    born, unknown, edited = ask_facts(facts)
    assert born == ("Where was Ann Lee born?", "where was Ann Lee born?")
    assert unknown[0] is None
    assert "zorblax" in unknown[1]
    assert "edit" in edited[0] and "“Jaws”" in edited[0]
    assert ask_facts(facts[1:2]) == [unknown]
    assert ask_facts([]) == []


@pytest.mark.parametrize(
    ("name", "plain"),
    [
        ("Walter M00fcller", "Walter Müller"),
        ("Love 0026amp; War", "Love & War"),
        ("00c9mile Zola", "Émile Zola"),
        ("Mercury (planet)", "Mercury"),
        ("Live 2013", "Live 2013"),
        ("Oak 10000 solution", "Oak 10000 solution"),
    ],
)
def test_freebase_names_are_repaired_and_others_left_alone(name, plain):
    assert with_plain_names(Fact(name, "/a/b/c", "x")).subject == plain
    assert with_plain_names(Fact(name, "genre", "x")).subject == name


def test_a_row_needs_only_its_three_parts():
    row = {"subject": " Mars ", "predicate": "moons", "object": 2, "question": "?", "pattern": None}
    assert Fact.from_row(row) == Fact("Mars", "moons", "2")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"subject": "Mars", "predicate": "moons"}, "no object"),
        ({"subject": ["Mars"], "predicate": "moons", "object": 2}, "subject must be text"),
        ([], "must be an object"),
    ],
)
def test_a_bad_row_names_its_cause(row, cause):
    with pytest.raises(InputError, match=cause):
        Fact.from_row(row)
