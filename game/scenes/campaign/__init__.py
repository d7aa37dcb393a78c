"""The campaign's scenes: the map, then a level's prediction, play and debrief."""
