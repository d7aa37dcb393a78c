"""Bayes' rule for one ad, with its parts kept apart: prior × likelihood ÷ area = posterior."""

from dataclasses import dataclass
from functools import cached_property

from .beta import Beta


@dataclass(frozen=True)
class Update:
    """The likelihood is θ^clicks (1 − θ)^misses over its highest value, so that it peaks at 1.

    A constant factor changes nothing, because the product is rescaled anyway.
    """

    prior: Beta
    clicks: int
    misses: int

    @cached_property
    def posterior(self) -> Beta:
        return Beta(self.prior.alpha + self.clicks, self.prior.beta + self.misses)

    @cached_property
    def likelihood_shape(self) -> Beta:
        """The density that the likelihood is a multiple of."""
        return Beta(1 + self.clicks, 1 + self.misses)

    @cached_property
    def likelihood_scale(self) -> float:
        """That density's peak, which is at the observed rate."""
        observed = self.clicks / max(self.clicks + self.misses, 1)
        return float(self.likelihood_shape.density(observed))

    @cached_property
    def area(self) -> float:
        """∫ prior · likelihood, which is product / posterior at any one rate."""
        rate = self.posterior.mean
        likelihood = self.likelihood_shape.density(rate) / self.likelihood_scale
        return float(self.prior.density(rate) * likelihood / self.posterior.density(rate))
