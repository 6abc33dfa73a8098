"""From what a cell holds to the answers that it gives."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

import ftfy

from ml.english import facts_headers as english
from ml.english.facts_headers import Heading

MAX_CELL_LENGTH = 300
_MAX_LISTED_WORDS = 5

_REPAIRS = ftfy.TextFixerConfig(unescape_html=True, explain=False)
_MARKUP = re.compile(
    r"</?(?:a|b|i|u|p|em|strong|span|div|br|sup|sub)\b[^<>]*>|\*\*|`|[\u00ad\u200b\ufeff]"
    r"|(?<=\S)\[(?:\d{1,3}|[a-z]|note \d+|citation needed)\]"
)
_LINK = re.compile(r"\[([^\[\]]+)\]\(https?://[^()]*\)")
_PLAIN = re.compile(r"[-\w .,'()/%]*", re.A)
_ISO_DATE = re.compile(r"(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)(?:[T ]00:00(?::00)?)?Z?")
_ENGLISH_NUMBER = re.compile(r"-?(?:[1-9]\d{0,2}(?:[, ]\d{3})+|[1-9]\d*|0)(?:\.\d+)?")
_CONTINENTAL_NUMBER = re.compile(r"-?(?:[1-9]\d{0,2}(?:[. ]\d{3})+|[1-9]\d*|0)(?:,\d+)?")
_EXPONENT = re.compile(r"-?\d(?:\.\d+)?[eE][-+]?(?:0?\d|1[0-5])")


def clean_cell(cell: str) -> str:
    if len(cell) > 4 * MAX_CELL_LENGTH:
        return cell[: 4 * MAX_CELL_LENGTH]  # Too long to be used, so not worth repairing.
    if not _PLAIN.fullmatch(cell):
        cell = ftfy.fix_text(_MARKUP.sub("", _LINK.sub(r"\1", cell)), _REPAIRS)
    return " ".join(cell.split())


def spoken_date(year: int, month: int, day: int) -> str:
    return f"{day} {english.MONTHS[month - 1]} {year}"


def has_value(cell: str) -> bool:
    return len(cell) <= MAX_CELL_LENGTH and not english.NO_VALUE.fullmatch(cell)


def answers_of(heading: str, cells: Sequence[str]) -> list[list[str]]:
    """The answers in each cell of a column: none if it is empty, several if it is a list."""
    label = Heading.of(heading).label
    cells = [_spoken(cell) if has_value(cell) else "" for cell in cells]
    if english.NEVER_NEGATIVE.search(label):
        cells = ["" if re.fullmatch(r"-\d+", cell) else cell for cell in cells]  # -1: not known
    cells = _numbers_alike(cells, grouped=not english.CODE.search(label))
    lists = [_items(cell) for cell in cells]
    if not _holds_lists(heading, lists):
        lists = [[cell] if cell else [] for cell in cells]
    return _spelled_alike([_capitalised_alike(items) for items in lists])


def _spoken(cell: str) -> str:
    if date := _ISO_DATE.fullmatch(cell):
        return spoken_date(*map(int, date.groups()))
    return f"{Decimal(cell).normalize():f}" if _EXPONENT.fullmatch(cell) else cell


def _numbers_alike(cells: list[str], grouped: bool) -> list[str]:
    """Write 1246700, 1.246.700 and 1 246 700 as 1,246,700. A column of 1.234s stays as it is."""
    plain = {cell for cell in cells if _ENGLISH_NUMBER.fullmatch(cell)}
    continental = {cell for cell in cells if _CONTINENTAL_NUMBER.fullmatch(cell)}
    if continental - plain and not plain - continental:
        digits = {cell: re.sub("[. ]", "", cell).replace(",", ".") for cell in continental}
    else:
        digits = {cell: re.sub("[, ]", "", cell) for cell in plain}
    numbers = {cell: Decimal(re.sub(r"\.0{1,2}$", "", text)) for cell, text in digits.items()}
    # A column that stays under 10,000 may hold years.
    style = ",f" if grouped and any(abs(number) >= 10_000 for number in numbers.values()) else "f"
    return [format(numbers[cell], style) if cell in numbers else cell for cell in cells]


def _items(cell: str) -> list[str]:
    if not cell:
        return []
    if english.is_date(cell) or "(" in cell:
        return [cell]
    items = re.split(r" ?[;|] ?| / |, (?:and |or )?|(?<=[^\W\d]{2}),(?=[^\W\d])", cell)
    if len(items) > 1:
        items[-1:] = items[-1].split(" and ") if cell.count(" and ") == 1 else items[-1:]
    items = [item for item in items if item]
    return items if all(len(item.split()) <= _MAX_LISTED_WORDS for item in items) else [cell]


def _holds_lists(heading: str, lists: list[list[str]]) -> bool:
    """Commas make a list under a plural heading, or when the items also stand alone."""
    if english.ONE_PLACE.search(heading.lower()):
        return False
    alone = {items[0].casefold() for items in lists if len(items) == 1}
    several = [items for items in lists if len(items) > 1]
    known = sum(any(item.casefold() in alone for item in items) for items in several)
    return english.is_plural_heading(heading) or known >= len(several) / 2


def _capitalised_alike(items: list[str]) -> list[str]:
    """In "Grass, leaves" the capital belongs to the cell, and would mark one option out."""
    if len(items) < 2 or not items[0][0].isupper():
        return items
    return [item.capitalize() if item.islower() else item for item in items]


def _spelled_alike(lists: list[list[str]]) -> list[list[str]]:
    """ "EUROPE" and "Europe." take the column's usual spelling, so that neither is a wrong option.

    Short values are left alone: Co is not CO.
    """

    def likeness(item: str) -> str:
        folded = unicodedata.normalize("NFKC", item).casefold().rstrip(".")
        return folded if len(folded) > 3 else item

    usual: dict[str, str] = {}
    for item, _ in Counter(item for items in lists for item in items).most_common():
        usual.setdefault(likeness(item), item)
    return [list(dict.fromkeys(usual[likeness(item)] for item in items)) for items in lists]
