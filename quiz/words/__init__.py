"""Looking a word up in the reader, and saving it."""
