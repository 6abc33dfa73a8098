"""Where models run, in what precision, and what happens when a GPU's memory runs out."""

import logging
import os
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from ml.runtime import cuda
from ml.runtime.store import ModelError

Row = TypeVar("Row")
Result = TypeVar("Result")

logger = logging.getLogger(__name__)

# T5 overflows in float16, so it is never among the choices.
_GPU_PRECISIONS = ("int8_bfloat16", "bfloat16", "int8_float32", "float32")


@cache
def device() -> str:
    """`cuda` or `cpu`: ASKREAD_DEVICE, or else the GPU when there is one that works."""
    wanted = os.environ.get("ASKREAD_DEVICE", "")
    if wanted not in ("", "cpu", "cuda"):
        raise ModelError(f"ASKREAD_DEVICE must be cpu or cuda, not {wanted}.")
    if wanted == "cpu":
        return "cpu"
    if not cuda.has_gpu():
        return _cpu_because("there is no NVIDIA GPU with a working driver") if wanted else "cpu"
    if not cuda.load_cublas():
        return _cpu_because("cuBLAS 12 is missing (pip install nvidia-cublas-cu12)")
    return "cuda"


def torch_device(title: str) -> str:
    """For the small models that stay in PyTorch, which has CUDA libraries of its own."""
    import torch

    chosen = device()
    if chosen == "cuda" and not torch.cuda.is_available():
        chosen = _cpu_because("PyTorch is a CPU build, or wants a newer driver")
    logger.info("%s runs on %s in float32", title, chosen)
    return chosen


def _cpu_because(reason: str) -> str:
    if os.environ.get("ASKREAD_DEVICE"):
        raise ModelError(f"ASKREAD_DEVICE is cuda, but {reason}.")
    logger.warning("Using the CPU, as %s.", reason)
    return "cpu"


def threads() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return int(os.environ.get("ASKREAD_THREADS") or min(usable or 1, 8))


def engine_options(title: str) -> dict[str, Any]:
    """Arguments for a CTranslate2 model. Logs the choice, so that a worker says where it runs."""
    import ctranslate2

    precision = "int8"
    if device() == "cuda":
        supported = ctranslate2.get_supported_compute_types("cuda")
        precision = next(choice for choice in _GPU_PRECISIONS if choice in supported)
    logger.info("%s runs on %s in %s", title, device(), precision)
    return {"device": device(), "compute_type": precision, "intra_threads": threads()}


def in_batches(
    run: Callable[[Sequence[Row]], list[Result]], rows: Sequence[Row], size: int
) -> list[Result]:
    """Runs the rows `size` at a time, and halves the batch whenever memory runs out."""
    results: list[Result] = []
    while len(results) < len(rows):
        batch = rows[len(results) : len(results) + size]
        try:
            results += run(batch)
        except RuntimeError as error:
            if len(batch) == 1 or "out of memory" not in str(error).lower():
                raise
            size = len(batch) // 2
    return results
