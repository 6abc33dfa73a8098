"""Reads numbers, measures, times and dates, however they are written."""

import re
from collections.abc import Iterable
from dataclasses import replace

from ml.english.marking_quantity import Quantity
from ml.english.marking_units import (
    CURRENCIES,
    FRACTIONS,
    MONTHS,
    NAMED_QUANTITIES,
    ORDINALS,
    SCALES,
    SMALL_NUMBERS,
    UNITS,
    WEEKDAYS,
)


def _any(names: Iterable[str]) -> str:
    return "(?:" + "|".join(map(re.escape, sorted(names, key=len, reverse=True))) + r")(?![^\W\d])"


_DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,5}(?!\d)|\d{1,3}(?: 000){1,4}|\d{1,18})(?:[.,]\d{1,9})?(?!\d)"
_ONES = _any(word for word, value in (SMALL_NUMBERS | ORDINALS).items() if 0 < value < 10)
_TENS = _any(word for word, value in SMALL_NUMBERS.items() if value >= 20)
_BELOW_100 = rf"(?:{_TENS}[ -]{_ONES}|{_any(SMALL_NUMBERS)})"
_SCALE = _any(SCALES)
_WHOLE = (
    rf"(?:(?:{_DIGITS}|{_BELOW_100}(?: point {_ONES})?|half an?\b|a couple of\b"
    rf"|an?(?= {_SCALE})|(?={_SCALE}))"
    rf"(?: and a half)?(?:[ -]?{_SCALE}(?:(?: and)? {_BELOW_100})?){{0,5}})"
)
_UNIT = rf"(?:(?:°|degrees?\b) ?)?(?:per cent\b|{_any(UNITS)})"
_HOUR = rf"(?:\d{{1,2}}(?!\d)|{_BELOW_100})"
_HOUR_IN_SECONDS = UNITS["hour"][1]
_HALF_DAY = r" ?(?P<half_day>[ap]\.?m\b\.?|in the (?:morning|afternoon|evening)|at night)"


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w$£€¥])(?:{source})", re.IGNORECASE | re.ASCII)


_TIMES = [
    _pattern(
        rf"(?:a )?(?P<minutes>half|quarter|{_HOUR}(?= minutes| past))(?: minutes)? "
        rf"(?P<side>past|to) (?P<hour>{_HOUR})(?:{_HALF_DAY})?"
    ),
    # "Five to ten" may be a range, but "ten to eight" cannot.
    _pattern(
        rf"(?P<minutes>ten|twenty(?:[ -]five)?) (?P<side>to) (?P<hour>{_ONES})(?! {_SCALE})"
        rf"(?:{_HALF_DAY})?"
    ),
    _pattern(rf"(?P<hour>\d{{1,2}}):(?P<minutes>\d\d)(?:{_HALF_DAY})?"),
    _pattern(
        rf"(?P<hour>{_HOUR})(?:[. -](?P<minutes>\d\d|{_BELOW_100}))?(?: o'? ?clock)?{_HALF_DAY}"
    ),
    _pattern(rf"(?P<hour>{_HOUR}) o'? ?clock"),
    _pattern(
        rf"(?P<hour>{_any(list(SMALL_NUMBERS)[1:13])})[ -](?P<minutes>fifteen|{_TENS}(?:[ -]five)?)"
    ),
]
_SPOKEN_YEAR = _pattern(
    rf"(?P<century>{_any(list(SMALL_NUMBERS)[13:21])})[ -]"
    rf"(?:oh (?P<ones>{_ONES})|(?!{_ONES})(?P<rest>{_BELOW_100}))"
)
_DECADES = {word[:-1] + "ies": value for word, value in SMALL_NUMBERS.items() if value >= 20}
_DECADE = _pattern(rf"(?P<digits>(?:\d\d)?\d0)'?s\b|{_any(_DECADES)}")
_FRACTION = _pattern(
    rf"(?:(?P<whole>\d{{1,9}}) )?(?P<top>\d{{1,3}})/(?P<bottom>[1-9]\d?)(?![\d/])"
    rf"(?: ?(?P<unit>{_UNIT}))?"
    rf"|(?:(?P<count>an?|{_BELOW_100})[ -]|(?=half))(?<!twenty.)"
    rf"(?!(?<=\ba )fourth(?! of))(?P<part>{_any(FRACTIONS)})"
    rf"(?! an? {_SCALE})(?:(?: of)?(?: an?)?[ -](?P<of>{_UNIT}))?"
)
_MEASURE = _pattern(
    rf"(?P<sign>-|minus )?(?P<currency>[$£€¥] ?)?"
    rf"(?:(?P<number>{_WHOLE}|{_any(ORDINALS)})(?P<ordinal>(?<=\d)(?:st|nd|rd|th)\b)?"
    rf"|an?(?= {_any(name for name in UNITS if len(name) > 2 and 'time' not in name)}))"
    rf"(?:[ -]?(?P<unit>{_UNIT})(?P<and_half> and a half)?)?(?P<below> (?:degrees )?below zero)?"
)
_NAME = _pattern(r"[a-z]{3,10}\b")
# After a name, as in "Henry VIII". A lone "I" must end the phrase, or it is the pronoun.
_ROMAN = re.compile(r"(?<=[a-z] )(?:(?=[IVX]{2})X{0,2}(?:IX|IV|V?I{0,3})\b|[IV](?=[.,]|$))")
_YEAR_RANGE = re.compile(r"\b(\d\d)(\d\d) ?[-–] ?(\d\d)(?![\d-])")
_NUMERIC_DATE = re.compile(r"(?<![\d/.-])(\d{1,4})([/.-])(\d{1,2})\2(\d{1,4})(?![\d/-])")
_DAY_AND_MONTH = re.compile(r"(?<![\d/.])(\d{1,2})()/(\d{1,2})()(?![\d/])")


