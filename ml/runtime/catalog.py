"""Every pretrained model that Askread uses, at a pinned revision."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

WEIGHTS = Path(__file__).parent.parent / "weights"


@dataclass(frozen=True)
class ModelSpec:
    """A hub model or local folder, and how it is made ready.

    A `seq2seq` or `encoder` model is converted for CTranslate2, with `adapter` merged in.
    A `plain` one is kept as it is downloaded.
    """

    name: str
    revision: str | None
    form: Literal["seq2seq", "encoder", "plain"]
    adapter: Path | None = None


FLAN_T5 = ModelSpec("google/flan-t5-base", "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2", "seq2seq")
READER = ModelSpec(
    "deepset/roberta-base-squad2", "adc3b06f79f797d1c575d5479d6f5efe54a9e3b4", "encoder"
)
GENERATOR = replace(FLAN_T5, adapter=WEIGHTS / "generator.safetensors")
EVALUATOR = replace(READER, adapter=WEIGHTS / "evaluator.safetensors")
MASKED_WORDS = ModelSpec(
    "distilbert/distilroberta-base", "fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b", "encoder"
)
ENTAILMENT = ModelSpec(
    "cross-encoder/nli-MiniLM2-L6-H768", "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d", "encoder"
)
MARKER = replace(ENTAILMENT, adapter=WEIGHTS / "marker.safetensors")
SIMILARITY = ModelSpec(
    "sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", "plain"
)

SPACY_PACKAGE = "spacy-model-en_core_web_md"
SPACY_VERSION = "3.8.0"


def custom_generator() -> ModelSpec | None:
    """The checkpoint that ASKREAD_GENERATOR names, as `name`, `name@revision` or a folder."""
    setting = os.environ.get("ASKREAD_GENERATOR", "")
    if not setting:
        return None
    if Path(setting).is_dir():
        return ModelSpec(str(Path(setting).resolve()), None, "seq2seq")
    name, _, revision = setting.partition("@")
    return ModelSpec(name, revision or None, "seq2seq")


def models_in_use() -> list[ModelSpec]:
    own = [GENERATOR, EVALUATOR, MARKER, SIMILARITY, ENTAILMENT, MASKED_WORDS]
    return [spec for spec in (*own, custom_generator()) if spec]
