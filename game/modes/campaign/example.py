"""The example that level 1's walkthrough follows. It is the same for everyone, and is not saved."""

from ...engine.guesses import Guesses
from ...engine.match import Match
from ...engine.rules import Rules
from ..banners import stock_banner

BANNERS = [stock_banner("single-ducks"), stock_banner("cat-socks")]
VISITORS = 3  # that the dots meet
_CODE = "ducks 2967"  # ad 1 begins with a click, a miss and a click
_RULES = Rules(2, VISITORS + 8, rates=[0.65, 0.35])


def example(visitors: int = VISITORS) -> Match:
    """The game once its first ad has been shown to so many."""
    match = Match(_CODE, _RULES)
    for _ in range(visitors):
        match.show(0)
    return match


def guesses_after(visitors: int = VISITORS) -> Guesses:
    return Guesses.surviving(map(bool, example(visitors).outcomes))
