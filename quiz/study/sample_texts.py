"""Texts to try, for a visitor who has brought none."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from quiz.texts.services import title_of

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Sample:
    genre: "StrOrPromise"
    level: "StrOrPromise"
    body: str

    @property
    def title(self) -> str:
        return title_of(self.body)


SAMPLES = {
    name: Sample(genre, level, (Path(__file__).parent / f"samples/{name}.txt").read_text("utf-8"))
    for name, genre, level in (
        ("lost-key", _("Story"), _("Beginner")),
        ("new-job", _("Email"), _("Intermediate")),
        ("sea-otters", _("Science"), _("Upper intermediate")),
        ("night-market", _("Made-up news"), _("Upper intermediate")),
    )
}
