"""Classes, their teachers and pupils, and joining without an email address."""
