import pytest

from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.widgets import draw_notice
from game.views.cards import draw_chip
from tests.driver import Driver, layout_faults
from tests.tour import TOURS, classic, coming_back, first_minutes, grading, history, rush

SHORT_TOURS = (classic, coming_back, first_minutes, history, rush)
BOX = Box(400, 300, 200, 30)
WAYS_TO_WRITE = {
    "text": lambda canvas, words: canvas.text(words, BOX.centre, room=BOX.w),
    "paragraph": lambda canvas, words: canvas.paragraph(words, BOX),
    "letters": lambda canvas, words: canvas.letters(words, BOX.centre, 20, room=BOX.w),
    "kept": lambda canvas, words: canvas.kept(words, BOX, lambda on: on.paragraph(words, BOX)),
    "chip": lambda canvas, words: draw_chip(canvas, BOX, words),
    "notice": draw_notice,
}


@pytest.mark.parametrize(
    "tour", [t if t in SHORT_TOURS else pytest.param(t, marks=pytest.mark.slow) for t in TOURS]
)
def test_text_is_large_enough_whole_on_the_page_and_never_overlaps(home, tour):
    if tour is grading:
        pytest.importorskip("charset_normalizer")
    screens = tour(home, (1280, 720))
    assert [(name, fault) for name, game in screens for fault in layout_faults(game)] == []


@pytest.mark.parametrize("way", WAYS_TO_WRITE)
def test_a_cut_text_is_a_fault_and_an_ellipsis_of_its_own_is_not(home, way):
    def faults_of(words):
        game.scene.draw = lambda canvas: WAYS_TO_WRITE[way](canvas, words)
        return list(layout_faults(game))

    game, too_long = Driver(home), "Far too many words. " * 150
    assert faults_of(too_long) == [("cut short", too_long)]
    assert faults_of("Reading…") == []


def test_a_paragraph_that_fits_but_is_not_all_drawn_is_a_fault(home, monkeypatch):
    def first_word_only(canvas, words, box):
        canvas.text(words.split()[0], box.centre)

    game = Driver(home)
    game.scene.draw = lambda canvas: canvas.paragraph("Two words", BOX)
    monkeypatch.setattr(Canvas, "paragraph", first_word_only)
    assert list(layout_faults(game)) == [("cut short", "Two words")]
