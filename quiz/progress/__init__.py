"""The page on which a learner sees how they are doing."""
