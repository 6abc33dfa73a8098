"""One-time set-up. Instant, and offline, once every model is in the cache."""

from ml.runtime.catalog import models_in_use
from ml.runtime.store import model_folder, spacy_folder


def prepare_models() -> None:
    spacy_folder()
    for spec in models_in_use():
        model_folder(spec)
