"""Each download is read back by a parser that had no part in writing it."""

import json
import tempfile
from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import mammoth
import pytest
import qti2latex
from anki.collection import Collection, ImportAnkiPackageRequest
from django.urls import reverse
from moodle_xml_parser.parser import parse_bytes
from python_calamine import CalamineWorkbook

from quiz.quizzes.services import revise
from tests.quiz.exports.awkward import (
    BODY,
    CHOICE,
    ESSAY,
    FOUND,
    ITEMS,
    OPTIONS,
    PASSAGE,
    PROMPTS,
    SHORT,
    TITLE,
    awkward_quiz,
    shown,
)


@pytest.fixture
def quiz(owner):
    return awkward_quiz(owner)


@pytest.fixture
def get(client_for, owner):
    def download(quiz, name, **query):
        reply = client_for(owner).get(reverse("exports:file", args=[quiz.public_id, name]), query)
        assert reply["Content-Disposition"].startswith('attachment; filename="qa-1-a')
        return reply.content

    return download


def test_moodle_xml(get, quiz):
    data = get(quiz, "moodle")
    assert data.startswith(b"<?xml")
    choice, true_false, find, _gap = parse_bytes(data)["multichoice"]
    assert [option.score_fraction for option in choice.options] == [0, 100, 0, 0]
    # This parser decodes entities, and leaves tags.
    assert [option.answer for option in choice.options] == list(OPTIONS)
    assert choice.text_pre_parse.replace("<br>", "\n").strip() == PROMPTS[0]
    assert (choice.shuffle_answers, true_false.shuffle_answers) == (True, False)
    assert [option.answer for option in find.options if option.score_fraction] == [FOUND]
    assert len(find.options) == 4
    assert not any("lamp" in option.answer for option in find.options)

    passage, *questions = ElementTree.fromstring(data)
    assert shown(passage.findtext("questiontext/text")).split("\n\n") == PASSAGE
    assert [shown(question.findtext("questiontext/text")) for question in questions] == PROMPTS
    essay, short = questions[1:3]
    assert (essay.get("type"), short.get("type")) == ("essay", "shortanswer")
    assert ESSAY.model_answer in shown(essay.findtext("graderinfo/text"))
    assert [text.text for text in short.findall("answer/text")] == [r"2\*3", *SHORT.other_answers]


def test_qti(get, quiz):
    package = ZipFile(BytesIO(get(quiz, "qti")))
    manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
    files = [file.get("href") for file in manifest.findall(".//{*}file")]
    assessment, settings = (ElementTree.fromstring(package.read(name)) for name in files)
    assert settings.findtext("{*}title") == TITLE
    assert shown(settings.findtext("{*}description")).split("\n\n") == PASSAGE

    items = qti2latex.findall_anyns(assessment, "item")
    assert [shown(qti2latex.get_item_stem(item)) for item in items] == PROMPTS
    metadata = [qti2latex.get_qti_metadata(item) for item in items]
    assert [fields["question_type"] for fields in metadata[:3]] == [
        "multiple_choice_question",
        "essay_question",
        "short_answer_question",
    ]
    assert {fields["points_possible"] for fields in metadata} == {"1"}
    options = {ident: shown(markup) for ident, markup in qti2latex.get_choices(items[0])}
    assert tuple(options.values()) == OPTIONS
    assert [options[ident] for ident in qti2latex.get_correct_idents(items[0])] == ["=1+1"]
    assert ESSAY.model_answer in shown(items[1].findtext("{*}itemfeedback//{*}mattext"))
    assert qti2latex.get_correct_idents(items[2]) == {"2*3", *SHORT.other_answers}


def kahoot_rows(data):
    sheet = CalamineWorkbook.from_filelike(BytesIO(data)).get_sheet_by_index(0)
    header, *rows = sheet.to_python(skip_empty_area=False)[7:]
    assert header[1].startswith("Question") and header[7].startswith("Correct")
    return rows


