"""GIFT, read back by gift-pegjs."""

import json
import subprocess
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from quiz.exports.formats import FORMATS, offers_for
from quiz.exports.paper import paper_for
from tests.quiz.exports import awkward
from tests.quiz.exports.awkward import CHOICE, ESSAY, SHORT, awkward_quiz, shown

HERE = Path(__file__).parent
PARSE = 'console.log(JSON.stringify(require("gift-pegjs").parse(fs.readFileSync(0, "utf8"))))'

pytestmark = pytest.mark.skipif(
    not (HERE / "node_modules").is_dir(),
    reason="needs: npm install --no-package-lock --prefix tests/quiz/exports",
)


def read_back(quiz):
    data = FORMATS["gift"].write(paper_for(quiz))
    node = subprocess.run(["node", "-e", PARSE], input=data, cwd=HERE, capture_output=True)
    assert node.returncode == 0, node.stderr
    return json.loads(node.stdout)


def choices(question, read=shown):
    return [(read(choice["text"]["text"]), choice["isCorrect"]) for choice in question["choices"]]


def test_every_kind(owner):
    passage, *questions = read_back(awkward_quiz(owner))
    assert shown(passage["stem"]["text"]).split("\n\n") == awkward.PASSAGE
    assert [question["type"] for question in questions] == ["MC", "Essay", "Short", *["MC"] * 3]
    assert [shown(question["stem"]["text"]) for question in questions] == awkward.PROMPTS
    choice, essay, short = questions[:3]
    assert choice["title"] == f"{awkward.TITLE} 01"
    assert choices(choice) == [(option, option == "=1+1") for option in awkward.OPTIONS]
    assert ESSAY.model_answer in shown(essay["globalFeedback"]["text"])
    assert choices(short, str) == [(answer, True) for answer in (r"2\*3", *SHORT.other_answers)]


def test_short_answers_that_look_like_gift(owner):
    items = [
        replace(SHORT, answer="a -> b"),
        replace(SHORT, answer="%5% x", other_answers=("[html]",)),
    ]
    quiz = awkward_quiz(owner, items)
    _passage, arrow, weighted = read_back(quiz)
    assert arrow["type"] == "Essay" and "a -> b" in shown(arrow["globalFeedback"]["text"])
    assert choices(weighted, str) == [("%5% x", True), ("[html]", True)]
    (offer,) = [offer for offer in offers_for(paper_for(quiz)) if offer.format.name == "gift"]
    reason, numbers = offer.changed[0]
    assert ("“->”" in reason, numbers) == (True, [1])


def test_any_mixture_of_signs(owner):
    signs, chance = [*"\\~=#{}:%[]<>&n/$*é", "->", "####", "//", "::", "&&058;", "%50%"], Random(0)

    def words():
        return "".join(chance.choices(signs, k=6))

    options = [(words(), words(), words()) for _item in range(60)]
    items = [replace(CHOICE, question=words(), answer=o[1], options=o) for o in options]
    for item, question in zip(items, read_back(awkward_quiz(owner, items))[1:], strict=True):
        assert shown(question["stem"]["text"]) == item.question
        assert choices(question) == [(option, option == item.answer) for option in item.options]
