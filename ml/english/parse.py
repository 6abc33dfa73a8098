"""spaCy's English pipeline."""

from functools import cache

import spacy
from spacy.language import Language

from ml.runtime.stopwatch import loading
from ml.runtime.store import spacy_folder


@cache
@loading()
def nlp() -> Language:
    return spacy.load(spacy_folder())
