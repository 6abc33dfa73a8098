"""Quizzes from a table of facts."""
