"""Putting points into a course site's own gradebook export, so that it can be uploaded again."""
