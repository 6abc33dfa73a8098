"""The level of each learner and each question, as real answers show it."""
