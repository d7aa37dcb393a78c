"""The strip above the cards, and the race beside the curves."""

import math
from collections.abc import Sequence

from ..engine.match import Match
from ..modes.session import Player
from ..text.figures import amount, currency, short_amount
from ..text.narration import rival_remark
from ..ui.canvas import CENTRE, RIGHT, Canvas
from ..ui.geometry import Box
from ..ui.motion import ease_out, hop, shake
from ..ui.theme import BAD, CARD, FAINT, GOLD, INK, MARGIN, SMALL, SOFT_INK, WIDTH
from .badge import draw_badge
from .faces import CHEER, draw_visitor
from .palette import ADS, PLAYERS

QUEUE_HEAD = WIDTH - MARGIN - 216
_QUEUE = 5
_LOWEST_LANE = 46  # that has room for a track
_RIBBON_PARTS = 125


def draw_moves(canvas: Canvas, strip: Box, match: Match) -> None:
    """A mark a round in its ad's colour: dots while they fit, then a ribbon."""
    rounds = match.rules.rounds
    step = min(strip.w / rounds, strip.h + 2)
    if step >= 9:
        radius = min(step / 2 - 0.5, strip.h / 2)
        for at in range(rounds):
            centre = strip.x + step * (at + 0.5), strip.cy
            if at >= match.played:
                canvas.disc(centre, 3, FAINT, FAINT)
                continue
            style = ADS[match.ads[at]]
            canvas.disc(centre, radius, style.line if match.outcomes[at] else CARD, style.line)
        return
    canvas.fill(strip.grown(0, 2 - strip.h / 2), FAINT)
    width = max(strip.w / _RIBBON_PARTS, step)
    for part in range(math.ceil(match.played * step / width)):
        ad = match.ads[min(round(part * width / step), match.played - 1)]
        canvas.fill(Box(strip.x + part * width, strip.y, width, strip.h), ADS[ad].line)


def draw_tallies(canvas: Canvas, box: Box, match: Match) -> None:
    """For play without curves: each ad's latest visitors, happy or sad, or crowds' clicks."""
    for ad, row in enumerate(box.rows(match.rules.ads, 4)):
        size = min(row.h, 56)
        draw_badge(canvas, ad, (row.x + 24, row.cy), min(size / 2, 20))
        canvas.dashes((row.x + 56, row.cy), (row.right, row.cy), ADS[ad].tint, 3)
        visitors = [number for number, shown in enumerate(match.ads) if shown == ad]
        for place, number in enumerate(visitors[-int((row.w - 60) // size) :]):
            at, clicks = (row.x + 56 + size * (place + 0.5), row.cy), match.outcomes[number]
            if match.rules.visitors > 1:
                canvas.text(str(clicks), (at[0], at[1] - 12), SMALL, INK, CENTRE)
            else:
                draw_visitor(canvas, number, "happy" if clicks else "sad", at, size)


def draw_header(canvas: Canvas, match: Match, title: str, t: float, blinking: bool) -> None:
    """`t` is how far the answer to the latest move has got, from 0 to 1."""
    rounds = match.rules.rounds
    end = canvas.letters(f"Round {min(match.played + 1, rounds)}/{rounds}", (MARGIN + 4, 30), 24)
    canvas.text(title, (590, 32), 17, SOFT_INK, RIGHT, 570 - end)
    draw_moves(canvas, Box(MARGIN, 55, 570, 17), match)

    pop = 1 + 0.3 * hop(t) if match.streak else 1
    terms = match.rules.terms
    end = canvas.letters(f"{currency(terms)}s", (628, 45), 20)
    score = amount(match.coins) if terms.in_coins else str(match.clicks)
    end = canvas.letters(score, (end + 20, 44), 40, GOLD, outlined=True, zoom=pop, room=360)
    if match.streak > 1 and match.rules.visitors == 1:
        canvas.drawing("flame", (end + 36, 42), 40, pop)
        canvas.letters(str(match.streak), (end + 62, 34), 20, BAD)
        canvas.text("in a row", (end + 60, 60), SMALL, BAD)

    waiting = 0 if terms.twists else min(match.rounds_left, _QUEUE)
    cheering = match.streak >= CHEER and match.rules.visitors == 1
    if waiting:
        canvas.text("next", (QUEUE_HEAD - 30, 46), SMALL, SOFT_INK, RIGHT)
    for place in reversed(range(waiting)):
        x = QUEUE_HEAD + 48 * (place + 1 - ease_out(t))
        mood = "happy" if cheering else "blinking" if blinking and place == 0 else "waiting"
        draw_visitor(canvas, match.played + place, mood, (x, 46 - (9 + 9 * cheering) * hop(t)), 54)


def draw_race(canvas: Canvas, box: Box, lanes: Sequence[Player], t: float) -> None:
    """Each player's total up to the first lane's round. Their choices would give rates away."""
    played, rounds = lanes[0].match.played, lanes[0].match.rules.rounds
    gains = [game.gains[:played] for *_, game in lanes]
    totals = [float(each.sum()) for each in gains]
    # The track is as long as the leader's pace suggests, so that gaps stay visible at any rate.
    finish_line = max(*totals, 1) * (rounds + 3) / (played + 3)
    box = box._replace(h=min(box.h, 104 * len(lanes)))
    for at, (lane, player) in enumerate(zip(box.rows(len(lanes)), lanes, strict=True)):
        key, name, short_name, game = player
        ready, total = game.played >= played, totals[at]
        gained = gains[at][-1] if played and ready else 0
        score = short_amount(total) if ready else "?"
        if lane.h < _LOWEST_LANE:
            canvas.drawing(key, (lane.x + 12, lane.cy), min(lane.h - 4, 28))
            canvas.text(short_name, (lane.x + 32, lane.cy), SMALL, PLAYERS[key], room=110)
            canvas.text(score, (lane.right, lane.cy), 20, INK, RIGHT)
            continue
        shown = total - gained * (1 - ease_out(t))
        size = min(50, lane.h - 27)
        y = lane.y + 21 + size / 2
        track = Box(lane.x + size / 2, y - 5, lane.w - size - 52, 10)
        if at and ready and (remark := rival_remark(key, gains[at], gains[0])):
            name = f"{short_name}: “{remark}”"
        canvas.text(name, (lane.x, lane.y + 9), SMALL, PLAYERS[key], room=lane.w)
        canvas.fill(Box(track.x, y - 1.5, track.w + size / 2, 3), FAINT)
        run = track.w * shown / finish_line
        canvas.fill(track._replace(w=run), PLAYERS[key])
        face = f"{key}+{'glee' if gained else 'gloom'}" if played and ready else key
        jolt = (0, -6 * hop(t)) if gained else (3 * shake(t), 0)
        canvas.drawing(face, (track.x + run + jolt[0], y + jolt[1]), size)
        canvas.letters(score, (lane.right - 24, y), 22 if total < 100 else 17, INK, CENTRE, room=60)
