"""Whether two answers can both be right: the Gulf of Guinea is part of the Atlantic."""

import re
from functools import cache, lru_cache
from pathlib import Path

_EVERYWHERE = frozenset({"worldwide", "global", "everywhere", "all continents", "various"})
_AROUND_A_NAME = re.compile(
    r"^(?:the )?(?:ancient |great )?|(?:(?<=atlantic)|(?<=pacific)|(?<=arctic)) ocean$"
    r"|(?:(?<=mediterranean)|(?<=aegean)|(?<=adriatic)) sea$| (?:desert|mountains|rainforest)$"
)
_DIRECTION = re.compile(r"^(?:(?:north|south)?-?(?:east|west)?(?:ern)?|central) ")


def overlap(first: str, second: str) -> bool:
    if {first.lower(), second.lower()} & _EVERYWHERE:
        return True
    return not _within(first).isdisjoint(_within(second))


@lru_cache(maxsize=2_000)
def _within(name: str) -> frozenset[str]:
    """The name and all its parts. "Northern Italy" is not listed, so it counts as Italy."""
    name = _plain(name)
    if name not in _parts() and _DIRECTION.sub("", name) in _parts():
        name = _DIRECTION.sub("", name)
    return frozenset({name}).union(*map(_within, _parts().get(name, ())))


def _plain(name: str) -> str:
    return _AROUND_A_NAME.sub("", name.lower())


@cache
def _parts() -> dict[str, list[str]]:
    parts: dict[str, list[str]] = {}
    for line in Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            whole, listed = line.split(": ")
            parts[_plain(whole)] = [_plain(part) for part in listed.split(", ")]
    return {part: [] for listed in parts.values() for part in listed} | parts
