"""Agency's scenes, from the lobby to the end of a run."""
