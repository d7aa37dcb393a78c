"""The point in a contract at which there is nothing left to decide."""

import numpy as np

from ..belief import Belief
from ..coach import Coach, is_best


def stays_best(coach: Coach, belief: Belief, ad: int) -> bool:
    """Whether showing `ad` to everyone left is perfect play, whoever clicks."""
    showings, clicks = np.tril_indices(coach.rules.rounds - int(belief.played))
    futures = belief.repeated(len(clicks)).after(np.full(len(clicks), ad), clicks, showings)
    return bool(is_best(coach.costs(futures)[:, ad]).all())
