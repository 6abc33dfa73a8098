"""Word lists written as running text, where "New_Zealand" is one entry."""


def word_list(text: str) -> list[str]:
    return [entry.replace("_", " ") for entry in text.split()]


def word_set(text: str) -> frozenset[str]:
    return frozenset(word_list(text))
