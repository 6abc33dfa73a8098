"""Downloading and deleting one's own data, and the expiry of guests."""
