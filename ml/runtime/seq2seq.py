"""A T5 model on CTranslate2."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import ctranslate2
from tokenizers import Tokenizer

from ml.runtime.catalog import ModelSpec
from ml.runtime.device import device, engine_options, in_batches
from ml.runtime.stopwatch import loading
from ml.runtime.store import model_folder

_LONGEST_SOURCE = 512


@dataclass(frozen=True)
class Reply:
    text: str
    log_probability: float


class Seq2Seq:
    @loading()
    def __init__(self, spec: ModelSpec) -> None:
        folder = model_folder(spec)
        options = engine_options(spec.name)
        # A decoding step is too small to share between threads, so each takes its own sources.
        self._workers = 1 if device() == "cuda" else options.pop("intra_threads")
        options = {"intra_threads": 1, "inter_threads": self._workers, **options}
        self._engine = ctranslate2.Translator(str(folder), **options)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_LONGEST_SOURCE)

    def best(self, sources: Sequence[str], longest: int = 40) -> list[Reply]:
        """The likeliest reply to each source. One that runs past `longest` tokens is empty."""
        return [replies[0] for replies in self.search(sources, longest, beam_size=1)]

    def search(self, sources: Sequence[str], longest: int, **options: Any) -> list[list[Reply]]:
        """Replies to each source, under CTranslate2's decoding options."""

        def run(batch: Sequence[str]) -> list[list[Reply]]:
            results = self._engine.translate_batch(
                [self._tokens(source) for source in batch],
                max_batch_size=math.ceil(len(batch) / self._workers),
                max_decoding_length=longest,
                length_penalty=0,
                return_scores=True,
                disable_unk=True,
                **options,
            )
            return [
                [
                    Reply(
                        "".join(tokens).replace("▁", " ").strip() * (len(tokens) < longest), score
                    )
                    for tokens, score in zip(result.hypotheses, result.scores, strict=True)
                ]
                for result in results
            ]

        return in_batches(run, sources, 128 if device() == "cuda" else 32)

    def _tokens(self, text: str) -> list[str]:
        # By id, since an encoding's own tokens keep the spelling of characters that T5 lacks.
        return [str(self._tokenizer.id_to_token(n)) for n in self._tokenizer.encode(text).ids]
