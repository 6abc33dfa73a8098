"""What kind of thing a fact's object is, which decides the question word."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from ml.english import facts_headers as values
from ml.english.facts_kinds import CONTINENTS, COUNTRIES, head_noun, sort_of
from ml.english.facts_lists import word_set
from ml.english.facts_names import is_proper, titled
from ml.english.facts_people import is_personal_name
from ml.english.facts_words import ALWAYS_CAPITAL, LANGUAGES, classes, verb_of

_COUNTRY_TYPES = ("sovereign state", "nation", "republic", "federal state")
_TOWN_TYPES = ("city/town/village", "settlement")
# "Taney County" and "North Sea" say what they are.
_TELLING_ENDS = word_set("city county province sea ocean river desert")
_GROUPS_OF_ANIMALS = word_set(
    "colony flock gaggle herd litter murder pack parliament pod pride school shoal swarm troop"
)
_PLACES_TO_BE_IN = word_set(
    """country state province county region territory city town village continent desert ocean sea
    park museum forest"""
) | {"town or city"}


@dataclass(frozen=True)
class Answer:
    text: str
    type_name: str = ""
    # The wrong options, which the question's words must fit just as well.
    rivals: tuple[str, ...] = ()

    @property
    def shapes(self) -> set[str]:
        """A bare 1867 is both a date and an amount."""
        found = {
            "date": values.is_date(self.text),
            "amount": values.amount(self.text) is not None,
            "place": self.noun in _PLACES_TO_BE_IN,
            "yes or no": self.text.lower() in values.YES | values.NO,
        }
        found["text"] = not found["date"] and not found["amount"]
        found["collective"] = self.text.lower() in _GROUPS_OF_ANIMALS
        found["action"] = self._mostly(_is_action)
        found["quality"] = self._mostly(_is_quality)
        return {shape for shape, holds in found.items() if holds}

    @property
    def noun(self) -> str:
        """The word to put after "which", if there is a safe one."""
        noun = self._own_noun
        fits = all(Answer(rival, self.type_name)._own_noun == noun for rival in self.rivals)
        return noun if fits else ""

    @property
    def _own_noun(self) -> str:
        name, kind = titled(self.text).removeprefix("The "), self.type_name.lower()
        noun = head_noun(kind)
        if name in CONTINENTS:
            return "continent"
        if name in COUNTRIES and (not kind or sort_of(kind) == "place" or kind in _COUNTRY_TYPES):
            return noun if noun in ("city", "river", "island") else "country"
        if kind in _COUNTRY_TYPES:
            return "country"
        if kind in _TOWN_TYPES:
            return "town or city"
        if sort_of(kind) not in (None, "person") and noun not in ("place", "location", "capital"):
            return noun
        if self.text.lower() in LANGUAGES:
            return "language"
        last = name.rpartition(" ")[2].lower()
        return last if not kind and " " in name and last in _TELLING_ENDS else ""

    @property
    def is_surely_person(self) -> bool:
        if sort := sort_of(self.type_name):
            return sort == "person"
        return self._mostly(is_personal_name)

    @property
    def is_person(self) -> bool:
        if sort_of(self.type_name) or self.is_surely_person:
            return self.is_surely_person
        return self._mostly(is_proper) and not self._own_noun

    def _mostly(self, holds: Callable[[str], bool]) -> bool:
        return 2 * sum(map(holds, (self.text, *self.rivals))) >= 1 + len(self.rivals)

    @property
    def is_place(self) -> bool:
        if sort := sort_of(self.type_name):
            return sort == "place"
        return "place" in self.shapes or (is_proper(self.text) and self.noun != "language")

    def slots(self) -> dict[str, str]:
        which = f"Which {self.noun}" if self.noun else "What"
        return {
            "which": "Who" if sort_of(self.type_name) == "person" else which,
            "whom": "Who" if self.is_person else which,
            "where": f"In which {self.noun}" if "place" in self.shapes else "Where",
            "when": "In which year" if values.is_year(self.text) else "When",
        }


def _is_action(text: str) -> bool:
    """ "Pumps blood", "Mapped the coast"."""
    first, _, rest = text.lower().partition(" ")
    is_verb = verb_of(first, "VBZ", "VBD") not in (None, first) and not rest.startswith("and ")
    return is_verb and (bool(rest) or "NOUN" not in classes(first)) and not _is_quality(first)


def _is_quality(text: str) -> bool:
    """ "Porous", "Very cold", "Hot and wet"."""
    parts = [p for p in re.split(r"[ ,]+", text.lower()) if p not in ("and", "very", "but")]
    return bool(parts) and all(
        ("ADJ" in classes(part) or part.endswith(("ous", "less"))) and part not in ALWAYS_CAPITAL
        for part in parts
    )
