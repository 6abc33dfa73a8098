"""Giving a quiz to a class, under rules that the server enforces."""