def quantities(text: str) -> list[Quantity]:
    """Every quantity in the text, in order. Where two readings overlap, the longer one wins."""
    readings = [_time(match) for pattern in _TIMES for match in pattern.finditer(text)]
    readings += map(_year, _SPOKEN_YEAR.finditer(text))
    readings += (_roman(match) for match in _ROMAN.finditer(text) if match[0])
    readings += map(_decade, _DECADE.finditer(text))
    readings += map(_fraction, _FRACTION.finditer(text))
    readings += (_measure(match) for match in _MEASURE.finditer(text) if match[0].strip("$£€¥- "))
    readings += filter(None, map(_named, _NAME.finditer(text)))
    found: list[Quantity] = []
    for reading in sorted(readings, key=lambda item: (item.start, -item.end)):
        if found and reading.start < found[-1].end:
            continue
        whole = _compound(found[-1], reading, text) if found else None
        if whole:
            found.pop()
        found.append(whole or reading)
    return found


def _compound(first: Quantity, second: Quantity, text: str) -> Quantity | None:
    """Joins "1 hour 30 minutes", "1 h 30", "two pounds fifty" and "a million and a half"."""
    gap = text[first.end : second.start]
    if (
        first.size == _HOUR_IN_SECONDS
        and gap in ("", " ")
        and re.fullmatch(r"[0-5]\d", second.text)
    ):
        return replace(
            first, text=text[first.start : second.end], value=first.value + second.value / 60
        )
    if gap not in (" ", " and "):
        return None
    if first.dimension == second.dimension and second.amount < first.size > second.size:
        rest = second.amount / first.size
    elif first.dimension in CURRENCIES and gap == " " and not second.dimension:
        rest = second.value / 100
    elif not first.dimension and second.text.lower() == "a half":
        rest = SCALES.get(first.text.split()[-1].lower(), 1) / 2
    else:
        return None
    return replace(first, text=text[first.start : second.end], value=first.value + rest)


def spell_out_dates(text: str, other: str) -> str:
    """Writes 3/5/1990 as "3 May 1990", or as "5 March 1990" if `other` speaks of March."""
    months = {item.value for item in quantities(other) if item.dimension == "month"}

    def in_words(match: re.Match[str]) -> str:
        day, month, year = int(match[1]), int(match[3]), match[4]
        if day > 31:
            day, year = int(year or 0), match[1]
        elif month > 12 or (day in months and month not in months):
            day, month = month, day
        if not (1 <= month <= 12 and 1 <= day <= 31):
            return match[0]
        return f"{day} {list(MONTHS)[month - 1].title()} {year}".strip()

    text = _YEAR_RANGE.sub(r"\1\2 to \1\3", _NUMERIC_DATE.sub(in_words, text))
    return _DAY_AND_MONTH.sub(in_words, text) if months else text


