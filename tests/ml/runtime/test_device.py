import logging
import sys
from types import SimpleNamespace

import pytest

from ml.runtime import cuda, device
from ml.runtime.store import ModelError


@pytest.fixture
def machine(monkeypatch):
    def build(setting="", gpu=True, cublas=True, torch_cuda=True):
        monkeypatch.setenv("ASKREAD_DEVICE", setting)
        monkeypatch.setattr(cuda, "has_gpu", lambda: gpu)
        monkeypatch.setattr(cuda, "load_cublas", lambda: cublas)
        torch = SimpleNamespace(cuda=SimpleNamespace(is_available=lambda: torch_cuda))
        monkeypatch.setitem(sys.modules, "torch", torch)
        device.device.cache_clear()

    yield build
    device.device.cache_clear()


@pytest.mark.parametrize(
    ("state", "chosen", "warning"),
    [
        ({}, "cuda", ""),
        ({"setting": "cuda"}, "cuda", ""),
        ({"setting": "cpu"}, "cpu", ""),
        ({"gpu": False}, "cpu", ""),
        ({"cublas": False}, "cpu", "nvidia-cublas-cu12"),
        ({"torch_cuda": False}, "cpu", "PyTorch"),
    ],
)
def test_a_gpu_is_used_only_if_it_can_compute(machine, caplog, state, chosen, warning):
    machine(**state)
    assert device.torch_device("A model") == chosen
    warnings = [record.message for record in caplog.records if record.levelno == logging.WARNING]
    assert [warning in message for message in warnings] == [True] * bool(warning)


@pytest.mark.parametrize(
    ("state", "reason"),
    [
        ({"gpu": False}, "no NVIDIA GPU"),
        ({"cublas": False}, "cuBLAS 12"),
        ({"torch_cuda": False}, "PyTorch"),
        ({"setting": "gpu"}, "cpu or cuda"),
    ],
)
def test_a_worker_told_to_use_the_gpu_never_falls_back(machine, state, reason):
    machine(**{"setting": "cuda", **state})
    with pytest.raises(ModelError, match=reason):
        device.torch_device("A model")


@pytest.mark.parametrize(
    ("supported", "precision"),
    [
        ({"float16", "int8_float16", "int8_bfloat16", "float32"}, "int8_bfloat16"),
        ({"float16", "int8_float16", "int8_float32", "float32"}, "int8_float32"),
    ],
)
def test_each_model_says_where_it_runs_and_never_in_float16(
    machine, monkeypatch, caplog, supported, precision
):
    machine()
    engine = SimpleNamespace(get_supported_compute_types=lambda _: supported)
    monkeypatch.setitem(sys.modules, "ctranslate2", engine)
    caplog.set_level(logging.INFO, "ml.runtime")
    assert device.engine_options("T5")["compute_type"] == precision
    assert caplog.messages == [f"T5 runs on cuda in {precision}"]


def test_a_missing_library_is_reported_not_raised(monkeypatch):
    monkeypatch.setattr(cuda, "LIBRARIES", ("libaskread-has-no-such.so",))
    assert not cuda.load_cublas()
