"""Where models run, in what precision, and what happens when a GPU's memory runs out."""

import logging
import os
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

Row = TypeVar("Row")
Result = TypeVar("Result")

logger = logging.getLogger(__name__)

# T5 overflows in float16, so it is never among the choices.
_GPU_PRECISIONS = ("int8_bfloat16", "bfloat16", "int8_float32", "float32")


@cache
def device() -> str:
    """`cuda` or `cpu`: ASKREAD_DEVICE, or else the GPU when there is one."""
    import ctranslate2

    return os.environ.get("ASKREAD_DEVICE") or (
        "cuda" if ctranslate2.get_cuda_device_count() else "cpu"
    )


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
