"""History: skill and puzzle rating over time, bests, weak spots and every past game."""

from functools import partial

from ..engine.coach import coach_for
from ..engine.errors import TooBigToSolveError
from ..engine.work import Work
from ..modes.catalogue import mode_of
from ..modes.classic import Classic
from ..modes.history import RECENT, History
from ..modes.screens import Screen, Transition
from ..modes.session import Session, review_records
from ..saves.puzzle_log import PuzzleLog
from ..text.figures import counted, figure
from ..text.puzzles import ABOUT_RATINGS
from ..text.verdict import about_habit, rank
from ..ui.canvas import CENTRE, RIGHT, Canvas
from ..ui.controls import Control
from ..ui.geometry import Box
from ..ui.theme import BAD, GOLD, INK, SMALL, SOFT_INK
from ..ui.widgets import draw_heading
from ..views.charts.skill_and_luck import draw_skills
from ..views.faces import draw_caption
from ..views.puzzles.progress import draw_ratings, draw_theme
from ..views.share_bar import COPY_KEYS, ShareBar
from .base import Context, Scene

_PAGE = 10
_ROWS = Box(716, 122, 536, 480).rows(_PAGE)
_CHART = Box(72, 258, 590, 304)
_CHART_OVER_PUZZLES = Box(72, 254, 590, 122)
_PUZZLES = Box(28, 416, 650, 188)
_PUZZLES_ALONE = Box(28, 100, 1220, 490)
_TILE = 262, 150
_REFRESH = 0.25  # seconds between redraws while games are still being read


class HistoryScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.history = History(self.home)
        self.work = self.history.load()
        log = PuzzleLog(self.home)
        self._ratings, self._recent = log.ratings, log.recent_ratings()
        self.selected = 0
        self._refreshed_at = 0.0
        self._share_bar = ShareBar(self.speaker)
        self._opening: Transition | None = None

    def controls(self) -> list[Control]:
        first, games = self.selected // _PAGE * _PAGE, len(self.history.games)
        rows = zip(range(first, games), _ROWS, strict=False)
        browsing = [
            *(Control("", partial(self._open, at), area=row) for at, row in rows),
            Control("enter space r", partial(self._open, self.selected), "review"),
            Control(COPY_KEYS, self._copy_result, "result code"),
            Control("up", partial(self._move, -1), "newer"),
            Control("down", partial(self._move, 1), "older"),
            Control("left", partial(self._move, -_PAGE), "page up"),
            Control("right", partial(self._move, _PAGE), "page down"),
        ]
        play = Control("n", lambda: Session.start(self.home, Classic()).to_play(), "play")
        leaving = [play, Control("esc", Screen.TITLE, "menu")]
        if weakest := self._ratings.weakest:
            leaving.append(Control("p", partial(Screen.PUZZLE, weakest), area=self._weakest_tile))
        return browsing + leaving if games else leaving

    def advance(self, seconds: float) -> Transition | None:
        super().advance(seconds)
        if not self.history.loaded and self.clock.now > self._refreshed_at + _REFRESH:
            self._refreshed_at, self.changed = self.clock.now, True
            self.history.refresh()
        opening, self._opening = self._opening, None
        return opening

    def draw(self, canvas: Canvas) -> None:
        history = self.history
        games = counted(len(history.games), "finished game")
        draw_heading(canvas, "History", games if history.loaded else f"{games} so far…")
        if self._recent:
            self._draw_puzzles(canvas)
        if self._recent and not history.games:
            if self._ratings.weakest:
                canvas.drawing("bandit", (self._weakest_tile.cx, 450), 210)
            draw_caption(canvas, ABOUT_RATINGS, "optimal")
            return
        if not history.games:
            canvas.drawing("snail-mail", (640, 300), 240)
            words = "Nothing yet. Finish a game and it will be here." if history.loaded else ""
            canvas.text(words, (640, 490), 28, INK, CENTRE)
            return
        self._draw_bests(canvas)
        draw_skills(canvas, _CHART_OVER_PUZZLES if self._recent else _CHART, history.skills)
        self._draw_list(canvas)
        if share := self._share_bar.latest:
            self._share_bar.draw(canvas, share)
        elif costliest := history.costliest:
            draw_caption(canvas, about_habit(*costliest), "optimal")
        else:
            draw_caption(
                canvas, "Bests come from unaided first tries at Classic or the daily deal."
            )

    @property
    def _puzzles_box(self) -> Box:
        return _PUZZLES if self.history.games else _PUZZLES_ALONE

    @property
    def _weakest_tile(self) -> Box:
        box, (width, height) = self._puzzles_box, _TILE
        return Box(box.right - width, box.y + 34, width, height)

    def _draw_puzzles(self, canvas: Canvas) -> None:
        box, tile, rating = self._puzzles_box, self._weakest_tile, self._ratings.overall
        chart = Box(box.x + 56, box.y + 36, box.w - 72, box.h - 66)
        canvas.text(f"Puzzle rating: {rating.value:,.0f}", (box.x + 4, box.y + 14), 20)
        if weakest := self._ratings.weakest:
            chart = chart._replace(w=chart.w - tile.w - 14)
            canvas.text("Practise your weakest", (tile.x + 4, box.y + 14), 20)
            draw_theme(canvas, tile, "p", weakest, self._ratings.themes[weakest], GOLD)
        draw_ratings(canvas, chart, self._recent, rating.tried)

    def _move(self, step: int) -> None:
        self._share_bar.latest = None
        self.selected = min(max(self.selected + step, 0), len(self.history.games) - 1)

    def _copy_result(self) -> None:
        opened = self.home.open_game(self.history.games[self.selected].name)
        if opened and (result := mode_of(opened[0]).result(opened[0])):
            self._share_bar.copy(result)
        elif opened:
            self.home.notices.append("Levels, contracts and branches have no result code.")

    def _open(self, at: int) -> None:
        self.selected, self._share_bar.latest = at, None
        loading = None if self.history.loaded else self.work
        self.work = self._review(self.history.games[at].name, loading)

    def _review(self, name: str, loading: Work[None] | None) -> Work[None]:
        opened = self.home.open_game(name)
        if opened and mode_of(opened[0]).has_ended(opened[0]):
            record = opened[0]
            try:
                yield from coach_for(record.rules).solving()
                self._opening = Screen.REVIEW(record, review_records([record])[0])
            except TooBigToSolveError as error:
                self.home.notices.append(f"No review: {error}.")
        for _ in loading or ():
            yield None

    def _draw_bests(self, canvas: Canvas) -> None:
        history, skills = self.history, self.history.skills
        figures = ["-"] * 3
        if skills:
            recent = sum(skills[-RECENT:]) / len(skills[-RECENT:])
            figures = [figure(max(skills)), figure(recent), str(history.most_clicks)]
        labels = ("best skill", "recent skill", "most clicks")
        boxes = Box(28, 96, 650, 106).columns(3, 18)
        for box, value, label in zip(boxes, figures, labels, strict=True):
            canvas.box(box, shadow=5)
            canvas.letters(value, (box.cx, box.y + 40), 34, GOLD, CENTRE, outlined=True)
            canvas.text(label, (box.cx, box.y + 84), 18, INK, CENTRE)

    def _draw_list(self, canvas: Canvas) -> None:
        top, right = _ROWS[0].y - 14, _ROWS[0].right
        for heading, x in (("clicks", right - 160), ("skill", right - 70), ("rank", right - 10)):
            canvas.text(heading, (x, top), SMALL, SOFT_INK, RIGHT)
        first = self.selected // _PAGE * _PAGE
        games = self.history.games[first : first + _PAGE]
        for at, (row, game) in enumerate(zip(_ROWS, games, strict=False), first):
            if at == self.selected:
                canvas.box(row.grown(0, 2).moved(0, 1), pen=2)
            end = canvas.text(game.label, (row.x + 12, row.cy - 9), 18)
            when = f"{game.started} · {game.code.upper()}" if game.code else game.started
            canvas.text(when, (row.x + 12, row.cy + 12), SMALL, SOFT_INK, room=320)
            canvas.text(game.marks, (max(row.x + 104, end + 10), row.cy - 9), SMALL, BAD)
            canvas.text(str(game.clicks), (right - 160, row.cy), 20, INK, RIGHT)
            if game.skill is not None:
                canvas.text(figure(game.skill), (right - 70, row.cy), 20, INK, RIGHT)
                canvas.letters(rank(game.skill), (right - 28, row.cy), 20, INK, CENTRE)
