"""What the headings and cells of an English table say. Light enough for a web process."""

import re
from dataclasses import dataclass

from ml.english.facts_lists import word_list, word_set

# The headings of a table of subject, predicate and object rows.
TRIPLE_HEADINGS = {
    "subject": ("subject", "entity", "item", "thing", "name", "head", "s"),
    "predicate": ("predicate", "relation", "relationship", "property", "attribute", "p"),
    "object": ("object", "value", "answer", "tail", "o"),
    "subject_type": ("subject type",),
    "object_type": ("object type",),
}
# Columns that organise a table, and say nothing that a pupil should learn.
BOOKKEEPING = re.compile(
    r"|no|nr|n|num|row|index|(?:\w+ )?id|(?:sl|sr|s|serial|row) (?:no|number)|rank|ref|references?"
    r"|(?:\w+ )?(?:notes?|comments?|remarks?|url|link|image|photo|picture|website|e ?mail)"
    r"|page|unnamed \d+|column ?\d+|last updated|see also"
)
TOTAL = re.compile(r"(?:grand |sub-?)?totals?:?|sum|average|mean", re.I)
NO_VALUE = re.compile(
    r"[-–—?.…]*|n/a|n\.a\.?|(?-i:NA|NaN|nan)|null|unknown|tb[acd]|no data"
    r"|not (?:known|applicable|available)|[-+]?(?-i:inf|Inf|INF)"
    r"|[-+]?infinity|#(?:n/a|name\?|[a-z/0]+!)",
    re.I,
)
ANSWER_HEADINGS = frozenset({"answer", "answers", "correct answer", "key", "a"})
YES, NO = frozenset({"yes", "true", "✓"}), frozenset({"no", "false", "✗"})
# "London, England" is one place, not a list of two.
ONE_PLACE = re.compile(r"place|location|located|address|born|died|headquarters|home|setting|where")
NEVER_NEGATIVE = re.compile(r"\b(?:area|population|length|mass|weight|age|diameter|number)\b")
# Digits in these columns are a label, not an amount.
CODE = re.compile(r"\b(?:code|id|isbn|zip|postcode|phone|telephone|version|year|date)\b")
PREPOSITIONS = word_set(
    """about across after against around as at before between by during for from in into near of
    on over through to under with within"""
)
MONTHS = word_list(
    "January February March April May June July August September October November December"
)

