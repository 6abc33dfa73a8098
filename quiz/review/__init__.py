"""Missed questions and saved words come back on an FSRS schedule."""
