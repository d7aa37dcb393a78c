"""Who would show what in one position: each player's score for each ad, with its pick lit."""

from ..engine import lookahead, policies
from ..engine.arrays import Floats
from ..engine.coach import best_moves
from ..engine.experiments.pile import Pile
from ..engine.position import Position
from ..modes.rivals import COACH, GREEDY, LOOKAHEAD, OPTIMIST, THOMPSON
from ..text.figures import coin_decimals, counted, currency, percent, told_apart
from ..ui.canvas import CENTRE, Canvas
from ..ui.geometry import Box
from ..ui.theme import GOLD, INK, SMALL, SOFT_INK
from .badge import draw_badge
from .palette import PLAYERS

_NAMES, _CELL = 222, 82


def picks_width(ads: int) -> float:
    return _NAMES + _CELL * ads


def draw_picks(
    canvas: Canvas, box: Box, position: Position, pile: Pile, values: Floats | None
) -> None:
    belief, terms = position.belief, position.belief.terms
    scores = policies.by_rule_of_thumb(belief)
    ahead, unit = lookahead.scores(belief, 0), f"{currency(terms)}s"

    def worded(figures: Floats) -> list[str]:
        return told_apart(figures.tolist(), coin_decimals(terms) + 1)

    shares = [percent(wins / pile.draws) if wins else "0%" for wins in pile.wins]
    solved = ([], []) if values is None else (worded(values), best_moves(values))
    rows = [
        (GREEDY, "mean", worded(scores[0]), policies.leaders(scores[0])),
        (OPTIMIST, "mean + 1 std dev", worded(scores[1]), policies.leaders(scores[1])),
        (THOMPSON, f"wins of {counted(pile.draws, 'draw')}", shares, []),
        (LOOKAHEAD, f"{unit}, testing once", worded(ahead), policies.leaders(ahead)),
        (COACH, f"{unit} to come", *solved),
    ]
    columns = Box(box.x + _NAMES, box.y, box.w - _NAMES, 30).columns(terms.ads)
    canvas.text("Who shows what", (box.x + 4, box.y + 14), 20)
    for ad, cell in enumerate(columns):
        draw_badge(canvas, ad, cell.centre, 13)
    places = Box(box.x, box.y + 32, box.w, box.h - 32).rows(len(rows))
    for row, (rival, rule, figures, picked) in zip(places, rows, strict=True):
        canvas.drawing(rival.key, (row.x + 22, row.cy), 38)
        canvas.text(rival.style, (row.x + 48, row.cy - 10), 19, PLAYERS[rival.key])
        canvas.text(rule, (row.x + 48, row.cy + 11), SMALL, SOFT_INK, room=_NAMES - 46)
        for ad, (cell, words) in enumerate(zip(columns, figures, strict=False)):
            if ad in picked:
                canvas.cap(Box(cell.x + 2, row.cy - 16, cell.w - 4, 32), GOLD)
            canvas.text(words, (cell.cx, row.cy), 19, INK, CENTRE, cell.w - 8)
