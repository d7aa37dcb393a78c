from itertools import combinations

import pytest

from tests.tour import TOURS


@pytest.mark.parametrize("tour", TOURS)
def test_text_is_large_enough_in_its_tile_and_never_overlaps(home, tour):
    faults = []
    for name, game in tour(home, (1280, 720)):
        texts = game.texts()
        faults += [(name, words) for words, size, _ in texts if size < 16]
        faults += [(name, words) for words, _, box in game.texts_outside_their_tiles()]
        # Single digits ride on curves and pins, which may cross anything.
        labels = [(words, box) for words, _, box in texts if len(words) > 1]
        faults += [(name, a, b) for (a, p), (b, q) in combinations(labels, 2) if p.overlaps(q)]
        boxes = [tile.box.grown(-0.01, -0.01) for tile in game.scene.tiles()]
        faults += [(name, p, q) for p, q in combinations(boxes, 2) if p.overlaps(q)]
        assert all(control.area for control in game.app.controls()), name
    assert faults == []
