"""Tables of English number words, units and calendar names."""


def _numbered(names: str, start: int) -> dict[str, int]:
    return {name: value for value, name in enumerate(names.split(), start)}


_TENS = _numbered("twenty thirty forty fifty sixty seventy eighty ninety", 2)
SMALL_NUMBERS = _numbered(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen",
    0,
) | {word: 10 * tens for word, tens in _TENS.items()}
ORDINALS = _numbered(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth "
    "thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth",
    1,
) | {word[:-1] + "ieth": 10 * tens for word, tens in _TENS.items()}
SCALES = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 1e3,
    "k": 1e3,
    "million": 1e6,
    "billion": 1e9,
    "bn": 1e9,
    "trillion": 1e12,
}
FRACTIONS = {"half": 2} | {
    name + plural: parts
    for name, parts in {"third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "tenth": 10}.items()
    for plural in ("", "s")
}
MONTHS = _numbered(
    "january february march april may june july august september october november december", 1
)
WEEKDAYS = _numbered("monday tuesday wednesday thursday friday saturday sunday", 1)
CURRENCIES = {"dollars", "pounds", "euros", "yen"}
# Words that are a whole quantity: (value, dimension, size of its unit).
NAMED_QUANTITIES = {
    "once": (1, "times", 1),
    "twice": (2, "times", 1),
    "noon": (12, "pm", 1),
    "midday": (12, "pm", 1),
    "midnight": (12, "am", 1),
}

_UNIT_TABLE: dict[str, dict[str, float]] = {
    "time": {
        "second sec": 1,
        "minute min": 60,
        "hour hr h": 3600,
        "day night": 86_400,
        "week": 604_800,
        "fortnight": 1_209_600,
        "month": 2_629_800,
        "year yr": 31_557_600,
        "decade": 315_576_000,
        "century centuries": 3_155_760_000,
    },
    "length": {
        "millimetre millimeter mm": 0.001,
        "centimetre centimeter cm": 0.01,
        "metre meter m": 1,
        "kilometre kilometer km": 1000,
        "inch inches": 0.0254,
        "foot feet ft": 0.3048,
        "yard": 0.9144,
        "mile mph": 1609.344,
    },
    "mass": {
        "milligram mg": 0.001,
        "gram gramme g": 1,
        "kilogram kilogramme kilo kg": 1000,
        "tonne ton": 1e6,
        "lb": 453.59,
        "ounce oz": 28.35,
    },
    "volume": {"millilitre milliliter ml": 0.001, "litre liter l": 1, "gallon": 3.785},
    "share": {"% percent": 0.01},
    "times": {"time": 1},
    "dollars": {"$ dollar usd buck": 1, "cent": 0.01},
    "pounds": {"£ pound gbp quid": 1, "pence p": 0.01},
    "euros": {"€ euro eur": 1},
    "yen": {"¥ yen": 1},
    "celsius": {"celsius centigrade c": 1},
    "fahrenheit": {"fahrenheit f": 1},
}
UNITS = {
    name + plural: (dimension, size)
    for dimension, units in _UNIT_TABLE.items()
    for names, size in units.items()
    for name in names.split()
    for plural in (("", "s") if len(name) > 1 else ("",))
}
