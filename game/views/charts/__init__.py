"""Everything that is drawn on axes, one subject to a file."""
