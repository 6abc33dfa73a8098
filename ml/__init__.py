"""Askread's language models, usable without Django. Importing this package loads none of them."""
