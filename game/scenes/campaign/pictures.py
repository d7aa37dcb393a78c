"""A debrief page's picture: which view it is, and on which of the game's figures."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from ...engine.belief import Belief
from ...engine.experiments.long_run import LongRun
from ...engine.experiments.pile import Pile
from ...engine.experiments.trial import running
from ...engine.position import Horizons, Position
from ...engine.work import Work
from ...modes.campaign.level import Page, Picture
from ...modes.session import Session
from ...ui.canvas import Canvas
from ...ui.geometry import Box
from ...ui.motion import Clock
from ...views import lessons
from ...views.charts import bayes
from ...views.charts.densities import Densities
from ...views.charts.futures import draw_futures
from ...views.truth import Truth

_DRAWS = 4000


class Drawing(NamedTuple):
    """`draw` takes a box, and how far its animation has got."""

    draw: Callable[[Canvas, Box, float], None]
    work: Work[None] | None = None


def picture_for(page: Page, session: Session, truth: Truth, clock: Clock, zooms: bool) -> Drawing:
    match, rules = session.match, session.match.rules
    opening = Belief.opening(rules)
    belief = Belief.opening(page.posed) if page.posed else match.belief
    ad = 0 if page.posed else int(match.showings.argmax())

    def curves(of: Belief) -> Densities:
        return Densities(clock, of, zooms)

    match page.picture:
        case Picture.RATES:
            return Drawing(lambda canvas, box, t: truth.draw_chart(canvas, box))
        case Picture.UPDATE:
            update = belief.update(ad)
            return Drawing(
                lambda canvas, box, t: bayes.draw_bayes(
                    canvas, bayes.Panels.across(box), update, ad, t
                )
            )
        case Picture.CHANGE:
            return Drawing(partial(lessons.draw_change, belief.update(ad), ad))
        case Picture.MISS:
            return Drawing(partial(lessons.draw_one_miss, belief))
        case Picture.INTERVAL:
            return Drawing(partial(lessons.draw_interval, curves(match.belief), match))
        case Picture.AREAS:
            return Drawing(partial(lessons.draw_areas, curves(belief)))
        case Picture.CHANCES:
            densities = curves(belief)
            pile = Pile(belief, densities.view.widest)
            pile.add(_DRAWS, np.random.default_rng(0))
            return Drawing(partial(lessons.draw_chances, densities, belief, pile))
        case Picture.BURIED:
            return Drawing(partial(lessons.draw_buried, curves(opening), match))
        case Picture.OPENING | Picture.COSTLIEST:
            review = session.review
            assert review
            move = review.costliest if page.picture is Picture.COSTLIEST else 0
            return Drawing(partial(lessons.draw_choice, curves(review.beliefs[move]), review, move))
        case Picture.FUTURES:
            assert session.review
            both = session.review.choice(session.review.costliest).futures
            if not both:
                return picture_for(Page(page.text), session, truth, clock, zooms)
            when = f"Visitor {session.review.costliest + 1}:"
            return Drawing(lambda canvas, box, t: draw_futures(canvas, box, both, t, when=when))
        case Picture.SHOWINGS:
            return Drawing(partial(lessons.draw_showings, session.players))
        case Picture.DRAWS:
            return Drawing(partial(lessons.draw_draws, session.record))
        case Picture.HORIZON:
            horizons = Horizons(Position.opening(rules))
            draw = partial(lessons.draw_horizon, curves(opening), horizons, rules.rounds)
            return Drawing(draw, horizons.solving(rules.rounds))
        case Picture.LONG_RUN:
            run = LongRun()
            return Drawing(partial(lessons.draw_long_run, run), running(run.trials))
        case Picture.WASTE:
            return Drawing(partial(lessons.draw_waste, match))
        case Picture.PRIORS:
            return Drawing(partial(lessons.draw_priors, rules))
