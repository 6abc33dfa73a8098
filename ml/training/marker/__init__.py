"""Trains and scores the marker: `train_adapter`, then `fit_combiner`, then `evaluate`."""
