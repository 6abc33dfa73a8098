"""Background work that survives lost messages, repeated messages and killed workers."""
