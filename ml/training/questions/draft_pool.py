"""Prints the pipeline's unranked drafts and options on the pool of texts, to be labelled."""

import argparse
import json
import random
from pathlib import Path

from ml.questions import generator
from ml.questions.candidates import candidates, is_askable
from ml.questions.distractors import possible_options
from ml.questions.faults import fault_of
from ml.training.questions.items import OWN_DATA, opening, read_texts

_WORDS, _OWN_ANSWERS, _GIVEN_ANSWERS, _WITH_OPTIONS = 300, 13, 3, 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the public data sets")
    parser.add_argument("--texts", type=Path, default=OWN_DATA / "texts")
    args = parser.parse_args()
    rng = random.Random(0)
    texts = list(read_texts(args.texts, args.data))
    for text in rng.sample(texts, len(texts)):
        passages = opening(text.passages, _WORDS)
        everything = range(len(passages.sentences))
        askable = [s for s in everything if is_askable(passages, s)]
        askable = [s for s in askable if len(passages.sentence(s).split()) > 3]
        answers = [(answer.sentence, answer.text) for answer in candidates(passages, everything)]
        drafts = [
            *generator.propose(passages, rng.sample(askable, min(len(askable), _OWN_ANSWERS))),
            *generator.ask_for(
                passages, rng.sample(answers[:12], min(len(answers), _GIVEN_ANSWERS))
            ),
        ]
        drafts = list({d.question: d for d in drafts if not fault_of(passages, d)}.values())
        # Options are only ever needed for good questions, which the confident ones tend to be.
        likely = sorted(drafts, key=lambda d: (not d.statement, -d.log_probability))[:_WITH_OPTIONS]
        options = dict(zip(likely, possible_options(passages, likely), strict=True))
        for draft in sorted(drafts, key=lambda draft: draft.sentence):
            row = {
                "text": text.name,
                "cue": passages.sentence(draft.sentence)[:30],
                "question": draft.question,
                "answer": draft.answer,
                "statement": draft.statement,
                "log_probability": round(draft.log_probability, 2),
                "options": dict.fromkeys(options.get(draft, ())),
            }
            print(json.dumps(row, ensure_ascii=False), flush=True)


if __name__ == "__main__":
    main()
