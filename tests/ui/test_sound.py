import numpy as np
import pytest

from game.ui.sound import TUNES, synthesise


@pytest.mark.parametrize("tune", TUNES)
def test_sounds_are_audible_and_end_without_a_pop(tune):
    wave = synthesise(tune).astype(int)
    assert 3000 < abs(wave).max() < 30_000
    assert abs(np.diff(wave)).max() < 8000
    assert abs(wave[-1]) < 50
