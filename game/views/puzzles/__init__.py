"""A puzzle on the screen, the ways to answer it, and the progress that it adds to."""
