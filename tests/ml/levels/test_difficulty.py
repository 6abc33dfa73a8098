from ml.levels.difficulty import band, difficulty, word_difficulty
from ml.schema import Question, Span

FIRST = "Nadia took the early train to Leeds."
TEXT = f"{FIRST} Her bag was gone when she woke. She sat down on the platform and cried."


def rated(kind, question, answer, options=(), text=TEXT, evidence=None):
    evidence = evidence or Span(0, len(FIRST))
    return difficulty(text, Question(kind, question, answer, "", evidence, 1, options))


def test_a_scan_for_a_name_is_easy_and_an_inference_is_hard():
    assert band(rated("sentence", "Who took the early train to Leeds?", "Nadia")) == "easy"
    assert band(rated("sentence", "Why was Nadia upset?", "A thief stole her luggage.")) == "hard"


def test_options_that_echo_the_text_are_harder():
    ask = ("choice", "What did Nadia lose?", "her bag")
    echoing = rated(*ask, ("her bag", "her train", "the platform"))
    assert echoing > rated(*ask, ("her bag", "her phone", "her ring"))


def test_rewording_makes_statements_and_searches_harder():
    copied = rated("true_false", FIRST, "True")
    reworded = rated("true_false", "Nadia travelled north by rail at dawn.", "True")
    assert (band(copied), band(reworded)) == ("easy", "hard")
    assert rated("find", "Who took the early train?", FIRST) < rated(
        "find", "How did she travel?", FIRST
    )


def test_the_rest_of_a_book_is_not_read():
    ask = ("sentence", "Where did Nadia go?", "to Leeds")
    chapter = TEXT + " It rained." * 200
    assert rated(*ask, text=chapter) == rated(*ask, text=chapter + " Go to Leeds." * 50_000)


def test_a_question_with_no_text_is_rated():
    assert 0 < difficulty("", Question("fact", "What is Peru's capital?", "Lima", "", None, 1)) < 1


def test_word_questions_go_by_the_level_of_the_word():
    bands = [band(word_difficulty(level)) for level in range(1, 7)]
    assert bands == ["easy", "easy", "medium", "hard", "hard", "hard"]
    assert difficulty(TEXT, Question("gap", "Her _____", "bag", "", None, 1, difficulty=0.1)) == 0.1
