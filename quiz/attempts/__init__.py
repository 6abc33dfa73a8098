"""Taking a quiz: answers, marks and scores."""
