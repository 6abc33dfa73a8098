"""Training and evaluation commands. Never imported at run time."""
