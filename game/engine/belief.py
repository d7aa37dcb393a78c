"""What a player knows: counts and a prior, never the true rates."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from . import beta
from .arrays import (
    Floats,
    Ints,
    for_each_game,
    gamma_draws,
    one_hot,
    per_game,
    stacked,
    totals_before,
)
from .beta import Beta
from .rules import PublicRules, Rules
from .terms import Terms
from .update import Update


@dataclass(frozen=True, eq=False)
class Belief:
    """Counts have shape `(ads,)` in a live game and `(games, ads)` in a batch."""

    clicks: Ints
    showings: Ints
    prior_alpha: Floats
    prior_beta: Floats
    public_rules: PublicRules

    @classmethod
    def opening(cls, rules: Rules, games: int | None = None) -> "Belief":
        """The player's belief before the first move."""
        belief = cls.coachs_opening(rules.public).under(rules.priors)
        return belief if games is None else belief.repeated(games)

    @classmethod
    def coachs_opening(cls, public_rules: PublicRules) -> "Belief":
        clicks = np.array([count.clicks for count in public_rules.start], dtype=np.int64)
        showings = np.array([count.showings for count in public_rules.start], dtype=np.int64)
        return cls(clicks, showings, *_alphas_and_betas(public_rules.priors), public_rules)

    @classmethod
    def before_each(cls, rules: Rules, ads: Ints, clicks: Ints) -> "Belief":
        """The belief before each move as one batch. Moves are `(rounds,)` or `(games, rounds)`."""
        shown = one_hot(ads, rules.ads)
        gained = totals_before(shown * per_game(clicks)), totals_before(shown * rules.visitors)
        return cls.opening(rules)._plus(*gained)

    @staticmethod
    def joined(batches: Sequence["Belief"]) -> "Belief":
        """Batches of one game's rules, as a single batch."""
        clicks, showings = [each.clicks for each in batches], [each.showings for each in batches]
        return batches[0]._with(stacked(clicks), stacked(showings))

    @property
    def batch_shape(self) -> tuple[int, ...]:
        """The shape of anything that has one number a game."""
        return self.clicks.shape[:-1]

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

    @property
    def deviation(self) -> Floats:
        return np.sqrt(self.variance)

    @property
    def terms(self) -> Terms:
        return self.public_rules.terms

    @property
    def played(self) -> Ints:
        """The rounds of its game so far."""
        head_start = sum(count.showings for count in self.public_rules.start)
        played: Ints = (self.showings.sum(axis=-1) - head_start) // self.public_rules.visitors
        return played

    @property
    def closed_ads(self) -> list[int]:
        """In a live game. Once it is over, they are those of its last round."""
        is_open = self.terms.is_open[min(int(self.played), self.public_rules.rounds - 1)]
        return np.flatnonzero(~is_open).tolist()

    def priced(self, rates: Floats) -> Floats:
        """pay_k · rate_k: coins a visitor. In Classic every ad pays 1."""
        return self.public_rules.terms.priced(rates)

    @cached_property
    def curves(self) -> tuple[Beta, ...]:
        """Each ad's posterior, in a live game."""
        return tuple(map(Beta, self.alpha.tolist(), self.beta.tolist()))

    def update(self, ad: int) -> Update:
        """All of one ad's evidence as a single step from its prior, in a live game."""
        prior = Beta(self.prior_alpha[ad], self.prior_beta[ad])
        return Update(prior, int(self.clicks[ad]), int(self.misses[ad]))

    def after(self, ad: Ints, clicks: Ints, visitors: int | Ints = 1) -> "Belief":
        """Bayes' rule: the shown ad's α gains its clicks, and its β gains its misses."""
        shown = one_hot(ad, len(self.prior_alpha))
        if isinstance(visitors, int) and visitors == 1:
            return self._plus(shown * per_game(clicks), shown)
        return self._plus(shown * per_game(clicks), shown * per_game(np.asarray(visitors)))

    def without(self, ad: int, clicks: int, visitors: int) -> "Belief":
        """A live game's belief as it was before its latest move."""
        return self.after(np.array(ad), np.array(-clicks), -visitors)

    def sample(self, rng: np.random.Generator) -> Floats:
        """One draw from each posterior, as X / (X + Y) with X ~ Gamma(α) and Y ~ Gamma(β).

        That is a Beta draw, and quicker than `rng.beta`, which is slow on Beta(1, 1).
        """
        x, y = gamma_draws(self.alpha, self.beta, rng)
        return x / (x + y + 1e-300)  # both can underflow to 0 under the thinnest priors

    def under(self, priors: Sequence[Beta]) -> "Belief":
        """The same evidence as seen by someone who began with other priors, one for each ad."""
        return Belief(self.clicks, self.showings, *_alphas_and_betas(priors), self.public_rules)

    def repeated(self, games: int) -> "Belief":
        """A batch in which every game has this live game's belief."""
        return self._with(for_each_game(self.clicks, games), for_each_game(self.showings, games))

    def __getitem__(self, games: int | slice | Ints | None) -> "Belief":
        return self._with(self.clicks[games], self.showings[games])

    def _plus(self, clicks: Ints, showings: Ints) -> "Belief":
        return self._with(self.clicks + clicks, self.showings + showings)

    def _with(self, clicks: Ints, showings: Ints) -> "Belief":
        return Belief(clicks, showings, self.prior_alpha, self.prior_beta, self.public_rules)


def _alphas_and_betas(priors: Sequence[Beta]) -> tuple[Floats, Floats]:
    return np.array([prior.alpha for prior in priors]), np.array([prior.beta for prior in priors])
