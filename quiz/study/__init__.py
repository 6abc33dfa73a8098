"""Studying alone: the front page and the list of texts and quizzes."""
