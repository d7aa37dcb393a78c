"""A race: the player's own bot against the cast, over thousands of games."""

from ...engine.checks import whole
from ...engine.experiments.trial import running
from ...engine.rules import CLASSIC, FLAT, Rules
from ...modes.bots import MOST_VISITORS, WORLDS, Bot, Entrant, entered, field
from ...modes.rivals import AB_TEST, COACH, GREEDY, LOOKAHEAD, OPTIMIST, THOMPSON
from ...text.sandbox import about_race
from ...ui.canvas import Canvas
from ...ui.controls import Control
from ...ui.dials import HEIGHT, Dial
from ...ui.geometry import Box
from ...ui.theme import SOFT_INK
from ...views.charts.trials import draw_regrets, draw_standings
from ...views.faces import draw_caption
from ..tuning import bot_dials
from .page import Page, SandboxState

_OWN, _GAME = Box(26, 84, 1224, HEIGHT + 22).columns(2, 22)
_CHART, _TABLE = Box(24, 176, 640, 432), Box(690, 178, 560, 428)
_VISITOR_STOPS = [10, 20, 30, 50, 75, 100, 150, 200, 300, 500, 750, MOST_VISITORS]
_CAST = GREEDY, THOMPSON, OPTIMIST, LOOKAHEAD, AB_TEST, COACH


class RacePage(Page):
    def __init__(self, state: SandboxState) -> None:
        super().__init__(state)
        self.bot = Bot(0.5, 0.1)
        self._visitors, self._world = CLASSIC.rounds, 0
        self.entrants: list[Entrant] = []
        self.dials.focus = 2

    @property
    def rules(self) -> Rules:
        """The bots' curves start from the position's prior, if its ads share one."""
        priors = set(self.state.position.priors)
        prior = priors.pop() if len(priors) == 1 else FLAT
        return Rules(rounds=self._visitors, prior=prior, world=list(WORLDS.values())[self._world])

    def list_dials(self) -> list[Dial]:
        own = Box(_OWN.x + 76, _OWN.y + 12, _OWN.w - 92, HEIGHT).columns(2, 28)
        length, world = _GAME.grown(-16, -12).columns(2, 28)
        names = list(WORLDS)
        return [
            *bot_dials(self.bot, self._tune, own),
            Dial(
                "Visitors", self._visitors, _VISITOR_STOPS, self._set_visitors, length, whole=True
            ),
            Dial("World", self._world, range(len(names)), self._set_world, world, names=names),
        ]

    def controls(self) -> list[Control]:
        return []

    def refresh(self) -> None:
        rules = self.rules
        self.entrants = [entered(self.bot, rules), *field(_CAST, rules)]
        self.work = running([entrant.trial for entrant in self.entrants])

    def draw(self, canvas: Canvas) -> None:
        for box in (_OWN, _GAME):
            canvas.box(box, shadow=4)
        canvas.drawing("guest", (_OWN.x + 38, _OWN.cy), 52)
        draw_regrets(canvas, _CHART, self.entrants)
        _, names, trials = zip(*self.entrants, strict=True)
        note_height = 0 if COACH.style in names else 56
        draw_standings(canvas, _TABLE._replace(h=_TABLE.h - note_height), self.entrants)
        over = all(trial.over for trial in trials)
        regrets = [trial.regret for trial in trials] if over else []
        draw_caption(canvas, about_race(trials[0].rules, names, regrets))
        if note_height:
            at = _TABLE.x + 6, _TABLE.bottom - 18
            canvas.text(f"The coach races only up to {CLASSIC.rounds} visitors.", at, 18, SOFT_INK)

    def _tune(self, bot: Bot) -> None:
        self.bot = bot
        self.refresh()

    def _set_visitors(self, visitors: float) -> None:
        self._visitors = whole("visitors", visitors, _VISITOR_STOPS[0], MOST_VISITORS)
        self.refresh()

    def _set_world(self, world: float) -> None:
        self._world = int(world)
        self.refresh()
