"""Ways to play, without a screen: the session, and one file or folder for each mode."""
