"""What a player knows: counts and a prior, never the true rates."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from . import beta
from .arrays import Floats, Ints, one_hot, per_game
from .beta import Beta
from .rules import Outlook, Rules


@dataclass(frozen=True, eq=False)
class Belief:
    """Counts have shape `(ads,)` in a live game and `(games, ads)` in a batch."""

    clicks: Ints
    showings: Ints
    prior_alpha: Floats
    prior_beta: Floats
    outlook: Outlook | None = None  # of its game, so that a coach can tell it from another's

    @classmethod
    def opening(cls, rules: Rules, games: int | None = None) -> "Belief":
        counts = np.array(rules.start, dtype=np.int64).T
        if games is not None:
            counts = np.repeat(counts[..., None], games, axis=-1)
        alphas, betas = np.array(rules.priors).T
        return cls(counts[0].T, counts[1].T, alphas, betas, rules.outlook)

    @classmethod
    def coachs_opening(cls, outlook: Outlook) -> "Belief":
        clicks, showings = np.array(outlook.start, dtype=np.int64).T
        alphas, betas = np.array(outlook.priors).T
        return cls(clicks, showings, alphas, betas, outlook)

    @classmethod
    def before_each(cls, rules: Rules, ads: Ints, clicks: Ints) -> "Belief":
        """The belief before each move as one batch. Moves are `(rounds,)` or `(games, rounds)`."""
        opening = cls.opening(rules)
        shown = ads[..., None] == np.arange(rules.ads)

        def earlier(gains: Ints) -> Ints:
            return np.asfortranarray((gains.cumsum(axis=-2) - gains).reshape(-1, rules.ads))

        return opening._plus(earlier(shown * per_game(clicks)), earlier(shown * rules.visitors))

    @property
    def misses(self) -> Ints:
        return self.showings - self.clicks

    @property
    def alpha(self) -> Floats:
        return self.prior_alpha + self.clicks

    @property
    def beta(self) -> Floats:
        return self.prior_beta + self.misses

    @property
    def mean(self) -> Floats:
        return beta.mean(self.alpha, self.beta)

    @property
    def variance(self) -> Floats:
        return beta.variance(self.alpha, self.beta)

    @cached_property
    def curves(self) -> tuple[Beta, ...]:
        """Each ad's posterior, in a live game."""
        return tuple(map(Beta, self.alpha.tolist(), self.beta.tolist()))

    def after(self, ad: Ints, clicks: Ints, visitors: int = 1) -> "Belief":
        """Bayes' rule: the shown ad's α gains its clicks, and its β gains its misses."""
        shown = one_hot(ad, len(self.prior_alpha))
        return self._plus(shown * per_game(clicks), shown * visitors)

    def without(self, ad: int, clicks: int, visitors: int) -> "Belief":
        """A live game's belief as it was before its latest move."""
        return self.after(np.array(ad), np.array(-clicks), -visitors)

    def sample(self, rng: np.random.Generator) -> Floats:
        """One draw from each posterior, as X / (X + Y) with X ~ Gamma(α) and Y ~ Gamma(β).

        That is a Beta draw, and quicker than `rng.beta`, which is slow on Beta(1, 1).
        """
        x, total = rng.standard_gamma(self.alpha.T), rng.standard_gamma(self.beta.T)
        total += x
        total += 1e-300  # both can underflow to 0 under the thinnest priors
        x /= total
        return x.T

    def under(self, priors: Sequence[Beta]) -> "Belief":
        """The same evidence as seen by someone who began with other priors, one for each ad."""
        alphas, betas = np.array(priors).T
        return Belief(self.clicks, self.showings, alphas, betas, self.outlook)

    def __getitem__(self, games: int | slice | Ints) -> "Belief":
        return self._with(self.clicks[games], self.showings[games])

    def _plus(self, clicks: Ints, showings: Ints) -> "Belief":
        return self._with(self.clicks + clicks, self.showings + showings)

    def _with(self, clicks: Ints, showings: Ints) -> "Belief":
        return Belief(clicks, showings, self.prior_alpha, self.prior_beta, self.outlook)
