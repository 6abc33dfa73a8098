"""Possible wrong options for a key: from the text, from near numbers and dates, and from T5."""

import re
from collections.abc import Iterator, Sequence

from ml.english import questions as grammar
from ml.english.words import NUMBER_WORDS, content_words, repeats_a_word, share_within, words_of
from ml.questions import generator
from ml.questions.candidates import candidates
from ml.questions.draft import Draft
from ml.questions.faults import Wording, is_garbled
from ml.questions.passage import Passages

MOST_FOR_A_KEY = 7
_NAME_KINDS = ("PERSON", "GPE", "LOC", "NORP", "LANGUAGE", "ORG")
_NAME_REACH = 12


def possible_options(passages: Passages, drafts: Sequence[Draft]) -> list[list[str]]:
    """For each draft, options of its key's own form, none of them the key under another name."""
    pools = []
    for draft, written in zip(drafts, generator.wrong_options(passages, drafts), strict=True):
        wording = Wording(passages, draft.sentence)
        pool: list[str] = []
        for option in (*_names(passages, draft), *near_values(draft.answer), *written):
            option = grammar.styled_like(option, draft.answer)
            is_new = not any(is_same(option, other) for other in (draft.answer, *pool))
            if is_new and _fits(option, draft) and wording.allows(option):
                pool.append(option)
        pools.append(pool[:MOST_FOR_A_KEY])
    return pools


def is_same(first: str, second: str) -> bool:
    """Whether one says all that the other does, as "Anita Rao" does for "Ms Rao"."""
    ours, theirs = content_words(first), content_words(second)
    return ours <= theirs or theirs <= ours


def near_values(key: str) -> list[str]:
    """The key with its weekday, month or only number changed."""
    for cycle in (grammar.WEEKDAYS, grammar.MONTHS):
        found = [name for name in cycle if re.search(rf"\b{name}s?\b", key)]
        if len(found) == 1 and not grammar.NUMBER.search(key):
            return [key.replace(found[0], other) for other in _around(cycle, found[0], key)]
    numbers = list(grammar.NUMBER.finditer(key))
    if len(numbers) != 1 or re.search(r"\d[:a-z]|\w-|-\w", key):
        return []
    before, after = key[: numbers[0].start()], key[numbers[0].end() :]
    return [f"{before}{number}{after}" for number in _near_numbers(numbers[0][0], key)]


def _around(values: Sequence[str], value: str, key: str) -> list[str]:
    """Three neighbours. The key's rank among them varies, or the middle would be a safe bet."""
    place = values.index(value)
    first = min(max(0, place - sum(key.encode()) % 4), len(values) - 4)
    return [other for other in values[first : first + 4] if other != value]


def _near_numbers(number: str, key: str) -> list[str]:
    if number.lower() in NUMBER_WORDS:
        is_hour = number.lower() in NUMBER_WORDS[:13]
        return _around(NUMBER_WORDS[2 : 13 if is_hour else None], number.lower(), key)
    digits = number.replace(",", "")
    if not digits.isdigit() or digits.startswith("0") or digits == "1":
        return []
    value = int(digits)
    if 1000 <= value <= 2100 and digits == number:
        step = 2 if value > 1990 else 7
    else:
        round_unit = 10 ** (len(digits) - len(digits.rstrip("0")))
        step = round_unit * max(1, round(value / round_unit / 6))
        step = step // 2 if value == round_unit else step
    is_share = "%" in key or "per" in key
    most = 31 if set(key.split()) & set(grammar.MONTHS) and value <= 31 else 99 if is_share else 0
    values = [n for n in range(value - 3 * step, value + 4 * step, step) if n > 1]
    values = [n for n in values if n <= max(most, value) or not most]
    written = [f"{n:,}" if "," in number else str(n) for n in values]
    return _around(written, number, key) if number in written and len(written) >= 4 else []


def _names(passages: Passages, draft: Draft) -> Iterator[str]:
    """The key with its name changed for others of the same type from the text."""
    if not any(word[0].isupper() for word in words_of(draft.answer)) or len(draft.answer) > 40:
        return
    last = min(draft.sentence + _NAME_REACH, len(passages.sentences))
    reach = range(max(0, draft.sentence - _NAME_REACH), last)
    names = [name for name in candidates(passages, reach) if name.kind in _NAME_KINDS]
    own = next((name for name in names if share_within(draft.answer, name.text) > 0.5), None)
    if own and own.text in draft.answer:
        others = {
            n.text: None for n in names if n.kind == own.kind and n.text not in draft.question
        }
        yield from (draft.answer.replace(own.text, other) for other in list(others)[:4])


def _fits(option: str, draft: Draft) -> bool:
    length, key_length = len(option.split()), len(draft.answer.split())
    return (
        grammar.form_of(option) == grammar.form_of(draft.answer)
        and abs(length - key_length) <= 1 + key_length // 3
        and share_within(option, draft.question) < 1
        and not is_garbled(option)
        and not repeats_a_word(option)
        and grammar.has_name(option) == grammar.has_name(draft.answer)
        and not grammar.follows_from_bound(option, draft.answer)
    )
