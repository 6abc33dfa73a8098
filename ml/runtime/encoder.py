"""A BERT-family encoder on CTranslate2. Its task head is applied outside it, in NumPy."""

from collections.abc import Sequence

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Encoding, Tokenizer

from ml.runtime.catalog import ModelSpec
from ml.runtime.device import device, engine_options, in_batches
from ml.runtime.stopwatch import loading
from ml.runtime.store import model_folder

Floats = NDArray[np.float32]

_TOKENS_A_BATCH = 800


class Encoder:
    @loading()
    def __init__(self, spec: ModelSpec, max_tokens: int = 384) -> None:
        folder = model_folder(spec)
        self._engine = ctranslate2.Encoder(str(folder), **engine_options(spec.name))
        self._head = load_file(folder / "head.safetensors")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(max_tokens)

    def tokenize(self, pairs: Sequence[tuple[str, str]]) -> list[Encoding]:
        encodings: list[Encoding] = self._tokenizer.encode_batch(list(pairs))
        return encodings

    def states(self, encodings: Sequence[Encoding]) -> list[Floats]:
        """The last layer's state for every token of each encoding."""
        # Like lengths go together, as padding costs as much as text does.
        order = sorted(range(len(encodings)), key=lambda index: len(encodings[index]))
        longest = max(map(len, encodings), default=1)
        size = 64 if device() == "cuda" else max(4, _TOKENS_A_BATCH // longest)
        states = in_batches(self._forward, [encodings[index] for index in order], size)
        return [states[place] for place in np.argsort(order)]

    def linear(self, name: str, states: Floats) -> Floats:
        """Applies one layer of the head, such as `qa_outputs`."""
        result: Floats = states @ self._head[f"{name}.weight"].T + self._head[f"{name}.bias"]
        return result

    def _forward(self, batch: Sequence[Encoding]) -> list[Floats]:
        output = self._engine.forward_batch([encoding.ids for encoding in batch]).last_hidden_state
        if device() == "cuda":
            output = output.to(ctranslate2.DataType.float32).to_device(ctranslate2.Device.cpu)
        padded = np.array(output)
        return [row[: len(encoding)] for row, encoding in zip(padded, batch, strict=True)]
