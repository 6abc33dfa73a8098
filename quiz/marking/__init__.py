"""A teacher's marking: the answers that need a person, and changing any mark."""
