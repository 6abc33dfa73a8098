"""Raised figures: a footnote's mark is dropped, and the power in 5 km² or 10³ is kept."""

import re

MARK = re.compile(r"[\[(]?(?:\d{1,3}(?:[,–-] ?\d{1,3})*|[*†‡§]{1,3})[\])]?|\[[^\]]{1,30}\]")
_TAKES_A_POWER = re.compile(r"(?:(?<![^\W\d])(?:[kcm]?m|ft|mi|mc|[b-z])|(?<![\d,.])\d\d?)$")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def raised(before: str, text: str) -> str:
    """What to write for `text`, which is set above the line after `before`."""
    if text.isdigit() and _TAKES_A_POWER.search(before[-8:]):
        return text.translate(_RAISED)
    return "" if MARK.fullmatch(text.strip()) else text
