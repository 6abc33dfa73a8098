"""The stages that turn a text into questions."""
