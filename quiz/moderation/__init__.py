"""Flags on questions, and the reviewers' decisions on them."""
