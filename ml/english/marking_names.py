"""Other ways to name the person who is a question's key."""

import re

from ml.english.marking_grammar import content, in_lexicon, is_noun
from ml.english.marking_nicknames import forms_of
from ml.english.marking_words import FUNCTION_WORDS, word_set, words

_ASKS_FOR_PERSON = re.compile(
    r"\b(?:who|whom|whose|which (?:person|man|woman|boy|girl|writer|author|player|\w{3,}ist))\b",
    re.IGNORECASE,
)
_TITLES = word_set("mr mrs ms miss dr doctor professor prof sir lady lord president captain mayor")
_SAME_TITLE = {"doctor": "dr", "prof": "professor", "mrs": "ms", "miss": "ms"}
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
_NAMED_NEXT = re.compile(rf"[.!] (?:His|Her) name(?: is| was|'s) (?P<name>{_NAME})")
_COUPLE = re.compile(r"Mr\.? and Mrs\.? ([A-Z]\w+)\.?")


def other_names(key: str, question: str, text: str) -> list[str]:
    """What the text also calls the key: "her brother" and "Luis" are each other's."""
    if not _ASKS_FOR_PERSON.search(question):
        return []
    wanted, asked = set(content(key)) - _TITLES, set(content(question))
    couple = _COUPLE.fullmatch(key)
    found = [f"the {couple[1]}s"] if couple else []
    if re.fullmatch(r"[A-Z]\w+", key):
        # The text may give the surname of a person whom the key calls by a first name.
        surnames = set(re.findall(rf"\b{key} ([A-Z][\w-]+)", text))
        found += [f"{key} {surname}" for surname in surnames if len(surnames) == 1]
    for match in _NAMED_NEXT.finditer(text):
        # The person just introduced opens the sentence before.
        opening = content(re.split(r"[.!?] ", text[: match.start()][-200:])[-1])[: len(wanted) + 1]
        if wanted and wanted <= set(opening) and asked.isdisjoint(content(match["name"])):
            found.append(match["name"])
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
    if not (_ASKS_FOR_PERSON.search(question) and re.fullmatch(_NAME, name.replace(". ", " "))):
        return answer
    parts = [word for word in words(name) if word not in _TITLES]
    if not parts:
        return answer
    first_names = forms_of(parts[0])
    # "Red Cross" is a name too, but "red" is no way to say it.
    if all(map(in_lexicon, parts)) and len(first_names) == 1 and parts == words(name):
        return answer
    first, last = "|".join(map(re.escape, sorted(first_names))), re.escape(parts[-1])
    mention = re.compile(
        rf"\b(?:(?P<title>{'|'.join(sorted(_TITLES))})\.? )?"
        rf"(?P<name>(?:{first}|{re.escape(parts[0][0])}\.?) {last}|{first}|{last})(?![\w'-])",
        re.IGNORECASE,
    )
    found = list(mention.finditer(answer))
    if len(found) != 1 or not _stands_alone(found[0]):
        return answer
    given = set(words(found[0]["name"]))
    titles = [
        {_SAME_TITLE.get(title, title) for title in _TITLES.intersection(words(one))}
        for one in (found[0][0], name)
    ]
    if given <= set(words(question)) or (all(titles) and titles[0] != titles[1]):
        return answer
    namesakes = {
        word
        for other in re.findall(_NAME, text)
        if given <= set(words(other))
        for word in words(other)
    }
    if namesakes - _TITLES - FUNCTION_WORDS - first_names - set(parts):
        return answer
    return answer[: found[0].start()] + name + answer[found[0].end() :]


def _stands_alone(mention: re.Match[str]) -> bool:
    """Neither part of another name, as in "Pierre Curie", nor a common word, as in "he will"."""
    before = mention.string[: mention.start()].split()[-1:]
    after = mention.string[mention.end() :].split()[:1]
    if mention["name"].islower() and in_lexicon(mention["name"]) and (before or after):
        return False
    return all(
        word.lower() in FUNCTION_WORDS
        or not word.strip(".").isalpha()
        or (word.islower() and in_lexicon(word.strip(".")))
        for word in before + after
    )


def is_another_person(answer: str, key: str, question: str) -> bool:
    """Whether the answer to "Who ...?" is "Tom's aunt" or "Ann Lee", and the key "Tom Lee"."""
    if words(question)[:1] != ["who"] or not re.fullmatch(_NAME, key):
        return False
    if owner := re.fullmatch(r"(.+)'s \w+\.?", answer):
        return content(owner[1]) == content(key) != []
    wanted, given = ([word for word in words(one) if word not in _TITLES] for one in (key, answer))
    if len(wanted) != 2 or len(given) != 2 or wanted[1] != given[1] or not answer.istitle():
        return False
    is_first_name = len(given[0]) > 2 and not in_lexicon(given[0])
    is_alike = given[0] in forms_of(wanted[0]) or given[0][0] == wanted[0][0]
    return is_first_name and not is_alike
