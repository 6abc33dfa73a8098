import pytest

from ml.runtime import catalog
from ml.runtime.device import in_batches
from ml.runtime.store import ModelError, built_once


def test_an_interrupted_build_is_started_again_and_then_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("ASKREAD_MODEL_DIR", str(tmp_path))

    def cut_off(target):
        target.mkdir()
        (target / "half").touch()
        raise ConnectionError("the line went dead")

    def whole(target):
        target.mkdir()
        (target / "model").touch()

    with pytest.raises(ModelError, match="Could not prepare T5: the line went dead"):
        built_once("t5", "T5", cut_off)
    folder = built_once("t5", "T5", whole)
    assert [file.name for file in folder.iterdir()] == ["model"]
    assert built_once("t5", "T5", cut_off) == folder


def test_the_batch_is_halved_when_memory_runs_out():
    sizes = []

    def run(batch):
        sizes.append(len(batch))
        if len(batch) > 2:
            raise RuntimeError("CUDA failed with error out of memory")
        return [row * 10 for row in batch]

    assert in_batches(run, range(8), 8) == [row * 10 for row in range(8)]
    assert sizes == [8, 4, 2, 2, 2, 2]


def test_a_setting_names_another_generator(monkeypatch):
    monkeypatch.setenv("ASKREAD_GENERATOR", "google/flan-t5-large@abc123")
    assert catalog.ModelSpec("google/flan-t5-large", "abc123", "seq2seq") in catalog.models_in_use()


def test_every_default_model_is_pinned():
    assert all(len(spec.revision) == 40 for spec in catalog.models_in_use())
