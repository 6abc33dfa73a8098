"""Reports the generator's and the evaluator's figures on data that neither was trained on."""

import argparse
import random
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from sacrebleu import corpus_bleu
from sklearn.metrics import roc_auc_score

from ml.questions import evaluator, generator
from ml.runtime.catalog import FLAN_T5
from ml.runtime.seq2seq import Seq2Seq
from ml.training.kbqg.scoring import rouge_l
from ml.training.questions import evaluator_examples as examples
from ml.training.questions.generator_examples import public_answer
from ml.training.questions.items import read_rows


def report_generator(data: Path, rows_each: int) -> None:
    before = Seq2Seq(FLAN_T5)
    for name in ("squad", "fairytale"):
        rows = random.Random(0).sample(read_rows(data / f"questions/{name}-test.jsonl"), rows_each)
        asked = [public_answer(row) for row in rows]
        for title, model, prompt in (
            ("before", before, generator.custom_prompt),
            ("after", generator.own_model(), generator.own_prompt),
        ):
            replies = model.best([prompt(*answer) for answer in asked])
            written = [reply.text.lower() for reply in replies]
            wanted = [row["question"].lower() for row in rows]
            bleu = corpus_bleu(written, [wanted]).score
            rouge = 100 * fmean(map(rouge_l, written, wanted))
            print(f"{name}-test {title}: BLEU-4 {bleu:.1f}, ROUGE-L {rouge:.1f}", flush=True)


def report_evaluator(data: Path) -> None:
    sets = {
        "held-out drafts": examples.labelled_drafts(data, held_out=True),
        "held-out corruptions": examples.true_and_corrupted(data, True, random.Random(0)),
        "qg-bench-test": examples.rated(data / "ratings/qg-bench-test.jsonl"),
        "quiz-design-test": examples.rated(data / "ratings/quiz-design-test.jsonl"),
    }
    for name, found in sets.items():
        rows = list(found)
        scores = evaluator.scores([replace(row.reading, wrong=()) for row in rows])
        print(f"{name}: {_figures([row.keep for row in rows], scores)}", flush=True)
        if name == "held-out drafts":
            rows = [row for row in rows if row.keep_options]
            verdicts = evaluator.judge([row.reading for row in rows])
            kept = [keep for row in rows for keep in row.keep_options]
            scores = [score for _, options in verdicts for score in options]
            print(f"their options: {_figures(kept, scores)}", flush=True)


def _figures(kept: list[bool], scores: list[float]) -> str:
    accuracy = fmean(keep == (score >= 0.5) for keep, score in zip(kept, scores, strict=True))
    return f"{len(kept)} rows, AUC {roc_auc_score(kept, scores):.3f}, accuracy {accuracy:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=["generator", "evaluator"])
    parser.add_argument("--data", type=Path, required=True, help="the public data sets")
    parser.add_argument("--rows", type=int, default=300, help="of each test set, for the generator")
    args = parser.parse_args()
    if args.model == "generator":
        report_generator(args.data, args.rows)
    else:
        report_evaluator(args.data)


if __name__ == "__main__":
    main()
