"""Rows for tests, made without any model."""

from ml.schema import Question, Span
from quiz.accounts.models import User
from quiz.attempts.services import submit
from quiz.quizzes.services import add_question
from quiz.study.sample_texts import SAMPLES
from quiz.texts.services import save_text

PASSWORD = "a long test password"
BODY = SAMPLES["lost-key"].body.strip()


def span_of(words):
    start = BODY.index(words)
    return Span(start, start + len(words))


TYPED = Question(
    kind="sentence",
    question="Why could Omar not help Nadia?",
    answer="he was playing football",
    model_answer="Omar could not help because he was away playing football.",
    evidence=span_of("He could not help, because he was playing football in another town."),
    score=0.9,
)
CHOICE = Question(
    kind="choice",
    question="What did Mrs Brandt make for Nadia?",
    answer="tomato soup",
    model_answer="Mrs Brandt made tomato soup for Nadia.",
    evidence=span_of("Then she made tomato soup."),
    score=0.9,
    options=("a fish dish", "tomato soup", "hot tea", "fresh bread"),
)
TRUE_FALSE = Question(
    kind="true_false",
    question="Mrs Brandt once worked at sea.",
    answer="True",
    model_answer="She was a cook on a ship.",
    evidence=span_of(
        "When she was young, she was a cook on a big ship, and she visited thirty countries."
    ),
    score=0.9,
    options=("True", "False", "Not given"),
)
_FOUND = "Now she did not go out much, because the stairs hurt her knees."
FIND = Question(
    kind="find",
    question="Why does Mrs Brandt stay at home?",
    answer=_FOUND,
    model_answer=_FOUND,
    evidence=span_of(_FOUND),
    score=0.9,
)
GAP = Question(
    kind="gap",
    question="The old woman smiled and gave her a dry _____.",
    answer="towel",
    model_answer="The old woman smiled and gave her a dry towel.",
    evidence=span_of("The old woman smiled and gave her a dry towel."),
    score=0.9,
    options=("river", "towel", "song", "month"),
)
ITEMS = (TYPED, CHOICE, TRUE_FALSE, FIND)


def make_user(username, **fields):
    return User.objects.create_user(username, password=PASSWORD, **fields)


def make_quiz(owner, items=ITEMS):
    text = save_text(owner, BODY)
    quiz = owner.quizzes.create(text=text, title=text.title)
    for item in items:
        add_question(quiz, item)
    return quiz


def question_of(quiz, number):
    return quiz.questions.active()[number - 1]


def give(attempt, number, words):
    """Answer the quiz's question `number` by typing or picking `words`."""
    revision = question_of(attempt.quiz, number).current
    choice = None
    if revision.options:
        choice = revision.options.index(words)
    elif revision.widget.is_in_text:
        choice = BODY.index(words)
    return submit(attempt, revision, words, choice)
