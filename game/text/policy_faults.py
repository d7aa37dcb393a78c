"""What a student is told when a policy fails, gives no proper answer or passes a limit."""

from numbers import Real

import numpy as np

UNDER_MAIN = 'put any trial run under if __name__ == "__main__"'
_LONGEST_DETAIL = 200
_ADVICE_BY_DETAIL = {
    "(unicode error) 'utf-8'": "save it as UTF-8",
    "Non-UTF-8 code": "save it as UTF-8",
    "numpy.ndarray": "the counts are numpy arrays; list(clicks) makes a list",
    "truth value of an array": "compare one ad at a time, or use np.where",
}
_ADVICE_BY_KIND: dict[type[BaseException], str] = {
    NameError: "check the spelling, and import what you use",
    ModuleNotFoundError: "install that package, or put that file beside this one",
    IndexError: "ads are numbered from 0",
    ZeroDivisionError: "an untried ad has 0 showings, so handle that case",
    SyntaxError: "Python could not read that line",
    SystemExit: "return the scores instead of exiting",
    EOFError: "nobody is there to answer input()",
    MemoryError: "it asked for more memory than the limit",
    RecursionError: "a function keeps calling itself",
}


def about_error(error: BaseException) -> str:
    """Its kind, its own words and how to mend it, in one line."""
    detail = " ".join(str(error.msg if isinstance(error, SyntaxError) else error).split())
    advice = [each for words, each in _ADVICE_BY_DETAIL.items() if words in detail]
    advice += [each for kind, each in _ADVICE_BY_KIND.items() if isinstance(error, kind)]
    what = f"{type(error).__name__}: {detail[:_LONGEST_DETAIL]}".removesuffix(": ")
    return f"{what}; {advice[0] if advice else 'mend that line'}"


def about_answer(answer: object) -> str:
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
    return f"an object of type {type(answer).__name__}"


def about_limits(seconds: float, seconds_a_move: float, megabytes: int) -> dict[str, str]:
    """For each limit, by the word that the watchdog logs when it stops a file."""
    return {
        "Timeout": f"stopped after {seconds:g} s without an answer; "
        "look for a loop that never ends, or raise --time-limit",
        "Slow": f"too slow, at over {1000 * seconds_a_move:g} ms a move; "
        f"speed it up, {UNDER_MAIN}, or raise --time-limit",
        "Waiting": "too slow, as it keeps waiting; take out any sleep",
        "Memory": f"stopped at {megabytes:,} MB of memory; "
        "look for something that keeps growing, or raise --memory-limit",
    }
