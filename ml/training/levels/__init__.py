"""Fits and measures the models of text level and question difficulty."""
