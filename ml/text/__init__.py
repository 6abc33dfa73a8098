"""Plain-text handling that needs no language model, so that a web process may import it."""
