"""Level 1's walkthrough: from a crowd of guesses to a curve and its names."""
