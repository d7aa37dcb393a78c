"""All probability logic. It returns numbers and enums, and has no I/O, threads or clock."""
