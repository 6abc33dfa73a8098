"""Writing the questions of a quiz in the background."""
