"""One position from a graded game: the cards and curves as they were, and each ad's value."""

from ..engine.review import Review, grade
from ..modes.narration import Banner
from . import cards
from .board import card_boxes, chart_below
from .canvas import Canvas
from .densities import Densities
from .geometry import Box
from .theme import CARD, GOLD


def draw_position(
    canvas: Canvas,
    row: Box,
    densities: Densities,
    banners: list[Banner],
    review: Review,
    move: int,
    valued: bool = True,
) -> None:
    belief, values = review.beliefs[move], review.values[move]
    densities.draw(canvas, chart_below(row, row.w))
    for ad, (box, banner) in enumerate(zip(card_boxes(len(banners), row), banners, strict=True)):
        best = valued and grade(values.max() - values[ad]) == "best"
        cards.draw_frame(canvas, box, ad, banner.name, best)
        cards.draw_art(canvas, box, banner)
        cards.draw_belief(canvas, box, ad, banner, belief)
        if valued:
            played = " · played" * bool(ad == review.ads[move])
            cards.draw_chip(canvas, box, f"value {values[ad]:.3f}{played}", GOLD if best else CARD)
