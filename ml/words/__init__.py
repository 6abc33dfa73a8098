"""The learner's dictionary, and the questions that are about single words."""
