"""One visitor as a sum on the stacks of guesses: prior × likelihood = posterior."""

from ..engine.guesses import STACKS, Guesses, likelihoods
from ..text.figures import percent
from ..ui.canvas import CENTRE, RIGHT, Canvas
from ..ui.geometry import Box
from ..ui.motion import overshoot
from ..ui.plot import Plot
from ..ui.theme import FAINT, GOLD, INK, PAINTS, SMALL, SOFT_INK
from . import dots
from .palette import ADS, LIKELIHOOD

_GAP = 56


def stacks_of_panel(box: Box, panel: int) -> Box:
    whole = box.grown(-14, 0).columns(3, _GAP)[panel]
    return Box(whole.x, whole.y + 96, whole.w, whole.h - 132)


def draw_product(
    canvas: Canvas, box: Box, prior: Guesses, click: bool, lit: int, parts: int, t: float
) -> None:
    """The first so many `parts`. The last of them rises as `t` goes from 0 to 1."""
    shares, posterior = likelihoods(click), prior.after(click)
    exact = abs(prior.counts[lit] * shares[lit] - posterior.counts[lit]) < 1e-9
    titles = (
        ("Prior", f"{prior.counts[lit]} dots before", SOFT_INK),
        ("Likelihood", f"{percent(shares[lit])} win their bet", LIKELIHOOD),
        ("Posterior", f"{'' if exact else 'about '}{posterior.counts[lit]} left", ADS[0].text),
    )
    for panel, (name, figure, colour) in enumerate(titles):
        area = stacks_of_panel(box, panel)
        if panel >= parts:
            canvas.letters("?", area.centre, 70, FAINT, CENTRE)
            continue
        risen = overshoot(t) if panel == parts - 1 else 1
        canvas.letters(name, (area.cx, box.y + 28), 26, colour, CENTRE)
        tag = Box(area.cx - 130, box.y + 50, 260, 32)
        canvas.cap(tag, GOLD)
        canvas.text(figure, tag.centre, 22, INK, CENTRE)
        if panel:
            canvas.letters("×="[panel - 1], (area.x - _GAP / 2, area.cy), 40, INK, CENTRE)
        if panel == 1:
            _draw_shares(canvas, area, [share * risen for share in shares], lit)
        else:
            plot = Plot(area, (0, 1), (0, max(prior.counts)))
            _draw_pile(canvas, plot, (posterior if panel else prior).counts, lit, risen)
        canvas.fill(Box(area.x - 2, area.bottom - 1, area.w + 4, 3.4), INK)
        for words, across in (("0%", 0), ("click rate θ", CENTRE), ("100%", RIGHT)):
            canvas.text(words, (area.x + across * area.w, area.bottom + 18), SMALL, INK, across)


def _draw_shares(canvas: Canvas, area: Box, shares: list[float], lit: int) -> None:
    """Each stack as a tube, filled to the share of it that survives."""
    for stack, (cell, share) in enumerate(zip(area.columns(STACKS), shares, strict=True)):
        tube, height = cell.grown(-3, 0), cell.h * min(share, 1)
        canvas.box(tube, pen=2, rim=FAINT)
        bar = Box(tube.x, tube.bottom - height, tube.w, height)
        canvas.fill(bar, INK)
        canvas.fill(bar.grown(-2, -min(2, height / 2)), GOLD if stack == lit else PAINTS["purple"])


def _draw_pile(canvas: Canvas, plot: Plot, counts: tuple[int, ...], lit: int, risen: float) -> None:
    places, size = dots.stacked(counts, plot, 1)
    floor = plot.box.bottom - size / 2
    places = places * (1, risen) + (0, floor * (1 - risen))
    dots.draw_dots(canvas, dots.Dots(places, size))
    first = sum(counts[:lit])
    dots.draw_dots(canvas, dots.Dots(places[first : first + counts[lit]], size), GOLD)
