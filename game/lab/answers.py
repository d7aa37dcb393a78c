"""Reading what a student's policy returns: a score for each ad, or the index of one."""

from numbers import Real
from typing import Any

import numpy as np

from ..engine.arrays import Bools, Floats, one_hot


class BadAnswer(Exception):
    """Its message follows the policy's name."""


def scores_of_each(answers: list[Any], is_open: Bools) -> Floats:
    """From one answer a game."""
    scores = _scores(answers, len(answers), is_open)
    if scores is not None:
        return scores
    rows = []
    for answer in answers:  # they are of both kinds, or one is wrong
        if (row := _scores([answer], 1, is_open)) is None:
            raise BadAnswer(
                f"returned {_sketch(answer)}; return a list of {len(is_open)} scores, "
                "or the index of the ad to show"
            )
        rows.append(row)
    return np.concatenate(rows)


def scores_of_batch(answer: Any, games: int, is_open: Bools) -> Floats:
    scores = _scores(answer, games, is_open)
    if scores is None:
        raise BadAnswer(
            f"returned {_sketch(answer)}; a batch needs scores of shape {games, len(is_open)}, "
            "or one index for each game"
        )
    return scores


def _scores(answer: Any, games: int, is_open: Bools) -> Floats | None:
    try:
        numbers = np.asarray(answer)
    except Exception:  # rows of unequal length, or an object with ideas of its own
        return None
    if numbers.shape in ((games,), (games, 1)) and numbers.dtype.kind in "iu":
        return _chosen(numbers.ravel(), is_open)
    if numbers.shape != (games, len(is_open)) or numbers.dtype.kind not in "biuf":
        return None
    if np.isnan(numbers).any():
        raise BadAnswer(
            "returned NaN; 0/0 for an untried ad is the usual cause, so divide by "
            "(showings + 1) or use alpha / (alpha + beta)"
        )
    return numbers.astype(float)


def _chosen(ads: Any, is_open: Bools) -> Floats:
    if (unknown := (ads < 0) | (ads >= len(is_open))).any():
        raise BadAnswer(f"returned {ads[unknown][0]}; ads run from 0 to {len(is_open) - 1}")
    if (closed := ~is_open[ads]).any():
        raise BadAnswer(
            f"chose ad {ads[closed][0]}, which is closed; "
            "take the argument open, whose first row says which ads can be shown"
        )
    return one_hot(ads.astype(np.int64), len(is_open)).astype(float)


def _sketch(answer: Any) -> str:
    if answer is None:
        return "nothing"
    if isinstance(answer, bool | np.bool_):
        return str(answer)
    if isinstance(answer, Real):
        return "one number that is not an int"
    if isinstance(answer, np.ndarray) and answer.ndim != 1:
        return f"an array of shape {answer.shape}"
    if isinstance(answer, list | tuple | np.ndarray):
        numeric = all(isinstance(each, Real | np.bool_) for each in answer)
        return f"{len(answer)} numbers" if numeric else "a list that is not all numbers"
    return f"a {type(answer).__name__}"
