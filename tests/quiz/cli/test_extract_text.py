import pytest
from django.core.management import CommandError, call_command

from tests.ml.reading.samples import PARAGRAPHS
from tests.ml.reading.test_files import BOOK


@pytest.fixture
def book(tmp_path):
    path = tmp_path / "book.txt"
    path.write_text(BOOK, "utf-16")
    return path


def test_it_prints_the_chosen_parts(book, capsys):
    call_command("extract_text", book, "--parts", "3")
    assert capsys.readouterr().out == f"CHAPTER THREE\n\n{PARAGRAPHS[2]}\n"


def test_it_lists_the_parts(book, capsys):
    call_command("extract_text", book, "--list")
    assert capsys.readouterr().out.splitlines()[1] == "2\t32 words\tChapter II. Bread"


def test_a_refusal_is_a_plain_error(book):
    with pytest.raises(CommandError, match="no chapter 9"):
        call_command("extract_text", book, "--parts", "9")
