"""Reading students and their result codes from what a course site or form hands out."""
