"""The texts that people bring, and how they are laid out for reading."""
