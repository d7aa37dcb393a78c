"""The game's pictures: cards, faces, scoreboards and `charts/`."""
