"""Merging an adapter into a checkpoint and converting it to int8 for CTranslate2."""

import shutil
from pathlib import Path
from typing import Any

import torch
import transformers
from ctranslate2.converters import TransformersConverter
from safetensors.torch import load_file, save_file

from ml.runtime.catalog import ModelSpec
from ml.runtime.download import download


def build_model(spec: ModelSpec, target: Path) -> None:
    source = download(spec)
    if spec.form == "plain":
        shutil.copytree(source, target)
        return
    model = load_merged(spec)
    body = model.base_model if spec.form == "encoder" else model

    class Converter(TransformersConverter):  # type: ignore[misc]
        def load_model(self, *_args: Any, **_kwargs: Any) -> Any:
            return body

    # Taken first, as conversion quantises in place and a head may share the embeddings.
    head = _head(model, spec) if spec.form == "encoder" else None
    Converter(str(source)).convert(str(target), quantization="int8")
    tokenizer = transformers.AutoTokenizer.from_pretrained(source)
    tokenizer.backend_tokenizer.save(str(target / "tokenizer.json"))  # type: ignore[union-attr]
    if head:
        save_file(head, target / "head.safetensors")


def load_merged(spec: ModelSpec) -> Any:
    """The checkpoint in transformers, as its own architecture, with the adapter merged in."""
    source = download(spec)
    transformers.logging.set_verbosity_error()
    architecture = transformers.AutoConfig.from_pretrained(source).architectures[0]
    if spec.form == "seq2seq":
        architecture = "AutoModelForSeq2SeqLM"
    model = getattr(transformers, architecture).from_pretrained(source, dtype=torch.float32)
    adapter = load_file(spec.adapter) if spec.adapter else {}
    with torch.no_grad():
        for name, down in adapter.items():
            if name.endswith(".lora_A"):
                layer = name.removesuffix(".lora_A")
                up = adapter[f"{layer}.lora_B"]
                model.get_submodule(layer).weight += up.float() @ down.float()
    return model.eval()


def _head(model: Any, spec: ModelSpec) -> dict[str, torch.Tensor]:
    """All that sits on top of the encoder: the checkpoint's own head, then what we trained."""
    tensors = model.state_dict() | (load_file(spec.adapter) if spec.adapter else {})
    return {
        name: tensor.float().clone()
        for name, tensor in tensors.items()
        if not name.startswith(f"{model.base_model_prefix}.")
    }
