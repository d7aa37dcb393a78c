"""All probability logic. numpy only: no I/O, clock or global randomness."""
