"""One-time set-up. Instant, and offline, once every model is in the cache."""

from ml.runtime.catalog import models_in_use
from ml.runtime.store import cache_dir, model_folder, spacy_folder


def prepare_models() -> bool:
    """Returns whether the cache had to be added to."""
    before = set(cache_dir().glob("*"))
    folders = [spacy_folder(), *map(model_folder, models_in_use())]
    return not before.issuperset(folders)
