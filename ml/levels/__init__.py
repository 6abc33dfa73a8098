"""How hard a text, a word and a question are, and how able a learner is. Loads no model."""
