"""Training a LoRA adapter: resumable, in bfloat16 where the hardware has it, on a GPU if any."""

import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import torch
from peft import LoraConfig, inject_adapter_in_model
from safetensors.torch import load_file, save_file

Row = TypeVar("Row")

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
_FAST_BFLOAT16 = (
    torch.cuda.is_bf16_supported()
    if DEVICE.type == "cuda"
    else torch.cpu._is_avx512_bf16_supported()
)
_SECONDS_BETWEEN_CHECKPOINTS = 120


@dataclass(frozen=True)
class Schedule:
    checkpoint: Path
    learning_rate: float = 1e-3
    warm_up_share: float = 0.04


def add_adapter(
    model: Any, layers: str, rank: int, halve: type[torch.nn.Module] = torch.nn.Linear
) -> None:
    """Freezes the model and adapts the linear layers whose whole name matches `layers`.

    Frozen modules of type `halve` are cast once, or autocast would copy them at every step.
    """
    # With alpha equal to the rank, merging is `weight += B @ A` and no scale need be stored.
    inject_adapter_in_model(LoraConfig(r=rank, lora_alpha=rank, target_modules=layers), model)
    for module in model.modules():
        if hasattr(module, "cast_input_dtype_enabled"):
            module.cast_input_dtype_enabled = False
        if _FAST_BFLOAT16 and isinstance(module, halve):
            for weight in module.parameters(recurse=False):
                weight.data = weight.data if weight.requires_grad else weight.data.bfloat16()
    model.to(DEVICE)


def autocast() -> torch.autocast:
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=_FAST_BFLOAT16)


def length_batches(
    rows: Sequence[Row], length: Callable[[Row], int], size: int, seed: int
) -> list[list[Row]]:
    """Shuffled batches of rows of like length, so that little time goes on padding."""
    rng = random.Random(seed)
    ordered = sorted(rows, key=lambda row: length(row) * rng.uniform(0.96, 1.04))
    batches = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    rng.shuffle(batches)
    return batches


def train(
    model: Any, batches: Sequence[Row], loss_of: Callable[[Row], torch.Tensor], schedule: Schedule
) -> None:
    """One step for each batch. Goes on from the checkpoint if there is one."""
    weights = _trained(model)
    optimiser = torch.optim.AdamW(weights.values(), betas=(0.9, 0.98), fused=True)
    done = 0
    if schedule.checkpoint.exists():
        saved = torch.load(schedule.checkpoint, map_location=DEVICE)
        model.load_state_dict(saved["weights"], strict=False)
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
    started = last_saved = time.monotonic()
    losses = []
    for step, batch in enumerate(batches[done:], done + 1):
        progress = step / (len(batches) + 1)
        share = min(progress / schedule.warm_up_share, 1.0, (1 - progress) / 0.7)
        optimiser.param_groups[0]["lr"] = schedule.learning_rate * share
        with autocast():
            loss = loss_of(batch)
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % 20 == 0:
            mean, minutes = sum(losses[-20:]) / len(losses[-20:]), (time.monotonic() - started) / 60
            print(f"step {step}/{len(batches)}  loss {mean:.3f}  {minutes:.1f} min", flush=True)
        if step == len(batches) or time.monotonic() - last_saved > _SECONDS_BETWEEN_CHECKPOINTS:
            state = {"weights": weights, "optimiser": optimiser.state_dict(), "done": step}
            partial = schedule.checkpoint.with_suffix(".partial")
            partial.parent.mkdir(parents=True, exist_ok=True)
            torch.save(state, partial)
            partial.replace(schedule.checkpoint)
            last_saved = time.monotonic()


def load_adapter(model: Any, path: Path) -> None:
    """Starts from an adapter that `save_adapter` wrote."""
    saved = load_file(path)
    for name, weight in _trained(model).items():
        weight.data.copy_(saved[name.removesuffix(".default.weight")])


def save_adapter(model: Any, path: Path) -> None:
    """Writes all that was trained, in the form that `ml.runtime.convert` merges."""
    tensors = {
        name.removesuffix(".default.weight"): weight.detach().cpu().half().contiguous()
        for name, weight in _trained(model).items()
    }
    save_file(tensors, path)


def _trained(model: Any) -> dict[str, torch.nn.Parameter]:
    return {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
