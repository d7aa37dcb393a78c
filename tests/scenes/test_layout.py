import pytest

from tests.driver import layout_faults
from tests.tour import TOURS, campaign, sandbox, styles


@pytest.mark.parametrize("tour", TOURS)
def test_text_is_large_enough_whole_on_the_page_and_never_overlaps(home, tour):
    screens = tour(home, (1280, 720))
    assert [(name, fault) for name, game in screens for fault in layout_faults(game)] == []


@pytest.mark.parametrize("tour", [campaign, sandbox, styles])
def test_no_lesson_is_cut_short(home, tour):
    texts = (words for _, game in tour(home, (320, 180)) for words, _, _ in game.texts())
    assert {words for words in texts if words.endswith("…")} <= {"solving…"}
