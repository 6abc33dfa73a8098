"""The two networks behind the marker: an entailment model and a sentence embedder."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from ml.runtime import catalog
from ml.runtime.device import threads, torch_device
from ml.runtime.encoder import Encoder, Floats
from ml.runtime.store import model_folder
from ml.schema import Verdict

# The adapter keeps the checkpoint's order: contradiction, entailment, neutral.
VERDICTS: tuple[Verdict, ...] = ("incorrect", "correct", "partial")
MAX_TOKENS = 160


@cache
def _entailer() -> Encoder:
    return Encoder(catalog.MARKER, MAX_TOKENS)


@cache
def _embedder() -> Any:
    import torch
    from sentence_transformers import SentenceTransformer
    from transformers.utils import logging

    torch.set_num_threads(threads())
    logging.disable_progress_bar()
    spec = catalog.SIMILARITY
    return SentenceTransformer(str(model_folder(spec)), device=torch_device(spec.name))


def entailment(pairs: Sequence[tuple[str, str]]) -> Floats:
    """A row of logits, in the order of VERDICTS, for each premise and hypothesis."""
    model = _entailer()
    first = np.stack([states[0] for states in model.states(model.tokenize(pairs))])
    return model.linear("classifier.out_proj", np.tanh(model.linear("classifier.dense", first)))


def similarity(one: str, other: str) -> float:
    """The cosine between the two texts' embeddings."""
    vectors = _embedder().encode([one, other], normalize_embeddings=True, show_progress_bar=False)
    return float(vectors[0] @ vectors[1])
