"""What the pipeline is timed against, on the same weights."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any
from unittest.mock import patch

import torch
from tokenizers import Encoding
from transformers import AutoTokenizer

from ml.english.parse import nlp
from ml.questions import evaluator, generator, prompts
from ml.runtime.catalog import EVALUATOR, GENERATOR, ModelSpec
from ml.runtime.convert import load_merged
from ml.runtime.download import download
from ml.runtime.encoder import Floats
from ml.runtime.seq2seq import Reply

_PADDED = {"padding": "max_length", "max_length": 512, "truncation": True, "return_tensors": "pt"}


@cache
def in_float32(spec: ModelSpec) -> tuple[Any, Any]:
    return load_merged(spec), AutoTokenizer.from_pretrained(download(spec))


@torch.inference_mode()
def plain_method(text: str, count: int) -> list[str]:
    """The best-known open-source design.

    Every sentence is an answer, with the text as its context, and so is every named entity, with
    its sentence. Each goes alone through T5 and then the evaluator, in float32 and padded to 512.
    """
    (t5, t5_tokens), (bert, bert_tokens) = in_float32(GENERATOR), in_float32(EVALUATOR)
    doc = nlp()(text)
    answers = [(sentence.text, text) for sentence in doc.sents]
    answers += [(entity.text, entity.sent.text) for entity in doc.ents]
    scored = []
    for answer, context in answers:
        prompt = generator.FLAN_PROMPT.format(answer=answer, context=context)
        written = t5.generate(**t5_tokens(prompt, **_PADDED), max_new_tokens=40)
        question = t5_tokens.decode(written[0], skip_special_tokens=True)
        score = bert(**bert_tokens(question, answer, **_PADDED)).start_logits[0, 0]
        scored.append((float(score), question))
    return [question for _, question in sorted(scored)[:count]]


@contextmanager
def on_transformers() -> Iterator[None]:
    """Our own pipeline, with its two models run in batches by transformers in float32."""
    with (
        patch.object(generator.own_model(), "search", _search),
        patch.object(evaluator.model(), "_forward", _forward),
    ):
        yield


@torch.inference_mode()
def _search(sources: Sequence[str], longest: int, **options: Any) -> list[list[Reply]]:
    if not sources:
        return []
    model, tokenizer = in_float32(GENERATOR)
    each = options.get("num_hypotheses", 1)
    ends = tokenizer.convert_tokens_to_ids(options.get("end_token", ["</s>"]))
    written = model.generate(
        **tokenizer(list(sources), padding=True, return_tensors="pt"),
        max_new_tokens=longest,
        num_beams=options["beam_size"],
        num_return_sequences=each,
        eos_token_id=ends,
    )
    texts = tokenizer.batch_decode(written, skip_special_tokens=True)
    replies = [Reply(text.strip(f" {prompts.SEPARATOR}"), 0.0) for text in texts]
    return [replies[start : start + each] for start in range(0, len(replies), each)]


@torch.inference_mode()
def _forward(batch: Sequence[Encoding]) -> list[Floats]:
    model, tokenizer = in_float32(EVALUATOR)
    padded = tokenizer.pad({"input_ids": [encoding.ids for encoding in batch]}, return_tensors="pt")
    states = model.base_model(**padded).last_hidden_state.numpy()
    return [row[: len(encoding)] for row, encoding in zip(states, batch, strict=True)]
