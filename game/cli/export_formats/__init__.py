"""The files that commands write, one format to a file. `outputs.py` writes them safely."""
