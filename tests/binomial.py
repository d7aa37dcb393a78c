"""An independent answer for the scenes' tests, which also run without scipy."""

from math import comb


def chance_above(rate, alpha, beta):
    """P(θ > rate) under a Beta with whole weights, as a binomial sum."""
    trials = int(alpha + beta) - 1
    return sum(comb(trials, k) * rate**k * (1 - rate) ** (trials - k) for k in range(int(alpha)))
