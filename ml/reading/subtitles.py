"""SRT and WebVTT: the words that are spoken, as sentences.

Subtitle libraries drop cues whose time codes are loosely written and read WebVTT's notes as
speech. Only the arrow matters here, so the cues are found by it.
"""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass

from ml.reading.chapters import Block, divide
from ml.reading.document import Document
from ml.text.clean import decode
from ml.text.joining import ends_sentence, is_labelled

_TIME = r"((?:\d{1,3}:)?\d\d?:\d\d?)(?:[.,:]\d{1,3})?"
TIMING = re.compile(rf"^[ \t]*{_TIME}[ \t]*-->[ \t]*{_TIME}.*$", re.M)
_VOICE = re.compile(r"<v(?:\.[\w.]+)? ([^<>]+)>")
_MARKUP = re.compile(r"</?[a-zA-Z\d][^<>]*>|\{\\[^{}]*\}")
# Brackets around a whole line, or around capitals, describe a sound. Others are speech.
_SOUND = re.compile(r"\[[^\[\]]*\]|^\([^()]*\)|(?<=^- )\([^()]*\)|\([A-Z\s]+\)|[♪♫]", re.M)
_NEW_SPEAKER = re.compile(r"(?:[-–—]|>>) ?(?=\D)")
_PAUSE_SECONDS = 3
_PARAGRAPH_WORDS = 120


@dataclass(frozen=True)
class _Cue:
    start: int
    end: int
    lines: list[str]


def read_subtitles(data: bytes) -> Document:
    paragraphs: list[list[str]] = []
    previous, words = _Cue(0, 0, []), 0
    for cue in _cues("\n".join(decode(data).replace("\r\r\n", "\n").splitlines())):
        paused = cue.start - previous.end >= _PAUSE_SECONDS
        for line in _new_lines(cue, previous):
            last = paragraphs[-1][-1] if paragraphs else ""
            dash = _NEW_SPEAKER.match(line)
            new_turn = dash or is_labelled(f"{line} ")
            can_end = ends_sentence(last) and not last.endswith(":")
            runs_long = words > _PARAGRAPH_WORDS * (1 if can_end else 3)
            if not paragraphs or new_turn or runs_long or (paused and not line[0].islower()):
                paragraphs.append([])
                words = 0
            paragraphs[-1].append(line[dash.end() :] if dash else line)
            words, paused = words + len(line.split()), False
        previous = cue
    return divide([Block(re.sub(r"\.\.\. \.\.\. ?", " ", " ".join(each))) for each in paragraphs])


def _cues(source: str) -> Iterator[_Cue]:
    pieces = TIMING.split(source)[1:]
    speaker = ""
    for start, end, body in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        # The next cue's number, and any note, come after a blank line.
        text = re.sub(r"\n\d+ *\n$", "", re.split(r"(?<=\S)[ \t]*\n[ \t]*\n|^\n\n", body)[0])
        voices = _VOICE.findall(text)
        if voices == [speaker]:
            text = _VOICE.sub("", text)
        speaker = voices[-1] if voices else speaker
        text = _SOUND.sub("", html.unescape(_MARKUP.sub("", _VOICE.sub(r"\1: ", text))))
        lines = [" ".join(line.split()) for line in text.replace("\\N", "\n").split("\n")]
        yield _Cue(_seconds(start), _seconds(end), [x for x in lines if re.search(r"\w", x)])


def _new_lines(cue: _Cue, previous: _Cue) -> list[str]:
    """Automatic captions scroll: each cue repeats the last line of the one before."""
    scrolls = cue.lines[:1] == previous.lines[-1:] and cue.start <= previous.end
    return cue.lines[1:] if scrolls else cue.lines


def _seconds(time: str) -> int:
    return sum(int(part) * 60**place for place, part in enumerate(reversed(time.split(":"))))
