import pytest

from ml.english.words import is_classroom_word
from ml.levels.difficulty import band
from ml.schema import QuizRequest
from ml.text.sentences import sentence_spans
from ml.words.gap import BLANK, gap_questions
from ml.words.vocabulary import vocabulary_questions

pytestmark = pytest.mark.models
both_kinds = pytest.mark.parametrize("write", [gap_questions, vocabulary_questions])

TEXT = (
    "Last winter a violent storm destroyed the only bridge to our village. For three weeks the "
    "children could not go to school. The shop soon had no bread or milk on its shelves. A "
    "helicopter delivered medicine to the elderly patients. My neighbour offered to lend us his "
    "boat. We were extremely grateful for his help. Engineers arrived in March to repair the "
    "damage. They warned us that the work would be slow and expensive. The council promised to "
    "pay for everything. When the bridge finally opened, we celebrated with a huge party."
)


@both_kinds
def test_items_are_whole_and_spread_in_text_order(write):
    items = list(write(TEXT, QuizRequest(count=4)))
    starts = [item.evidence.start for item in items]
    assert len(items) == 4
    assert starts == sorted(set(starts))
    assert starts[0] < len(TEXT) / 2 < starts[-1]
    for item in items:
        assert item.evidence in sentence_spans(TEXT)
        assert len(set(item.options)) == 4
        assert item.answer in item.options


def test_the_key_restores_the_sentence_and_other_options_suit_a_class():
    for item in gap_questions(TEXT, QuizRequest(count=5)):
        assert item.question.replace(BLANK, item.answer) == item.evidence.of(TEXT)
        assert all(is_classroom_word(word) for word in item.options if word != item.answer)


def test_the_article_does_not_give_the_key_away():
    (item,) = gap_questions(
        "It is wet, so take an umbrella with you.", QuizRequest(count=1, seed=1)
    )
    assert item.answer == "umbrella"
    assert all(word[0] in "aeiou" for word in item.options)


def test_idioms_and_phrasal_verbs_are_not_given_a_literal_meaning():
    text = "She had to look after him. He came across it by chance. They carried it out in turn."
    assert list(vocabulary_questions(text, QuizRequest())) == []


@both_kinds
def test_the_seed_decides_the_quiz(write):
    first, again, other = (list(write(TEXT, QuizRequest(count=2, seed=s))) for s in (1, 1, 2))
    assert first == again != other


@both_kinds
def test_a_word_is_not_asked_again(write):
    had = tuple(write(TEXT, QuizRequest(count=3)))
    more = list(write(TEXT, QuizRequest(count=3, avoid=had)))
    assert len(more) == 3
    assert not {item.answer for item in had} & {item.answer for item in more}


@both_kinds
@pytest.mark.parametrize("wanted", ["easy", "medium"])
def test_difficulty_is_honoured(write, wanted):
    items = write(TEXT, QuizRequest(count=2, difficulty=wanted))
    assert [band(item.difficulty) for item in items] == [wanted, wanted]


@both_kinds
def test_a_text_with_nothing_to_ask_gives_nothing(write):
    assert list(write("Hello.\nIt is so. <mask> is what it is, is it not?", QuizRequest())) == []
