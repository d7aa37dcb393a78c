"""One scene to a file; `wiring` joins them."""
