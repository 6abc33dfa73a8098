"""How a grid of cells holds its facts: under headings, or as subject, predicate, object rows."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from ml.english import facts_headers as english
from ml.english.facts_headers import Heading
from ml.english.facts_kinds import sort_of
from ml.facts.fact import REQUIRED, Fact
from ml.facts.reading.cells import MAX_CELL_LENGTH, answers_of, has_value
from ml.facts.reading.grid import Grid
from ml.schema import InputError

_MAX_ROWS_ABOVE = 12
_MAX_HEADING_LENGTH = 80
_DATED_SORTS = ("event", "work", "thing", "substance", "name")


@dataclass
class Reading:
    facts: Iterator[Fact]
    notes: list[str] = field(default_factory=list)
    # For a table with headings: the column that names things, and all that could.
    subject_column: str = ""
    headings: tuple[str, ...] = ()


def read_grid(grid: Grid, subject_column: str = "") -> Reading:
    grid = [row for row in grid if not all(set(cell) <= set("-:") for cell in row)]
    if not grid:
        raise InputError("This table is empty.")
    if len(grid[0]) < 2:
        raise InputError(
            "This table has only one column. Put commas, semicolons or tabs between the columns."
        )
    top = _top_row(grid)
    notes = [f"Skipped above the table: “{next(filter(None, row))[:60]}”." for row in grid[:top]]
    if places := _triple_places(grid[top]):
        return Reading(_triples(grid[top + 1 :], places), notes)
    if not subject_column and _are_bare_triples(grid[top:]):
        return Reading(_triples(grid[top:], {part: i for i, part in enumerate(REQUIRED)}), notes)
    return _columns(grid[top], grid[top + 1 :], subject_column, notes)


def _top_row(grid: Grid) -> int:
    """The first row that is about as full as the table's; titles and group names are not."""
    filled = [sum(map(bool, row)) for row in grid[:200]]
    usual = sorted(filled)[len(filled) * 3 // 4]
    for place, row in enumerate(grid[:_MAX_ROWS_ABOVE]):
        # The corner cell of a heading row is often empty.
        count = filled[place] + (not row[0])
        is_detail = row[0].endswith(":") and not row[1].endswith(":")
        names = set(filter(None, row))
        if count >= max(2, usual * 0.75) and len(names) > filled[place] / 2 and not is_detail:
            return place
    return 0


def _triple_places(row: list[str]) -> dict[str, int]:
    labels = [Heading.of(cell).label for cell in row]
    places = {
        part: labels.index(label)
        for part, synonyms in english.TRIPLE_HEADINGS.items()
        for label in reversed(synonyms)
        if label in labels
    }
    return places if all(part in places for part in REQUIRED) else {}


def _are_bare_triples(rows: Grid) -> bool:
    """Three columns without headings, of which the middle one reads like a predicate."""
    first = rows[0]
    if sum(map(any, zip(*rows, strict=True))) != 3 or len(first) != 3:
        return False
    middles = [row[1] for row in rows if row[1]]
    if first[1] in middles[1:]:
        return not all(map(_is_figure, middles))
    if Heading.of(first[0]).label == "name" or (sort_of(first[0]) and " " not in first[0]):
        return False
    linking = [
        not _is_figure(middle)
        and (middle[0].islower() or middle.split()[-1] in english.PREPOSITIONS)
        for middle in middles
    ]
    return bool(linking) and linking[0] and sum(linking) >= 0.8 * len(linking)


def _triples(rows: Grid, places: dict[str, int]) -> Iterator[Fact]:
    by_predicate = defaultdict(list)
    for row in rows:
        parts = {part: row[place] for part, place in places.items()}
        if has_value(parts["subject"]) and 0 < len(parts["predicate"]) <= _MAX_HEADING_LENGTH:
            by_predicate[parts["predicate"].casefold()].append(parts)
    for group in by_predicate.values():
        predicate = group[0]["predicate"]
        answers = answers_of(predicate, [parts["object"] for parts in group])
        for parts, objects in zip(group, answers, strict=True):
            for object_ in objects:
                yield Fact.from_row({**parts, "predicate": predicate, "object": object_})


def _columns(headings: list[str], rows: Grid, chosen: str, notes: list[str]) -> Reading:
    if rows and _is_units_row(rows[0], rows[1:]):
        headings = [_with_unit(*pair) for pair in zip(headings, rows[0], strict=True)]
        rows = rows[1:]
    rows = [row for row in rows if row != headings]
    if rows and english.TOTAL.fullmatch(next(filter(None, rows[-1]))):
        notes.append(f"Skipped the last row, “{next(filter(None, rows.pop()))}”.")
    if not rows:
        raise InputError("This table has headings, but no rows below them.")
    columns = list(zip(*rows, strict=True))
    _check_headings(headings, columns)
    subject = _subject_place(headings, columns, chosen)
    names = [name if has_value(name) else "" for name in columns[subject]]
    kind = Heading.of(headings[subject]).label
    asked = [i for i, heading in enumerate(headings) if heading and i != subject]

    unheaded = [i for i, heading in enumerate(headings) if not heading and i != subject]
    counts = {
        "Rows with no name were skipped": names.count(""),
        "Columns with no heading were skipped": sum(any(columns[i]) for i in unheaded),
        f"Cells longer than {MAX_CELL_LENGTH} characters were skipped": sum(
            len(cell) > MAX_CELL_LENGTH for row in rows for cell in row
        ),
    }
    notes += [f"{what}: {count}." for what, count in counts.items() if count]
    facts = (
        Fact(name, headings[place], object_, subject_type=kind)
        for place in asked
        for name, objects in zip(names, answers_of(headings[place], columns[place]), strict=True)
        if name
        for object_ in objects
    )
    return Reading(facts, notes, headings[subject], tuple(filter(None, headings)))


def _is_units_row(row: list[str], below: Grid) -> bool:
    """Text that stands only above figures."""
    units = [place for place, cell in enumerate(row) if cell and has_value(cell)]
    return bool(below and units) and all(
        not _is_figure(row[place]) and _mostly_figures([other[place] for other in below])
        for place in units
    )


def _with_unit(heading: str, unit: str) -> str:
    unit = unit.strip("()[]")
    return f"{heading} ({unit})" if has_value(unit) and not Heading.of(heading).note else heading


def _check_headings(headings: list[str], columns: list[tuple[str, ...]]) -> None:
    for heading, column in zip(headings, columns, strict=True):
        if len(heading) > _MAX_HEADING_LENGTH:
            raise InputError(f"The heading “{heading[:40]}…” is too long. Shorten it.")
        is_year_of_figures = english.is_year(heading) and not any(map(english.is_year, column))
        if heading and (heading in column or (_is_figure(heading) and not is_year_of_figures)):
            raise InputError(
                f"The first row holds “{heading}”, which looks like an answer. Add a row of"
                " headings that say what each column holds, such as Country, Capital."
            )
        if heading and headings.count(heading) > 1:
            raise InputError(f"Two columns have the heading “{heading}”. Rename one of them.")


def _subject_place(headings: list[str], columns: list[tuple[str, ...]], chosen: str) -> int:
    """The first column, unless it holds running numbers or dates."""
    if chosen:
        if chosen not in headings:
            raise InputError(f"This table has no column with the heading “{chosen}”.")
        return headings.index(chosen)
    labels = [Heading.of(heading).label for heading in headings]
    wordy = [
        place
        for place, column in enumerate(columns)
        if any(column)
        and not _mostly_figures(column)
        and not (labels[place] and english.BOOKKEEPING.fullmatch(labels[place]))
    ]
    if not wordy or wordy[0] == 0 or labels[0] == "number":
        return 0
    if all(map(english.is_date, filter(None, columns[0][:200]))):
        # Beside "Event" the year is an answer; beside "Winner" it says which time is meant.
        wordy = [p for p in wordy if labels[p] == "name" or sort_of(labels[p]) in _DATED_SORTS]
    return max(wordy, key=lambda place: len(set(columns[place]) - {""}), default=0)


def _mostly_figures(column: list[str] | tuple[str, ...]) -> bool:
    values = [cell for cell in column[:200] if has_value(cell)]
    return bool(values) and sum(map(_is_figure, values)) >= 0.8 * len(values)


def _is_figure(cell: str) -> bool:
    has_digit = any(character.isdigit() for character in cell)
    wordless = not any(character.isalpha() for character in cell)
    return has_digit and (wordless or english.is_date(cell) or english.amount(cell) is not None)
