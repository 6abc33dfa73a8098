"""A fact: the unit that tables and texts are read into and that questions are asked about."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from ml.schema import InputError

MAX_FACTS = 50_000
REQUIRED = ("subject", "predicate", "object")
OPTIONAL = ("subject_type", "object_type", "pattern")


@dataclass(frozen=True)
class Fact:
    """A question about a fact names the subject, and the object answers it.

    `inverse` means that the predicate reads from the object to the subject. `pattern` is the
    predicate in running text, such as "OBJECT is birthplace of SUBJECT".
    """

    subject: str
    predicate: str
    object: str
    subject_type: str = ""
    object_type: str = ""
    pattern: str = ""
    inverse: bool = False

    @classmethod
    def from_row(cls, row: Mapping[str, Any]) -> "Fact":
        """Read a JSON object. Keys that are no part of a fact are ignored."""
        if not isinstance(row, Mapping):
            raise InputError("A fact must be an object with a subject, a predicate and an object.")
        parts = {name: _text(name, row.get(name)) for name in REQUIRED + OPTIONAL}
        for name in REQUIRED:
            if not parts[name]:
                raise InputError(f"The fact has no {name}.")
        inverse = row.get("inverse") or False
        if not isinstance(inverse, bool):
            raise InputError("The fact's inverse must be true or false.")
        return cls(**parts, inverse=inverse)

    def to_row(self) -> dict[str, Any]:
        """The fact as a JSON object, without the parts that it lacks."""
        return {name: value for name, value in asdict(self).items() if value}


def _text(name: str, value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise InputError(f"The fact's {name} must be text or a number.")
    return " ".join(str(value).split())