_MONTH = "|".join(f"{month[:3]}(?:{month[3:]}|\\.)?" for month in MONTHS) + r"|Sept\.?"
_ABOUT = r"(?:(?:c|ca|approx)\.? ?|(?:about|around|circa|over|nearly|up to|almost) |[~≈<>] ?)?"
_ERA = r" ?(?:BCE?|AD|CE|B\.C\.|A\.D\.)"
_YEAR = rf"(?:[12]\d{{3}}|\d{{1,5}}{_ERA}|AD \d{{1,4}})"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_IS_YEAR = re.compile(rf"{_ABOUT}{_YEAR}", re.I)
_IS_PERIOD = re.compile(
    rf"{_ABOUT}\d{{1,4}}(?:{_ERA})? ?(?:[-–—]|to) ?(?:\d{{1,4}}{_ERA}|[12]\d{{3}}|present)"
    r"|[12]\d{3} ?[-–] ?\d\d",
    re.I,
)
_IS_DATE = re.compile(
    rf"{_ABOUT}(?:(?:{_DAY} (?:of )?)?(?:{_MONTH})(?: {_DAY})?(?:,? (?:{_YEAR}|\d{{3}}))?"
    rf"|\d{{1,4}}[-/.]\d\d?[-/.]\d{{1,4}}|(?:the )?(?:early |mid[- ]|late )?"
    rf"(?:\d{{3}}0s|\w+(?:st|nd|rd|th) century(?:{_ERA})?)|[\d,.]+ (?:\w+ )?years ago)",
    re.I,
)
_IS_AMOUNT = re.compile(
    rf"{_ABOUT}(?P<number>[-−+]?[$£€¥]?\d[\d,]*(?:\.\d+)?)(?: ?(?:[-–]|to) ?\d[\d,.]*)?"
    r"(?P<unit>%|°? ?[^\s\d]\S{0,14}(?: [^\s\d]\S{0,11}){0,2})?"
)
_SCALES = {"thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
_NOTE = re.compile(r"(.+?) ?[(\[]([^()\[\]]*)[)\]]")
_UNIT_AFTER = re.compile(
    r"(.+?)(?: in |, | ?/ ?| )((?:sq )?[kcm]?m[²³23]?|km/h|mph|[km]?g|°[CF]|%|years|days|hours"
    r"|(?:kilo|centi)?met(?:re|er)s|miles|feet|(?:kilo)?grams|tonnes|millions?|billions?)"
)
_IN_FULL = {
    "avg": "average", "ave": "average", "temp": "temperature", "dist": "distance", "yr": "year",
    "max": "maximum", "govt": "government", "lang": "language", "wt": "weight", "ht": "height",
    "elev": "elevation", "diam": "diameter", "abbr": "abbreviation", "abbrev": "abbreviation",
    "pt": "point", "adj": "adjective", "adv": "adverb", "def": "definition", "qty": "quantity",
    "estd": "established", "approx": "approximate", "pron": "pronunciation",
}  # fmt: skip
_SHORTENED = re.compile(rf"(?<![\w-])({'|'.join(_IN_FULL)})(?:\.|\b)(?![\w-])", re.I)


@dataclass(frozen=True)
class Heading:
    """ "Area (km²)" has the label "area" and the note "km²"."""

    label: str
    note: str
    # The label with the capitals that its words need inside a sentence, as in "GDP per person".
    written: str

    @classmethod
    def of(cls, text: str) -> "Heading":
        text = re.sub(r"\(s\)", "", text.strip().rstrip(":*?"))
        if " " not in text:
            text = re.sub(r"(?:(?<=[a-z]{2})|(?<=[a-z][A-Z][a-z]))(?=[A-Z][a-z])", " ", text)
        text, note = text.replace("_", " "), ""
        parts = _NOTE.fullmatch(text) or _UNIT_AFTER.fullmatch(text)
        if parts and not parts[1].lower().endswith((" of", " in", " per")):
            text, note = parts[1], parts[2].removeprefix("in ")
        text = re.sub(r"^(?:no\.?|num\.?|#) of ", "number of ", text, flags=re.I)
        text = re.sub(r"(?<=\w )no\.?$", "number", text, flags=re.I)
        text = _SHORTENED.sub(lambda m: _IN_FULL[m[1].lower()], text.replace("&", "and"))
        shouted = text.isupper() and len(text) > 3
        words = [w if not shouted and w[1:] != w[1:].lower() else w.lower() for w in text.split()]
        written = " ".join(words)
        return cls(" ".join(re.findall(r"[^\W_]+", written.lower())), note.strip(), written)


def is_plural_heading(text: str) -> bool:
    head = re.split(r" (?:of|in|for|from|spoken|used)\b", Heading.of(text).label)[0]
    return "(s)" in text or bool(re.search(r"[^sui]s$|children$", head))


def is_year(value: str) -> bool:
    return bool(_IS_YEAR.fullmatch(value))


def is_period(value: str) -> bool:
    return bool(_IS_PERIOD.fullmatch(value))


def is_date(value: str) -> bool:
    return is_year(value) or is_period(value) or bool(_IS_DATE.fullmatch(value))


def amount(value: str) -> tuple[float, str] | None:
    """The number and the unit of "6,650 km" or "about 3 million"; None for anything else."""
    match = _IS_AMOUNT.fullmatch(value)
    if not match:
        return None
    number = float(re.sub(r"[^-\d.]", "", match["number"].replace("−", "-")))
    unit = (match["unit"] or "").strip()
    scale, _, rest = unit.partition(" ")
    if re.match(r"[A-Z][a-z]{3}|(?:st|nd|rd|th)\b", unit) and not _IS_DATE.fullmatch(value):
        return None  # "12 Angry Men", "3rd"
    return (number * _SCALES[scale], rest) if scale in _SCALES else (number, unit)