def test_kahoot(get, quiz):
    data = get(quiz, "kahoot")
    choice, true_false, find, _gap = kahoot_rows(data)
    assert [choice[1].strip(), *choice[2:]] == [PROMPTS[0], *OPTIONS, 30, 2]
    assert true_false[2:] == ["True", "False", "Not given", "", 30, 1]
    assert find[1 + int(find[7])] == FOUND
    assert b"<f>" not in ZipFile(BytesIO(data)).read("xl/worksheets/sheet1.xml")


def test_kahoot_says_what_it_leaves_out_and_cuts_nothing(get, owner, client_for):
    items = [
        replace(CHOICE, question="q" * 95, other_answers=("#N/A",)),
        replace(CHOICE, question="q" * 94 + "😀"),
        replace(CHOICE, options=("=1+1", "o" * 61)),
        replace(CHOICE, options=(*OPTIONS, "a fifth")),
        ESSAY,
        SHORT,
    ]
    quiz = awkward_quiz(owner, items)
    (row,) = kahoot_rows(get(quiz, "kahoot"))
    assert (row[1], row[7]) == ("q" * 95, "2,4")
    page = shown(client_for(owner).get(reverse("exports:choose", args=[quiz.public_id])).text)
    for notice in (
        "Download 1 of 6",
        "Question 2. The question is longer than 95",
        "Question 3. An option is longer than 60",
        "Question 4. Kahoot takes 2 to 4",
        "Questions 5, 6. Kahoot’s spreadsheet has no typed",
        "Question 5. Becomes an essay",
    ):
        assert notice in " ".join(page.split())


def test_anki_updates_its_cards_on_a_second_import(get, quiz, tmp_path, monkeypatch):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    collection = Collection(str(tmp_path / "collection.anki2"))

    def import_deck():
        (tmp_path / "deck.apkg").write_bytes(get(quiz, "anki"))
        request = ImportAnkiPackageRequest(package_path=str(tmp_path / "deck.apkg"))
        collection.import_anki_package(request)
        return [collection.get_card(card) for card in sorted(collection.find_cards(""))]

    cards = import_deck()
    fronts = [shown(card.note()["Front"]) for card in cards]
    assert all(front.startswith(prompt) for front, prompt in zip(fronts, PROMPTS, strict=True))
    assert f"C. {OPTIONS[2]}" in fronts[0]
    assert shown(cards[0].note()["Back"]) == "B. =1+1"
    assert ESSAY.model_answer in shown(cards[1].answer())
    assert collection.decks.name(cards[0].did) == TITLE

    revise(quiz.questions.active()[2], replace(SHORT, answer="[sound:six]", other_answers=()))
    # Anki keeps the newer note, to the second.
    collection.db.execute("update notes set mod = 1")
    cards = import_deck()
    assert len(cards) == len(ITEMS)
    assert (shown(cards[2].note()["Back"]), cards[2].answer_av_tags()) == ("[sound:six]", [])
    collection.close()
    assert list(scratch.iterdir()) == []


def test_word_worksheet_and_key(get, quiz):
    def read(name, **query):
        return shown(mammoth.convert_to_html(BytesIO(get(quiz, name, **query))).value)

    worksheet, key = read("docx"), read("docx-key")
    for words in (TITLE, *PASSAGE, *PROMPTS, *OPTIONS):
        assert words in worksheet
    for answer in ("B. =1+1", ESSAY.answer, ESSAY.model_answer, *SHORT.other_answers):
        assert answer in key
    assert ESSAY.answer not in worksheet and "Ann lit a lamp" not in worksheet
    (found,) = [line for line in key.split("\n") if line[1:].startswith(f". {FOUND}")]
    assert found[: 3 + len(FOUND)] in worksheet
    assert PASSAGE[0] not in read("docx", no_text=1)


def test_json_loses_nothing(get, quiz):
    document = json.loads(get(quiz, "json"))
    assert (document["title"], document["text"]) == (TITLE, BODY)
    for row, item in zip(document["questions"], ITEMS, strict=True):
        assert (row["kind"], row["question"], row["answer"]) == (
            item.kind,
            item.question,
            item.answer,
        )
        assert (tuple(row["options"]), tuple(row["other_answers"])) == (
            item.options,
            item.other_answers,
        )
    span = document["questions"][4]["evidence"]
    assert document["text"][span["start"] : span["end"]] == FOUND
