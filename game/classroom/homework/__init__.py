"""Grading a class's policies, from a course site's download of their files."""
