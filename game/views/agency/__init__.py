"""Agency's pictures."""
