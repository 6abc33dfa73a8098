"""A quiz full of the characters that mean something in one format or another."""

from lxml import html

from ml.schema import Question, Span
from quiz.quizzes.services import add_question
from quiz.texts.services import save_text

SIGNS = '\\ ~ = # { } : :: -> <b>&amp; ]]> "é’😀 \\n'
TITLE = "Q&A: <1> {a}=~#/\\"
FOUND = "Bo’s sign said <b>50% & more</b> {today}."
BODY = (
    f"// Ann kept a list: {SIGNS} and so on.\n\n"
    f"{FOUND} The shop was shut. Ann lit a lamp.\nBo went home. It rained."
)


def span_of(words):
    return Span(BODY.index(words), BODY.index(words) + len(words))


OPTIONS = ("%50% off", "=1+1", f"[html] {SIGNS}", "#N/A")
CHOICE = Question("choice", f"[plain]Which\n\n// is {SIGNS}?\x0b\x01", "=1+1", "", None, 1, OPTIONS)
ESSAY = Question("sentence", f"Why {SIGNS}", "a = b #1", f"Because {SIGNS}", span_of(FOUND), 1)
SHORT = Question("fact", "What is {2*3}?", "2*3", "", None, 1, (), ("a=b: {c}~#", "<6> & up"))
TRUE_FALSE = Question(
    "true_false", "It rained.", "True", "", span_of("It rained."), 1, ("True", "False", "Not given")
)
FIND = Question("find", "What did the sign say?", FOUND, FOUND, span_of(FOUND), 1)
GAP = Question(
    "gap", "Ann lit a _____.", "lamp", "", span_of("Ann lit a lamp."), 1, ("lamp", "cup")
)
ITEMS = (CHOICE, ESSAY, SHORT, TRUE_FALSE, FIND, GAP)

PROMPTS = [f"[plain]Which\n\n// is {SIGNS}?", *(item.question for item in ITEMS[1:])]
PASSAGE = BODY.replace("lamp", "_____").split("\n\n")


def awkward_quiz(owner, items=ITEMS):
    quiz = owner.quizzes.create(text=save_text(owner, BODY), title=TITLE)
    for item in items:
        add_question(quiz, item)
    return quiz


def shown(markup):
    """What a browser would show."""
    root = html.fragment_fromstring(markup, create_parent=True)
    for element in root.iter("br", "p", "li"):
        element.tail = ("\n" if element.tag == "br" else "\n\n") + (element.tail or "")
    return root.text_content().strip()
