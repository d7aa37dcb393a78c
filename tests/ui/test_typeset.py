import random

import pytest

from game.ui.typeset import LINE_SPACING, fitted, text_width
from tests.driver import pygame


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def test_text_wraps_then_shrinks_and_is_cut_last():
    words, width = "Free shipping this week", text_width("Free shipping this week", 18)
    assert fitted(words, 22, 400) == (22, [words])
    assert fitted(words, 22, width, 60) == (22, ["Free shipping this", "week"])
    assert fitted(words, 22, width) == (18, [words])
    assert fitted(words, 22, text_width("Free shipping…", 16)) == (16, ["Free shipping…"])


def test_any_text_stays_in_any_box_and_loses_nothing_unless_it_says_so():
    rng = random.Random(0)
    for _ in range(300):
        words = " ".join(
            "Wi"[rng.random() < 0.5] * rng.randint(1, 30) for _ in range(rng.randint(1, 9))
        )
        width, height = rng.uniform(30, 600), rng.uniform(0, 200)
        size, lines = fitted(words, rng.randint(16, 40), width, height)
        assert size >= 16
        assert all(text_width(line, size) <= width for line in lines)
        assert len(lines) == 1 or len(lines) * size * LINE_SPACING <= height
        shown, whole = ("".join(text.split()) for text in ("".join(lines), words))
        assert shown == whole or (shown.endswith("…") and whole.startswith(shown[:-1]))
