import json

import pytest
from django.core.management import CommandError, call_command

TEXT = """Mia lives on a small farm near the sea. Every morning she feeds the hens before school.
Last week a storm broke the fence, so the goats ran into the village. Mia found them in the park.
Her father built a new fence on Saturday. It took him four hours."""


@pytest.fixture
def run(tmp_path, capsys):
    def run_on_rows(command, *rows, encoding="utf-8"):
        file = tmp_path / "rows.jsonl"
        lines = [row if isinstance(row, str) else json.dumps(row) for row in rows]
        file.write_text("\r\n".join([*lines, ""]), encoding=encoding)
        call_command(command, file)
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run_on_rows


@pytest.mark.models
def test_quiz_prints_a_line_for_each_good_file_and_refuses_the_others(tmp_path, capsys):
    good, short = tmp_path / "Farm.TXT", tmp_path / "short.txt"
    good.write_text(TEXT, encoding="utf-16")
    short.write_text("Too short.")
    with pytest.raises(SystemExit) as stopped:
        call_command("quiz", short, good, tmp_path / "missing.txt", "--count=40", "--json")
    out, errors = capsys.readouterr()
    assert stopped.value.code == 1
    assert "too short" in errors
    assert "Cannot read" in errors
    assert "of the 40 questions" in errors
    quiz = json.loads(out)
    assert (list(quiz), quiz["file"]) == (["file", "seconds", "questions"], str(good))
    assert len(quiz["questions"]) >= 3
    for question in quiz["questions"]:
        assert question["evidence"] in TEXT
        assert question["options"].count(question["answer"]) == (question["kind"] == "choice")


@pytest.mark.models
def test_quiz_on_a_table_is_readable(tmp_path, capsys):
    table = tmp_path / "capitals.csv"
    table.write_text("Country;Capital\nPeru;Lima\nKenya;Nairobi\nJapan;Tokyo\nChile;Santiago\n")
    call_command("quiz", "--facts", table, "--count=4")
    questions, answers = capsys.readouterr().out.split("Answers")
    assert "What is the capital of Peru?" in questions
    assert ") Lima" in answers


@pytest.mark.models
def test_check_answers(run):
    row = {"question": "What did they pump into the well?", "references": ["oxygen"]}
    right, wrong = run(
        "check_answers",
        {**row, "answer": "The fireman put oxygen in the well"},
        "",
        {**row, "answer": "They did not pump oxygen"},
        encoding="utf-8-sig",
    )
    assert list(right) == ["verdict", "score", "unsure", "reason"]
    assert (right["verdict"], wrong["verdict"]) == ("correct", "incorrect")


@pytest.mark.models
def test_rate_questions(run):
    row = {"context": TEXT, "question": "Where did Mia find the goats?"}
    good, bad = run("rate_questions", {**row, "answer": "in the park"}, {**row, "answer": "Mia"})
    assert 1 >= good["score"] > 0.5 > bad["score"] >= 0


@pytest.mark.models
def test_ask_facts(run):
    (row,) = run("ask_facts", {"subject": "Peru", "predicate": "capital", "object": "Lima"})
    assert row["question"] == "What is the capital of Peru?"
    assert "peru" in row["raw"].lower()


def test_text_level(run):
    (row,) = run("text_level", {"text": TEXT})
    assert row["level"] in ("A1", "A2")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("{oops", "line 1: This is not JSON"),
        ("[1]", "line 1: Each line must be one JSON object"),
        ({"question": "Why?", "answer": "x"}, "“references” must be a list"),
        ({"question": "Why?", "references": ["x"]}, "“answer” is missing"),
        ({"question": "Why?", "references": [], "answer": "x"}, "at least one"),
    ],
)
def test_a_bad_row_is_named(run, row, cause):
    with pytest.raises(CommandError, match=cause):
        run("check_answers", row)
