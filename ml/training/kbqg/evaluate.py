"""Score the fact-question network beside the template baselines, as Markdown tables.

python -m ml.training.kbqg.evaluate --data DIR [--split test] [--weights FILE] [--meteor]
"""

import argparse
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import astuple
from pathlib import Path

from ml.facts.asking import word_fact
from ml.facts.kbqg import weights
from ml.facts.kbqg.generator import Generator, best_question
from ml.training.kbqg.baselines import template_baselines
from ml.training.kbqg.examples import Example, read_examples
from ml.training.kbqg.scoring import HEADINGS, meteor, score


def table(
    examples: Sequence[Example], systems: Mapping[str, Sequence[str]], with_meteor: bool = False
) -> str:
    rows = {name: list(astuple(score(examples, written))) for name, written in systems.items()}
    if with_meteor:
        for row, figure in zip(rows.values(), meteor(examples, systems.values()), strict=True):
            row.append(figure)
    headings = ("", *HEADINGS, *["METEOR"] * with_meteor)
    lines = [list(headings), ["---"] * len(headings)]
    lines += [[name, *(f"{figure:.1f}" for figure in row)] for name, row in rows.items()]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="holds train.jsonl and the split")
    parser.add_argument("--split", default="dev", choices=("dev", "test"))
    parser.add_argument("--weights", type=Path, default=weights.SHIPPED)
    parser.add_argument("--meteor", action="store_true", help="needs pycocoevalcap and Java")
    options = parser.parse_args()
    train = read_examples(options.data / "train.jsonl")
    examples = read_examples(options.data / f"{options.split}.jsonl")
    facts = [example.fact for example in examples]

    generator = Generator(options.weights)
    started = time.perf_counter()
    found = list(zip(facts, generator.candidates(facts), strict=True))
    written = [best_question(fact, candidates) for fact, candidates in found]
    worded = [word_fact(fact, candidates=candidates) for fact, candidates in found]
    speed = len(facts) / (time.perf_counter() - started)

    systems = {
        **template_baselines(train, facts),
        "Network, likeliest beam": [best_question(fact, beams[:1]) for fact, beams in found],
        "Network": written,
        "People": [example.question for example in examples],
    }
    print(table(examples, systems, options.meteor))
    seen = {example.fact.predicate for example in train}
    if unseen := [i for i, fact in enumerate(facts) if fact.predicate not in seen]:
        print(f"\nThe {len(unseen)} rows whose predicate is not in the training set:\n")
        among = {name: [questions[i] for i in unseen] for name, questions in systems.items()}
        print(table([examples[i] for i in unseen], among))
    writers = Counter(choice.writer if choice else "nobody" for choice in worded)
    print(f"\nThe learner's question was written by: {dict(writers.most_common())}")
    print(f"{speed:.0f} facts a second")


if __name__ == "__main__":
    main()
