"""What a teacher sees of a class's work: the live grid, charts and the gradebook."""
