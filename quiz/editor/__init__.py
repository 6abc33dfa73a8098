"""A teacher's work on a quiz: editing, correcting, showing and sharing it."""
