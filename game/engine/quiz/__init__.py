"""Positions that make fair questions, with their answers."""
