"""One position from a graded game: the cards as they were, and each ad's value."""

from ..engine.coach import best_moves
from ..engine.review import Review
from ..modes.banners import Banner
from ..ui.canvas import Canvas
from ..ui.geometry import Box
from ..ui.theme import CARD, GOLD
from . import cards
from .cards import card_boxes


def draw_position(
    canvas: Canvas, row: Box, banners: list[Banner], review: Review, move: int, valued: bool = True
) -> None:
    values = review.values[move]
    for ad, box in enumerate(card_boxes(len(banners), row)):
        best = valued and ad in best_moves(values)
        cards.draw_frame(canvas, box, ad, banners[ad].name, best)
        cards.draw_art(canvas, box, banners[ad])
        cards.draw_belief(canvas, box, ad, banners[ad], review.beliefs[move])
        if valued:
            played = " · played" if ad == review.ads[move] else ""
            cards.draw_chip(canvas, box, f"value {values[ad]:.3f}{played}", GOLD if best else CARD)
