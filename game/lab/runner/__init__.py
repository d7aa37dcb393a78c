"""Child processes for students' files, so that whatever goes wrong in one ends that one alone.

This guards against accidents. It is not a security boundary: a file has all its user's permissions.
"""
