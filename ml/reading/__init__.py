"""From a file or a web address to the prose that a person would read in it."""
