"""A bot that takes over a level's game."""

from functools import partial

from ...modes.rivals import GREEDY, THOMPSON, Rival
from ...modes.session import Session
from ...text.keys import KEYS
from ...ui.controls import Control
from ..base import game_control

SPEEDS = (2, 8, 30, 100, 240)  # moves a second
_SHORTEST_BEAT = 0.05  # fast bots move in bunches, so the game is saved 20 times a second at most


class Autopilot:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.bot: Rival | None = None
        self._gear = 2
        self._waited = 0.0

    @property
    def beat(self) -> float:
        """Seconds between the bot's turns."""
        return max(1 / SPEEDS[self._gear], _SHORTEST_BEAT)

    def controls(self) -> list[Control]:
        bots = {"t": THOMPSON, "g": GREEDY}
        return [
            *(
                Control(
                    key, partial(self._toggle, bot), "stop" if bot is self.bot else KEYS[key].label
                )
                for key, bot in bots.items()
            ),
            game_control("down", partial(self._shift, -1)),
            Control("up", partial(self._shift, 1), f"{KEYS['up'].label}: {SPEEDS[self._gear]}/s"),
        ]

    def play(self, seconds: float) -> bool:
        """Make the moves that have fallen due. Returns whether there were any."""
        if not self.bot or self._session.match.over:
            return False
        speed = SPEEDS[self._gear]
        self._waited = min(self._waited + seconds, 1.5 * self.beat)
        if self._waited < self.beat:
            return False
        moves = max(int(self._waited * speed), 1)
        self._waited -= moves / speed
        self._session.hand_over(self.bot, moves)
        return True

    def _toggle(self, bot: Rival) -> None:
        self.bot = None if bot is self.bot else bot
        self._waited = self.beat

    def _shift(self, step: int) -> None:
        self._gear = min(max(self._gear + step, 0), len(SPEEDS) - 1)
