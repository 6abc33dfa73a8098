import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml.schema import InputError
from ml.text.clean import clean_text, decode

quick = settings(derandomize=True, max_examples=60, deadline=None)

SENTENCES = [
    "Zoë opened a small café near the harbour in the spring of 2019.",
    "Nobody came during the first week, and she began to worry about the rent.",
    "A well-known cook from Lisbon tasted her bread and wrote about it in a newspaper.",
    "“It costs only £3,” he told his readers, who didn’t believe him at first.",
    "By the end of the summer there was a queue that went all the way to the lighthouse.",
    "She now employs four people – two of them are her cousins – and closes on Mondays.",
    "I asked her whether she would ever move to a bigger town.",
]
PROSE = f"{' '.join(SENTENCES[:3])}\n\n{' '.join(SENTENCES[3:])}"
POEM = """The tide goes out and leaves the sand
As smooth as any open hand,
And all the boats lie on their sides
To wait for kinder, higher tides.

The gulls come down to walk and stare
At crabs that were not lately there."""
FREE_VERSE = """my grandmother kept bees
behind the shed where nothing else would grow
she spoke to them
every morning
and they never once answered
so she stayed"""
LOWER_CASE_RHYME = """I have a cat who likes to sleep,
she curls up in a little heap,
and when the sun has gone away,
she wakes and wants to come and play."""
DIALOGUE = """Tom: Have you seen my keys anywhere in the kitchen or in the living room today?
Ann: no
Tom: I was sure that I had left them on the table next to the bowl of apples
Mrs Lee: They are in the door, where you always leave them."""
SENTENCE_A_LINE = "\n".join(SENTENCES)
LIST = "You will need:\n- two eggs\n- a cup of flour and a little salt\n1. Mix them\n2. Wait"
LETTER = f"Dear Sam,\nthanks for your letter. {SENTENCES[0]}\nBest wishes,\nMaya"


def wrap(text, width, **options):
    return "\n".join(textwrap.fill(line, width, **options) for line in text.split("\n"))


@quick
@given(
    order=st.permutations(SENTENCES),
    cut=st.integers(2, 5),
    width=st.integers(20, 160),
    line_end=st.sampled_from(["\n", "\r\n", "\r", " \n", "\r\r\n"]),
    indent=st.sampled_from(["", "    ", "\t"]),
)
def test_wrapping_at_any_width_is_undone(order, cut, width, line_end, indent):
    text = f"{' '.join(order[:cut])}\n\n{' '.join(order[cut:])}"
    wrapped = textwrap.indent(wrap(text, width), indent).replace("\n", line_end)
    assert clean_text(wrapped) == text


@pytest.mark.parametrize(
    "text", [POEM, FREE_VERSE, LOWER_CASE_RHYME, DIALOGUE, SENTENCE_A_LINE, LIST, LETTER, PROSE]
)
def test_lines_that_a_writer_chose_are_kept(text):
    assert clean_text(text) == text


@pytest.mark.parametrize("kept", [POEM, FREE_VERSE, LIST])
@pytest.mark.parametrize("width", [40, 72])
def test_verse_and_lists_are_kept_inside_wrapped_prose(kept, width):
    wrapped = wrap(PROSE, width)
    assert clean_text(f"{wrapped}\n\n{kept}\n\n{wrapped}") == f"{PROSE}\n\n{kept}\n\n{PROSE}"


@pytest.mark.parametrize("width", [30, 45, 60])
def test_a_wrapped_dialogue_has_a_line_for_each_turn(width):
    assert clean_text(wrap(DIALOGUE, width)) == DIALOGUE


def test_an_indent_starts_a_paragraph():
    text = PROSE.replace("\n\n", "\n")
    for width in range(30, 90):
        assert clean_text(wrap(text, width, initial_indent="   ")) == text


def test_a_heading_stays_apart_from_wrapped_prose():
    assert clean_text(f"The café\n{wrap(PROSE, 60)}") == f"The café\n{PROSE}"


def test_a_blank_line_after_every_wrapped_line_is_undone():
    text = " ".join(SENTENCES)
    assert clean_text(wrap(text, 70).replace("\n", "\n\n")) == text


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("inter-\nnational", "international"),
        ("pro-\ngramming", "programming"),
        ("car-\npet", "carpet"),
        ("well-\nknown", "well-known"),
        ("twenty-\nfive", "twenty-five"),
        ("long-\nterm", "long-term"),
        ("solar-\npowered", "solar-powered"),
        ("re-\nelection", "re-election"),
        ("mother-in-\nlaw", "mother-in-law"),
        ("mother-\nin-law", "mother-in-law"),
        ("anti-\nAmerican", "anti-American"),
        ("12-\nyear", "12-year"),
        ("pre-\nand post-war", "pre- and post-war"),
        ("light\u00ad\nhouse", "lighthouse"),
        ("strange story—\nor not", "strange story—or not"),
    ],
)
def test_a_word_broken_over_two_lines_is_rejoined(broken, whole):
    frame = "Everyone in the village had already heard about the {} and talked of little else."
    assert clean_text(frame.format(broken)) == frame.format(whole)


def test_a_broken_word_is_spelt_as_elsewhere_in_the_text():
    text = (
        "We sent an e-mail to the co-operative in May, and the people at the co-\noperative agreed."
    )
    assert clean_text(text) == text.replace("\n", "")


@pytest.mark.parametrize(
    ("raw", "clean"),
    [
        ("\ufeffIt\u00a0is  ﬁne\u200b.\x00", "It is fine."),
        ("cafe\u0301 and cafÃ©, didnâ€™t", "café and café, didn’t"),
        ("har\u00adbour", "harbour"),
        ("a <b> &amp; c", "a <b> &amp; c"),
        ("One.\n\n \n\n\fTwo.", "One.\n\nTwo."),
        (" \n ", ""),
    ],
)
def test_characters_are_repaired(raw, clean):
    assert clean_text(raw) == clean


@quick
@given(st.lists(st.sampled_from([*PROSE.split(), *["\n"] * 15, "\n\n", "-", "Tom:"]), max_size=80))
def test_no_letter_is_lost_or_moved(words):
    raw = " ".join(words)
    assert list(filter(str.isalnum, clean_text(raw))) == list(filter(str.isalnum, raw))


@quick
@given(st.text())
def test_any_string_gives_tidy_text_that_can_be_stored(raw):
    text = clean_text(raw)
    assert text == text.strip()
    assert not any(mess in text for mess in ("\r", "\0", "\n\n\n"))
    assert text.encode().decode() == text


@pytest.mark.parametrize("text", [wrap(PROSE, 50), wrap(DIALOGUE, 40), POEM, LETTER])
def test_cleaning_twice_changes_nothing(text):
    assert clean_text(clean_text(text)) == clean_text(text)


@quick
@given(
    sentences=st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=12),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]),
)
def test_every_common_encoding_gives_the_same_text(sentences, encoding):
    text = "\r\n".join(sentences)
    assert decode(text.encode(encoding)) == text


def test_one_stray_byte_does_not_spoil_a_utf8_file():
    text = f"{PROSE}\n\nHe said “yes”."
    assert clean_text(decode(text.encode() + b"\n\nCaf\xe9")) == f"{text}\n\nCafé"


def test_bytes_that_are_not_text_are_refused():
    with pytest.raises(InputError, match="does not hold plain text"):
        decode(bytes(range(256)) * 7 + b"\x81")
