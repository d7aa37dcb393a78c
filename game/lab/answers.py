"""Reading what a student's policy returns: a score for each ad, or the index of one."""

from contextlib import suppress
from math import isnan
from typing import Any

import numpy as np

from ..engine.arrays import Bools, Floats, one_hot
from ..engine.errors import PolicyDeclinedError, PolicyError
from ..engine.terms import Terms
from ..text.policy_faults import about_answer

_PLAIN = {float, int, np.float64}


def answer_of_one(answer: Any, terms: Terms, played: int, who: str) -> Any:
    """An open ad's index, or a list of scores. The usual kinds of answer are read without numpy."""
    plain = answer.tolist() if isinstance(answer, np.ndarray | np.generic) else answer
    if type(plain) is int and 0 <= plain < terms.ads and terms.is_open[played, plain]:
        return plain
    is_a_row = type(plain) is list and len(plain) == terms.ads
    if is_a_row and _PLAIN.issuperset(map(type, plain)) and not any(map(isnan, plain)):
        return plain
    return scores_of(answer, None, terms.is_open[played], who)[0].tolist()


def scores_of(answer: Any, games: int | None, is_open: Bools, who: str) -> Floats:
    """A row for each game. `games` is None where the answer is not for a batch."""
    numbers, rows, ads = np.array(None), games or 1, len(is_open)
    with suppress(Exception):  # rows of unequal length, or an object that refuses
        numbers = np.asarray(answer if games else [answer])
    if numbers.shape in ((rows,), (rows, 1)) and numbers.dtype.kind in "iu":
        if (unknown := (numbers < 0) | (numbers >= ads)).any():
            raise PolicyError(f"{who} returned {numbers[unknown][0]}; ads run from 0 to {ads - 1}")
        if (closed := ~is_open[numbers]).any():
            raise PolicyError(
                f"{who} chose ad {numbers[closed][0]}, which is closed; "
                "take the argument open, whose first row says which ads can be shown"
            )
        return one_hot(numbers.ravel().astype(np.int64), ads).astype(float)
    if hasattr(answer, "select_arm"):
        raise PolicyDeclinedError(f"{who} returned an agent; make policy that agent, or its class")
    if numbers.shape != (rows, ads) or numbers.dtype.kind not in "biuf":
        alone = f"return a list of {ads} scores, or the index of the ad to show"
        batch = f"a batch needs scores of shape {rows, ads}, or one index for each game"
        raise PolicyError(f"{who} returned {about_answer(answer)}; {batch if games else alone}")
    if np.isnan(numbers).any():
        raise PolicyError(
            f"{who} returned NaN; 0/0 for an untried ad is the usual cause, so divide by "
            "(showings + 1) or use alpha / (alpha + beta)"
        )
    return numbers.astype(float)
