"""A match's cards: live, as they answer each move, or as they stood at some move."""

from collections.abc import Collection

import numpy as np

from ..engine.advice import Advice
from ..engine.belief import Belief
from ..engine.coach import best_moves
from ..engine.match import Match
from ..engine.review import Review
from ..modes.banners import Banner
from ..text.figures import coin_decimals
from ..text.known import Known
from ..text.narration import last_outcome, last_update
from ..ui.canvas import Canvas
from ..ui.geometry import Box
from ..ui.motion import Clock
from ..ui.theme import CARD, GOLD
from . import cards
from .cards import card_boxes
from .charts.densities import Densities
from .faces import Reaction
from .palette import ADS

_WALK = 0.3  # seconds


class Board:
    def __init__(
        self,
        clock: Clock,
        match: Match,
        banners: list[Banner],
        zooms: bool = False,
        known: Known = Known.EVERYTHING,
    ) -> None:
        self._clock = clock
        self._match = match
        self._banners = banners
        self._reaction: Reaction | None = None
        self._update: dict[int, str] = {}
        self.tells_updates = True
        self.densities = Densities(clock, match.belief, zooms)
        self.known = known

    @property
    def known(self) -> Known:
        """The terms that the cards and the chart may use."""
        return self.densities.known

    @known.setter
    def known(self, known: Known) -> None:
        self.densities.known = known

    def react(self, seconds: float = 0.9) -> None:
        """Show the move that the match has just made."""
        match = self._match
        walk = min(_WALK, seconds / 3)
        timers = self._clock.timer(walk), self._clock.timer(seconds, walk)
        worth = match.rules.terms.worths[match.played - 1]
        streak = match.streak if match.rules.visitors == 1 else min(match.streak, 1)
        self._reaction = Reaction(match.ads[-1], match.played - 1, worth, streak, *timers)
        told = last_update(match) if self.known >= Known.BETA else last_outcome(match)
        self._update = {match.ads[-1]: told} if self.tells_updates else {}
        self.densities.morph_to(match.belief, seconds / 2)

    def draw_visit(self, canvas: Canvas, row: Box, queue_at: float) -> None:
        """The walk from the queue, and the cheer. They go under the cards, so draw them first."""
        if reaction := self._reaction:
            card = card_boxes(self._match.rules.ads, row)[reaction.ad]
            reaction.draw_walking(canvas, queue_at, (cards.art_centre(card)[0], row.y - 9))
            reaction.draw_cheer(canvas, card, ADS[reaction.ad].tint)

    def draw_cards(
        self,
        canvas: Canvas,
        row: Box,
        chips: dict[int, str] | None = None,
        lit: Collection[int] = (),
        details: Advice | None = None,
    ) -> None:
        """Without `chips`, the card shown last carries its update."""
        for ad, box in enumerate(card_boxes(self._match.rules.ads, row)):
            self._draw_card(canvas, box, ad, (chips or self._update).get(ad), ad in lit, details)

    def draw_card(self, canvas: Canvas, box: Box, ad: int) -> None:
        """One card by itself."""
        self._draw_card(canvas, box, ad, self._update.get(ad), False, None)

    def _draw_card(
        self,
        canvas: Canvas,
        place: Box,
        ad: int,
        chip: str | None,
        lit: bool,
        details: Advice | None,
    ) -> None:
        match, banner, reaction = self._match, self._banners[ad], self._reaction
        if reaction and (reaction.ad != ad or not reaction.walk.done):
            reaction = None
        if reaction and reaction.timer.done and not self._clock.calm:
            reaction = None
        if canvas.hovered == place:
            place = place.moved(0, -4)
        box = place.moved(*reaction.nudge) if reaction and not lit else place
        cards.draw_frame(canvas, box, ad, banner.name, lit)
        cards.draw_belief(canvas, box, ad, banner, match.belief, self.known)
        if match.rules.visitors == 1:
            moves = zip(match.ads, match.outcomes, strict=True)
            cards.draw_tally(canvas, box, ad, [click for shown, click in moves if shown == ad])
        if details:
            cards.draw_details(canvas, box, ad, details, match.belief)
        if chip:
            cards.draw_chip(canvas, place, chip, GOLD if lit else CARD)
        (x, y), size = cards.art_centre(box), cards.art_size(box)
        if reaction is None or self._clock.calm:
            cards.draw_art(canvas, box, banner)
            # With reduced motion the face stays, small, until the next move.
            x, y, size = x + size * 0.3, y + size * 0.24, size * 0.5
        cards.draw_terms(canvas, box, ad, match.rules.terms, match.played)
        if reaction:
            reaction.draw(canvas, (x, y), size)


def draw_still_cards(
    canvas: Canvas, row: Box, banners: list[Banner], belief: Belief, lit: Collection[int] = ()
) -> None:
    for ad, box in enumerate(card_boxes(len(banners), row)):
        cards.draw_frame(canvas, box, ad, banners[ad].name, ad in lit)
        cards.draw_art(canvas, box, banners[ad])
        cards.draw_belief(canvas, box, ad, banners[ad], belief)
        cards.draw_terms(canvas, box, ad, belief.terms, int(belief.played))


def draw_position(
    canvas: Canvas, row: Box, banners: list[Banner], review: Review, move: int, valued: bool = True
) -> None:
    """The cards as they were before one move of a graded game, and each open ad's value."""
    values = review.values[move]
    lit = best_moves(values) if valued else []
    draw_still_cards(canvas, row, banners, review.beliefs[move], lit)
    for ad, box in enumerate(card_boxes(len(banners), row)):
        if valued and np.isfinite(values[ad]):
            played = " · played" if ad == review.ads[move] else ""
            words = f"value {values[ad]:.{coin_decimals(review.rules.terms) + 1}f}{played}"
            cards.draw_chip(canvas, box, words, GOLD if ad in lit else CARD)
