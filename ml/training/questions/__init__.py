"""Training and measuring the question generator and its evaluator."""
