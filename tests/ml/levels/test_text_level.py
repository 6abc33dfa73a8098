import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml.levels.scale import LEVELS
from ml.levels.text_level import text_level

BEGINNER = (
    "My name is Mia. I am nine. I live in a small house with my mum and dad. We have a black cat. "
    "I walk to school with my friend. We don't like rain. After school we play in the park."
)
MIDDLE = (
    "Last summer I decided to learn to sail, although I had never been on a boat before. The "
    "first lesson was difficult because the wind kept changing, and I fell in twice. My teacher "
    "explained that everyone makes mistakes at the beginning. By August I'd improved so much "
    "that I was allowed to take my brother across the lake."
)
ADVANCED = (
    "The commission's findings, ostensibly an impartial appraisal of the scheme, have been widely "
    "construed as a rebuke to ministers whose complacency exacerbated an already precarious "
    "situation. Although the report scrupulously refrains from apportioning blame, its meticulous "
    "chronology of neglected warnings renders any explicit condemnation superfluous."
)


@pytest.mark.parametrize(
    ("text", "levels"), [(BEGINNER, ["A1"]), (MIDDLE, ["B1", "B2"]), (ADVANCED, ["C1", "C2"])]
)
def test_the_whole_scale_is_used(text, levels):
    assert text_level(text).level in levels


def test_length_changes_the_minutes_and_not_the_level():
    page, book = text_level(MIDDLE), text_level("\n".join([MIDDLE] * 5000))
    assert book.score == pytest.approx(page.score, abs=0.3)
    assert page.minutes == 1
    assert book.minutes > 1500


def test_lost_apostrophes_change_nothing():
    assert text_level(MIDDLE.replace("'", "")).score == text_level(MIDDLE).score


def test_names_are_not_hard_words():
    found = text_level(BEGINNER.replace("Mia", "Oluwaseun") + " See www.zebrafish.org now.")
    assert found.level == "A1"
    assert not {"oluwaseun", "zebrafish"} & {word.lower() for word in found.hardest_words}


def test_hardest_words_come_from_the_text_once_each():
    words = text_level(f"{MIDDLE} A trellis fell, and then two more trellises.").hardest_words
    assert words[0].startswith("trellis")
    assert sum(word.startswith("trellis") for word in words) == 1


@given(st.text(max_size=200))
@settings(derandomize=True, deadline=None, max_examples=60)
def test_any_text_gets_a_level(text):
    assert text_level(text).level in LEVELS


def test_the_web_process_loads_no_model_library():
    script = """
import sys
from ml.levels import difficulty, rating, text_level
from ml.words.lookup import meaning
text_level.text_level("The cats slept."), meaning("slept", "The cats slept.")
print(*{"spacy", "torch", "ctranslate2"} & set(sys.modules))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert done.stdout.strip() == b""
