"""How common an English word is."""

from wordfreq import zipf_frequency


def zipf(word: str) -> float:
    """About 7 for "the", 5 for "garden", 3 for "trellis" and 0 for a word that is unknown."""
    return zipf_frequency(word, "en")
