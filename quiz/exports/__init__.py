"""A quiz on paper, and in the formats of other programs."""
