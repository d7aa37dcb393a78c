"""A toolkit that knows nothing of bandits: loop, window, input, ink, sound, motion, widgets."""
