"""Rated puzzles, the costly moves that come back among them, and Rush."""
