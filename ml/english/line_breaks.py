"""What English spelling and grammar say about a break between two lines."""

import re

# Writers do not end a line on one of these; programs that wrap text do.
DANGLING_WORDS = frozenset(
    "a an and as at but by for from his its my of or our than that the their to with your".split()
)
CHAPTER_HEADING = re.compile(
    r"""(?:chapter|part|book|unit|lesson|act|letter|stave)\ (?:the\ )?
    (?:\d{1,3}|(?-i:[IVXLC]{1,7})|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve
    |\w{3,5}teen|(?:twen|thir|for|fif)ty(?:-\w+)?|first|second|third|last)
    (?:[.:]?$|(?:[.:]|\ ?[-–—])?\ ?(?-i:[A-Z“"‘']).{0,80}$)|(?:prologue|epilogue|preface)\.?$""",
    re.I | re.X,
)
_SUFFIXES = frozenset("able age al ed en er ers es est ful ing less ly ment ness ship".split())
_COMPOUND_STARTS = frozenset(
    "self well half non ex long short full high low twenty thirty forty fifty".split()
)
_RARE_ZIPF, _SOLID_ZIPF, _COMMON_ZIPF, _WORD_ZIPF = 1.8, 2.2, 3.1, 3.2


def keeps_hyphen(left: str, right: str) -> bool:
    """Whether `left-right`, broken at the hyphen, is "well-known" and not "inter-national"."""
    from ml.english.frequency import zipf

    left, right = left.lower(), right.lower()
    if right in _SUFFIXES:
        return False
    if left in ("re", "pre") and right[0] == "e":
        return True
    if left in _COMPOUND_STARTS:
        return zipf(left + right) < _COMMON_ZIPF
    if len(left) == 1:
        return left in "etux"
    # A short piece needs to be common to count as a word; a long one is a word if it is known.
    are_words = all(zipf(x) >= (_WORD_ZIPF if len(x) < 7 else _RARE_ZIPF) for x in (left, right))
    return are_words and zipf(left + right) < _SOLID_ZIPF


def join_drop_capital(letter: str, line: str) -> str:
    """The A before "ll" starts a word, and before "man" it is one."""
    from ml.english.frequency import zipf

    rest = line.partition(" ")[0]
    is_a_word = letter[-1] in "AI" and zipf(letter[-1] + rest) < zipf(rest) - 2
    return f"{letter} {line}" if is_a_word else letter + line
