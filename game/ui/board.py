"""A match as it is played: its cards and curves, and how they answer each move."""

from ..engine.advice import Advice
from ..engine.match import Match
from ..modes.narration import Banner, last_update
from . import cards
from .canvas import Canvas
from .densities import Densities
from .faces import Reaction
from .geometry import Box
from .motion import Clock
from .theme import ADS, CARD, GOLD, MARGIN, WIDTH

CARD_ROW = Box(MARGIN, 90, WIDTH - 2 * MARGIN - 4, cards.HEIGHT)
CAPTION = Box(MARGIN + 2, 612, WIDTH - 2 * MARGIN - 4, 56)


def card_boxes(ads: int, row: Box = CARD_ROW) -> list[Box]:
    return row.columns(ads, 22 if ads <= 3 else 14)


def chart_below(row: Box, width: float) -> Box:
    top = row.bottom + 22
    return Box(MARGIN, top, width, CAPTION.y - top - 2)


class Board:
    def __init__(
        self, clock: Clock, match: Match, banners: list[Banner], zooms: bool = False
    ) -> None:
        self._clock = clock
        self._match = match
        self._banners = banners
        self.densities = Densities(clock, match.belief.curves, zooms)
        self.reaction: Reaction | None = None

    def react(self, seconds: float = 0.9) -> None:
        """Show the move that the match has just made."""
        match = self._match
        timer = self._clock.timer(seconds)
        self.reaction = Reaction(match.ads[-1], match.played - 1, match.outcomes[-1] > 0, timer)
        self.densities.morph_to(match.belief.curves, seconds / 2)

    def draw_cards(
        self,
        canvas: Canvas,
        row: Box,
        chips: dict[int, str] | None = None,
        lit: list[int] | None = None,
        details: Advice | None = None,
    ) -> None:
        """Without `chips`, the card shown last carries its update."""
        match, reaction, lit = self._match, self.reaction, lit or []
        if not chips and reaction:
            chips = {reaction.ad: last_update(match)}
        boxes = card_boxes(match.rules.ads, row)
        # With reduced motion the face stays until the next move, instead of coming and going.
        if reaction and reaction.timer.done and not self._clock.calm:
            reaction = None
        for ad, (box, banner) in enumerate(zip(boxes, self._banners, strict=True)):
            reacting = reaction is not None and reaction.ad == ad
            if reaction and reacting:
                box = box.moved(*reaction.nudge)
            cards.draw_frame(canvas, box, ad, banner.name, ad in lit)
            if not reacting:
                cards.draw_art(canvas, box, banner)
            cards.draw_belief(canvas, box, ad, banner, match.belief)
            if match.rules.visitors == 1:
                moves = zip(match.ads, match.outcomes, strict=True)
                cards.draw_tally(canvas, box, ad, [click for shown, click in moves if shown == ad])
            if details:
                cards.draw_details(canvas, box, ad, details)
            if chips and ad in chips:
                cards.draw_chip(canvas, box, chips[ad], GOLD if ad in lit else CARD)
        if reaction:
            box = boxes[reaction.ad]
            size = cards.art_size(box)
            reaction.draw(canvas, cards.art_centre(box), size, ADS[reaction.ad].tint)
