"""Terminal commands, one to a file."""
