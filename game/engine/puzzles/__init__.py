"""Puzzles without end, each with one clear answer and a rating."""
