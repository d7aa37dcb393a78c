"""The strip along the top of a run: trust, the streak and coins; and the route under it."""

import math

from ...engine.agency.standing import STREAK_STEP, Standing, multiplier, top_multiplier
from ...modes.agency.content import Stop, route
from ...modes.agency.run import Run
from ...ui.canvas import RIGHT, Canvas
from ...ui.geometry import Box, Point
from ...ui.motion import DONE, Timer, ease_out, hop, shake
from ...ui.theme import BAD, CARD, FAINT, GOLD, INK, MARGIN, PAINTS, SMALL, SOFT_INK

PURSE = 1076, 42
_TRUST = Box(530, 36, 250, 28)
_CRACKS = 5
_ICONS = {Stop.CLIENT: "briefcase", Stop.BOSS: "crown", Stop.SHOP: "tag", Stop.RETAINER: "guest"}


def draw_title(canvas: Canvas, words: str, note: str) -> None:
    canvas.letters(words, (MARGIN + 6, 30), 26, GOLD, outlined=True, room=420)
    canvas.text(note, (MARGIN + 4, 64), 17, SOFT_INK, room=430)


def draw_status(
    canvas: Canvas, run: Run, now: Standing, before: Standing | None = None, timer: Timer = DONE
) -> None:
    """`timer` runs from how things stood `before` to how they stand `now`."""
    before, t = before or now, timer.progress
    _draw_trust(canvas, run.tier.trust, now.trust, before.trust, t)
    times = multiplier(now.streak, run.powers)
    pop = 1 + 0.5 * hop(t) if times > multiplier(before.streak, run.powers) else 1
    canvas.drawing("flame", (836, 42), 44, pop * (1 if times > 1 else 0.7))
    canvas.letters(f"×{times}", (864, 44), 28, BAD if times > 1 else SOFT_INK, zoom=pop)
    canvas.text("streak bonus", (926, 24), SMALL, SOFT_INK)
    at_top = times == top_multiplier(run.powers)
    for pip in range(STREAK_STEP):
        lit = at_top or pip < now.streak % STREAK_STEP
        canvas.disc((936 + 20 * pip, 50), 8, PAINTS["orange"] if lit else CARD)
    arrived = min(max(2 * t - 0.8, 0), 1)
    coins = round(before.coins + (now.coins - before.coins) * arrived)
    bounce = 1 + 0.25 * hop(arrived) if now.coins > before.coins else 1
    canvas.drawing("coin", PURSE, 46, bounce)
    canvas.letters(f"{coins:,}", (PURSE[0] + 34, 42), 32, GOLD, outlined=True, room=146)


def _draw_trust(canvas: Canvas, full: int, trust: int, before: int, t: float) -> None:
    lost, share = max(before - trust, 0), min(trust / full, 1)
    bar = _TRUST.moved(6 * shake(t) if lost else 0, 0)
    canvas.drawing("handshake", (bar.x - 32, 46), 52)
    canvas.text("trust", (_TRUST.x + 2, 21), SMALL, SOFT_INK)
    canvas.text(f"{trust} of {full}", (_TRUST.right, 20), 18, BAD if share <= 0.25 else INK, RIGHT)
    canvas.box(bar, CARD, 3)
    inner = bar.grown(-4, -4)
    paint = "green" if share > 0.5 else "orange" if share > 0.25 else "red"
    canvas.fill(inner._replace(w=inner.w * share), PAINTS[paint])
    for crack in range(math.ceil((1 - share) * _CRACKS)):  # the first is where the trust ends
        x = inner.x + inner.w * (share + crack / _CRACKS)
        canvas.drawing("crack", (min(max(x, bar.x + 12), bar.right - 12), bar.cy), 34)
    if lost and t < 1:  # the piece that was lost breaks off and falls
        piece = Box(inner.x + inner.w * share, inner.y + 70 * t * t, inner.w * lost / full, inner.h)
        canvas.fill(piece.grown(1, -piece.h / 2 * t), BAD)


def draw_flying_coins(canvas: Canvas, start: Point, coins: int, timer: Timer) -> None:
    """More coins for a bigger sum, each on its own arc to the purse."""
    count = min(round(math.sqrt(max(coins, 0))), 14)
    for coin in range(count):
        t = (timer.progress - 0.4 * coin / count) / 0.6
        if 0 < t < 1:
            spray = math.sin(math.pi * t) * (1 - t / 2)
            x = start[0] + (PURSE[0] - start[0]) * t * t + 110 * math.sin(2.4 * coin) * spray
            y = start[1] + (PURSE[1] - start[1]) * ease_out(t) + 60 * math.cos(2.4 * coin) * spray
            canvas.drawing("coin", (x, y), 32)


def draw_route(canvas: Canvas, box: Box, run: Run, here: int) -> None:
    """Every stop of the run. A contract that is behind has its client's face."""
    cells, served = box.columns(len(route())), iter(run.served)
    canvas.fill(Box(cells[0].cx, box.cy - 2, cells[-1].cx - cells[0].cx, 4), FAINT)
    canvas.fill(
        Box(cells[0].cx, box.cy - 2, cells[min(here, len(cells) - 1)].cx - cells[0].cx, 4), INK
    )
    for at, (stop, cell) in enumerate(zip(route(), cells, strict=True)):
        radius = box.h / 2 if stop.is_contract or at == here else box.h / 3
        fill = GOLD if at == here else PAINTS["pink"] if stop is Stop.BOSS else CARD
        canvas.disc(cell.centre, radius, fill, INK if at <= here else FAINT)
        if stop.is_contract and (kind := next(served, None)):
            mood = "furious" if at == here and run.standing.fired else "pleased"
            canvas.drawing(f"{kind.client.face}+{mood}", cell.centre, box.h)
        else:
            canvas.drawing(_ICONS[stop], cell.centre, round(radius * 1.3))
