"""The loop, input, ink, sound and the widgets that scenes share."""
