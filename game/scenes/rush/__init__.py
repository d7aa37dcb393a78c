"""Rush's scenes: the run, and its score."""
