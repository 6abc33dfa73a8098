import pytest

from tests.ml.reading.samples import read_here

SRT = """1
00:00:01,000 --> 00:00:03,000
[door opens]

2
00:00:03,100 --> 00:00:05,000
{\\an8}<i>Zoë opened the café
in the spring of</i>

3
00:00:05,100 --> 00:00:06,000
2019.

4
00:00:06,100 --> 00:00:08,000
- Did anyone come?
- (SIGHS) Nobody.

5
00:00:20 --> 00:00:22.5 X1:40
Then the summer came (at last).
"""
VTT = """WEBVTT

NOTE not spoken

opening
00:01.000 --> 00:03.000 align:left
<v Zoë>Fish &amp; chips

00:03.000 --> 00:04.000
<v Zoë>are ready.

NOTE nor this

00:04.000 --> 00:05.000
<v Tom>Thank you.</v>
"""
SCROLLING = """WEBVTT

00:00:00.000 --> 00:00:02.000
\x20
today<00:00:00.500><c> we</c><00:00:01.000><c> bake</c>

00:00:02.000 --> 00:00:02.010
today we bake
\x20

00:00:02.010 --> 00:00:04.000
today we bake
some<00:00:03.000><c> bread</c>
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_srt_gives_the_spoken_sentences(encoding, line_end):
    assert read_here(SRT.replace("\n", line_end).encode(encoding), "Film.SRT").text == (
        "Zoë opened the café in the spring of 2019.\n\nDid anyone come?\n\nNobody.\n\n"
        "Then the summer came (at last)."
    )


def test_vtt_names_each_new_voice():
    text = read_here(VTT.encode(), "talk.vtt").text
    assert text == "Zoë: Fish & chips are ready.\n\nTom: Thank you."


def test_scrolling_captions_are_not_repeated():
    assert read_here(SCROLLING.encode(), "auto.vtt").text == "today we bake some bread"