def _number(text: str) -> float:
    text = re.sub(r"(?<=\d)[, ](?=\d{3}(?!\d))", "", text.lower()).replace(",", ".")
    total, current, decimal = 0.0, 0.0, False
    for token in re.findall(r"\d+(?:\.\d+)?|[a-z]+", text):
        if token in SCALES:
            current = (current or 1) * SCALES[token]
            if SCALES[token] >= 1000:
                total, current = total + current, 0
        elif token == "point":
            decimal = True
        elif token in ("half", "couple"):
            current += 0.5 if token == "half" else 2
        elif token not in ("a", "an", "and", "of"):
            value = float((SMALL_NUMBERS | ORDINALS).get(token, token))
            current += value / 10 if decimal else value
    return total + current


def _unit(name: str) -> tuple[str, float]:
    return UNITS[re.sub(r"°|degrees?|\s", "", name.lower())]


def _measure(match: re.Match[str]) -> Quantity:
    value = _number(match["number"] or "1") + (0.5 if match["and_half"] else 0)
    if match["sign"] or match["below"]:
        value = -value
    unit = match["currency"] or match["unit"]
    if match["currency"] and (match["unit"] or "").lower() == "m":
        value *= 1e6
    if not unit or match["ordinal"] or (match["number"] or "").lower() in ORDINALS:
        # "The 19th century" is no length of time.
        end = match.end("ordinal") if match["ordinal"] else match.end("number")
        text = match.string[match.start() : end] if unit else match[0]
        return Quantity(text, match.start(), value)
    return Quantity(match[0], match.start(), value, *_unit(unit))


def _fraction(match: re.Match[str]) -> Quantity:
    if match["top"]:
        value = int(match["whole"] or 0) + int(match["top"]) / int(match["bottom"])
    else:
        value = (_number(match["count"] or "") or 1) / FRACTIONS[match["part"].lower()]
    unit = match["unit"] or match["of"]
    return Quantity(match[0], match.start(), value, *(_unit(unit) if unit else ("", 1)))


def _time(match: re.Match[str]) -> Quantity:
    parts = {name: text.lower() for name, text in match.groupdict("").items()}
    hour, said = _number(parts["hour"]), parts.get("minutes", "")
    minutes = {"half": 30, "quarter": 15}.get(said) or _number(said)
    if parts.get("side") == "to":
        hour, minutes = hour - 1, 60 - minutes
    half_day = parts.get("half_day", "")
    if hour > 12 or re.search("^p|afternoon|evening|night", half_day):
        dimension = "pm"
    else:
        dimension = "am" if half_day or parts["hour"].startswith("0") else "clock"
    return Quantity(match[0], match.start(), (hour % 12 or 12) + minutes / 100, dimension)


def _year(match: re.Match[str]) -> Quantity:
    value = _number(match["century"]) * 100 + _number(match["ones"] or match["rest"])
    return Quantity(match[0], match.start(), value)


def _roman(match: re.Match[str]) -> Quantity:
    values = {"IX": 9, "IV": 4, "X": 10, "V": 5, "I": 1}
    value = sum(values[part] for part in re.findall("|".join(values), match[0]))
    return Quantity(match[0], match.start(), value)


def _decade(match: re.Match[str]) -> Quantity:
    value = int(match["digits"] or _DECADES[match[0].lower()])
    return Quantity(match[0], match.start(), value, "decade")


def _named(match: re.Match[str]) -> Quantity | None:
    word, text = match[0].lower(), match.string
    if word in NAMED_QUANTITIES:
        return Quantity(match[0], match.start(), *NAMED_QUANTITIES[word])
    before, after = text[max(0, match.start() - 8) : match.start()], text[match.end() :][:4]
    by_a_date = re.search(r"(?:\d(?:st|nd|rd|th)?|\b(?:of|in|on|every)) $", before.lower())
    in_a_date = bool(by_a_date or re.match(r"\.? \d", after) or text.strip(" .") == match[0])
    for dimension, names in (("month", MONTHS), ("weekday", WEEKDAYS)):
        for name, value in names.items():
            if word in (name, name + "s"):
                sure = name not in ("may", "march") or in_a_date
            else:
                # "In sun" is not "in Sunday".
                short = word in (name[:3], "sept" * (value == 9), "tues" * (value == 2))
                sure = short and name.startswith(word) and in_a_date and word not in ("sun", "sat")
            if sure:
                return Quantity(match[0], match.start(), value, dimension)
    return None
