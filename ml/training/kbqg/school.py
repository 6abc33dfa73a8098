"""Clean, model-written examples on school subjects, with the dates and quantities among them."""

from pathlib import Path

from ml.facts.fact import Fact
from ml.training.kbqg.examples import Example

SCHOOL = Path(__file__).parents[1] / "data" / "facts" / "school.txt"


def school_examples() -> list[Example]:
    """Teachers' tables often give no types, so each fact is also taught without them."""
    examples = []
    for line in SCHOOL.read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            continue
        predicate, subject_type, object_type, wording, pairs = line.split(" | ")
        for pair in pairs.split("; "):
            subject, object_ = pair.split(" = ")
            question = wording.replace(" S", " {}", 1).format(subject)
            for types in ((subject_type, object_type), (subject_type, ""), ("", "")):
                examples.append(Example(Fact(subject, predicate, object_, *types), question))
    return examples
