"""Trust, coins and the streak, move by move. Trust depends on costs, and never on clicks."""

from typing import NamedTuple

from .perks import Effect, Powers

STREAK_STEP = 5  # clean moves for each step of the multiplier
TOP_MULTIPLIER = 3
CLOSE = 2  # a move that drains no more than this leaves the streak as it is


class Standing(NamedTuple):
    trust: int
    coins: int = 0
    streak: int = 0

    @property
    def fired(self) -> bool:
        return self.trust <= 0


class MoveResult(NamedTuple):
    """What one move did."""

    after: Standing
    drain: int  # the trust that it lost
    forgiven: int  # and what it would have lost besides
    multiplier: int
    coins: int

    @property
    def clean(self) -> bool:
        """It cost no trust, and needed no forgiving."""
        return not (self.drain or self.forgiven)


def top_multiplier(powers: Powers) -> int:
    return TOP_MULTIPLIER + int(powers.get(Effect.HOT_STREAK, 0))


def multiplier(streak: int, powers: Powers) -> int:
    return min(1 + streak // STREAK_STEP, top_multiplier(powers))


def _after_a_slip(streak: int, powers: Powers) -> int:
    if Effect.CUSHION not in powers:
        return 0
    return STREAK_STEP * max(multiplier(streak, powers) - 1 - int(powers[Effect.CUSHION]), 0)


def score_moves(
    standing: Standing, powers: Powers, shares: list[float], gains: list[float]
) -> list[MoveResult]:
    """Each move's effect on trust, coins and the streak, stopping if trust runs out.

    A move's share is its cost over Random's expected cost, and each hundredth drains one trust.
    """
    move_results, pardon = [], int(powers.get(Effect.FORGIVENESS, 0))
    for share, gain in zip(shares, gains, strict=True):
        trust, coins, streak = standing
        due = round(100 * share)
        forgiven = 0
        if due > CLOSE:
            forgiven, pardon = min(due, pardon), 0
        if not due:
            streak += 1
        elif due > CLOSE and not forgiven:
            streak = _after_a_slip(streak, powers)
        times = multiplier(streak, powers)
        earned = round(gain * times)
        drain = min(due - forgiven, trust)
        standing = Standing(trust - drain, coins + earned, streak)
        move_results.append(MoveResult(standing, drain, forgiven, times, earned))
        if standing.fired:
            break
    return move_results
