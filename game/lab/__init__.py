"""The simulator, and students' own policies."""
