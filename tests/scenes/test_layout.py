import pytest

from tests.driver import layout_faults
from tests.tour import TOURS


@pytest.mark.parametrize("tour", TOURS)
def test_text_is_large_enough_whole_on_the_page_and_never_overlaps(home, tour):
    screens = tour(home, (1280, 720))
    assert [(name, fault) for name, game in screens for fault in layout_faults(game)] == []
