"""The named mixes of question kinds that the form and `quiz --style` offer."""

from ml.schema import Kind

STYLES: dict[str, tuple[Kind, ...]] = {
    "mixed": ("sentence", "choice", "fact"),
    "sentence": ("sentence",),
    "choice": ("choice",),
    "true_false": ("true_false",),
    "find": ("find",),
    "fact": ("fact",),
    "gap": ("gap",),
    "vocabulary": ("vocabulary",),
}
