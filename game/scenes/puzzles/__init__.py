"""Rated puzzles with their lobby, and Rush with its score."""
