"""The campaign. Its levels are files in `assets/levels/`."""
