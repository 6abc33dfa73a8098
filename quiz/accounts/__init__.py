"""Users, guests and signing in."""
