"""The terminal: shared helpers, `commands/`, and the `export_formats/` that they write."""
