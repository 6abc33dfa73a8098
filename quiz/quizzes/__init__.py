"""Quizzes, their questions and the kinds of question."""
