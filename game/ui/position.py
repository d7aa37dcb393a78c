"""One position from a graded game: the cards and curves as they were, and each ad's value."""

from functools import partial

from ..engine.coach import best_moves
from ..engine.review import Review
from ..modes.banners import Banner
from . import cards
from .canvas import Canvas
from .densities import Densities
from .geometry import Box
from .layout import card_boxes, card_room, chart_below
from .theme import CARD, GOLD
from .tiles import Tile


def position_tiles(
    row: Box,
    densities: Densities,
    banners: list[Banner],
    review: Review,
    move: int,
    valued: bool = True,
) -> list[Tile]:
    def draw_card(ad: int, box: Box, canvas: Canvas) -> None:
        values = review.values[move]
        best = valued and ad in best_moves(values)
        cards.draw_frame(canvas, box, ad, banners[ad].name, best)
        cards.draw_art(canvas, box, banners[ad])
        cards.draw_belief(canvas, box, ad, banners[ad], review.beliefs[move])
        if valued:
            played = " · played" * bool(ad == review.ads[move])
            cards.draw_chip(canvas, box, f"value {values[ad]:.3f}{played}", GOLD if best else CARD)

    boxes = enumerate(card_boxes(len(banners), row))
    return [
        *(Tile(card_room(box), (move, valued), partial(draw_card, ad, box)) for ad, box in boxes),
        densities.tile(chart_below(row, row.w)),
    ]
