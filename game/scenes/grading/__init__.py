"""Grading a class in the window: its results, its debrief and the file for a course site."""
