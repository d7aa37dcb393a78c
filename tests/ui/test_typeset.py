import random

import pytest

from game.ui import sprites
from game.ui.type_face import set_line, width
from game.ui.typeset import LINE_SPACING, fitted, text_width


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


def test_no_pair_of_letters_is_pushed_apart():
    def inked(words):
        return set_line(words, 60, (0, 0, 0)).get_bounding_rect().right

    for first, second in ("tr", "yi", "TP", "th"):
        assert inked(first + second) - inked(second) == pytest.approx(60 * width(first), abs=1.5)


@pytest.mark.parametrize("words", ["α 7 → 8", "θ²⁰⁴⁸(1 − θ)³", " trying, Ågé ", "漢😀"])
@pytest.mark.parametrize("size", [16, 30])
def test_a_line_is_as_wide_as_it_was_measured(words, size):
    drawn = sprites.text(words, size, (0, 0, 0)).get_width()
    assert drawn == pytest.approx(text_width(words, size), rel=0.06, abs=2)
