"""One scene to a file, joined in `wiring.py`."""
