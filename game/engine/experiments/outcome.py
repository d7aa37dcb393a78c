"""How one policy did over many games."""

from dataclasses import dataclass, field

from ..arrays import Floats
from ..coach import Coach
from .tally import Spread, Tally


@dataclass(frozen=True, eq=False)
class Outcome:
    """How one policy did. Regret is expected regret, and `_se` is a standard error."""

    name: str
    played: str | None  # what was found in a student's code, and how it was called
    games: int
    clicks: float
    clicks_se: float
    coins: float
    coins_se: float
    regret: float
    regret_se: float
    regret_median: float
    regret_p95: float
    ends_on_best: float
    shares: tuple[float, ...]  # of the showings: the best ad's first
    luck_free_clicks: float | None  # None where a click is not always one coin
    luck_free_coins: float | None
    luck_free_se: float | None
    regret_by_round: Floats
    regret_by_round_se: Floats
    spread: Spread
    _tally: Tally = field(repr=False)

    @property
    def shares_by_round(self) -> Floats:
        """The share of games that showed each ad, shaped `(rounds, ads)`."""
        return self._tally.by_ad / self.games

    @property
    def ranked_shares_by_round(self) -> Floats:
        """The same for each game's best ad, its second best, and so on."""
        return self._tally.by_rank / self.games


def outcome(name: str, tally: Tally, coach: Coach | None, played: str | None) -> Outcome:
    games = tally.games
    by_round, by_round_se = tally.regret.total / games, tally.regret.standard_error(games)
    luck_free = coach.par - tally.cost.total.item() / games if coach else None
    return Outcome(
        name=name,
        played=played,
        games=games,
        clicks=tally.clicks.total.item() / games,
        clicks_se=tally.clicks.standard_error(games).item(),
        coins=tally.coins.total.item() / games,
        coins_se=tally.coins.standard_error(games).item(),
        regret=float(by_round[-1]),
        regret_se=float(by_round_se[-1]),
        regret_median=tally.spread.quantile(0.5),
        regret_p95=tally.spread.quantile(0.95),
        ends_on_best=tally.ended_on_best / games,
        shares=tuple(tally.shares.tolist()),
        luck_free_clicks=None if coach and coach.rules.terms.in_coins else luck_free,
        luck_free_coins=luck_free,
        luck_free_se=tally.cost.standard_error(games).item() if coach else None,
        regret_by_round=by_round,
        regret_by_round_se=by_round_se,
        spread=tally.spread,
        _tally=tally,
    )
