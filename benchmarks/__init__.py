"""Measurements. Never imported at run time."""
