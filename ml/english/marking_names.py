"""Other ways to name the person who is a question's key."""

import re

from ml.english.marking_grammar import content, in_lexicon, is_noun
from ml.english.marking_words import FUNCTION_WORDS, word_set, words

_ASKS_FOR_PERSON = re.compile(r"\b(?:who|whom|whose)\b", re.IGNORECASE)
_TITLES = word_set("mr mrs ms miss dr doctor professor prof sir lady lord president captain mayor")
_NAME = r"[A-Z][\w-]{1,30}(?: [A-Z][\w-]{1,30}){0,3}"
_ROLE = r"\b(?i:an?|the|my|his|her|our|their)(?: [a-z-]{2,30}){1,3}?"
_INTRODUCTIONS = [
    re.compile(rf"(?P<role>{_ROLE}),? (?:named|called) (?P<name>{_NAME})"),
    re.compile(rf"(?P<role>{_ROLE}), (?P<name>{_NAME})[,.]"),
    re.compile(
        rf"(?P<role>\b(?i:my|his|her|our|their)(?: [a-z-]{{2,30}}){{1,2}}) (?P<name>{_NAME})"
    ),
    re.compile(rf"\b(?P<name>{_NAME}), (?P<role>{_ROLE})(?:[,.]| (?:at|from|in|who)\b)"),
]


def other_names(key: str, question: str, text: str) -> list[str]:
    """What the text also calls the key: "her brother" and "Luis" are each other's."""
    if not _ASKS_FOR_PERSON.search(question):
        return []
    wanted, asked = set(content(key)) - _TITLES, set(content(question))
    found = []
    for pattern in _INTRODUCTIONS:
        for match in pattern.finditer(text):
            role, name = match["role"], match["name"]
            if not is_noun(words(role)[-1]) or FUNCTION_WORDS & set(words(role)[1:]):
                continue
            for one, other in ((role, name), (name, role)):
                # "Who is her brother?" is not answered by "her brother".
                is_news = not asked.issuperset(content(other)[-1:])
                if wanted and wanted <= set(content(one)) and is_news:
                    found.append(other)
    return found


def with_initials_written_out(answer: str, key: str) -> str:
    """Writes "NZ" as "New Zealand", where the key has that name."""
    for name in re.findall(_NAME, key):
        initials = [word[0] for word in name.removeprefix("The ").split()]
        if len(initials) > 1:
            pattern = r"\b" + r"\.?".join(initials) + r"\b"
            answer = name.join(re.split(pattern, answer))
    return answer


def with_full_name(answer: str, key: str, question: str, text: str) -> str:
    """Writes "Curie" as "Marie Curie", unless the text has another person of that name."""
    name = key.removesuffix(".")
    if not (_ASKS_FOR_PERSON.search(question) and re.fullmatch(_NAME, name)):
        return answer
    parts = [word for word in words(name) if word not in _TITLES]
    given = [word for word in words(answer) if word not in _TITLES]
    # "Red Cross" is a name too, but "red" is no way to say it.
    if all(map(in_lexicon, parts)) or given not in (parts[:1], parts[-1:]):
        return answer
    titles = [_TITLES.intersection(words(one)) for one in (answer, name)]
    if given[0] in words(question) or (all(titles) and titles[0] != titles[1]):
        return answer
    namesakes = {
        word
        for other in re.findall(_NAME, text)
        if given[0] in words(other)
        for word in words(other)
    }
    return answer if namesakes - _TITLES - FUNCTION_WORDS - set(parts) else name
