"""Marks typed answers by meaning. `quick` needs no model; `checker` does."""
