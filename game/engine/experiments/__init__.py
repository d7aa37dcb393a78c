"""Many games or draws at once, and their running totals."""
