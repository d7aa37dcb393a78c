"""Puzzles in words: the themes, the ratings, and best-move puzzles."""

from ..engine.puzzles.moves import Level, MovePuzzle
from ..engine.puzzles.puzzle import NumberAnswer, RangeAnswer, Theme
from .figures import amount, counted, currency
from .futures import summary
from .reasons import explained

THEME_NAMES = {
    Theme.READING: "Reading a curve",
    Theme.UPDATING: "Updating",
    Theme.MEAN: "Mean and variance",
    Theme.CHANCE: "Chance of being best",
    Theme.REGRET: "Regret",
    Theme.TIME: "Time left",
    Theme.PRICES: "Prices",
    Theme.SPENDERS: "Big spenders",
    Theme.COUNTDOWNS: "Countdowns",
}
THEME_QUESTIONS = {
    Theme.READING: "What does it say?",
    Theme.UPDATING: "What does a click change?",
    Theme.MEAN: "How good, and how sure?",
    Theme.CHANCE: "Which ad is on top?",
    Theme.REGRET: "How many clicks were lost?",
    Theme.TIME: "Try an ad, or cash in?",
    Theme.PRICES: "Often, or well paid?",
    Theme.SPENDERS: "Who gets the risky ad?",
    Theme.COUNTDOWNS: "What if an ad must leave?",
}
ABOUT_RATINGS = (
    "Your rating moves with each answer, and picks your next puzzle. A puzzle's rating is worked "
    "out from the simplest rule that solves it and by what margin. It is not measured on people."
)
SOLVED_BY = {
    Level.GREEDY: "The biggest number solves it",
    Level.OPTIMIST: "An optimist solves it",
    Level.LOOKAHEAD: "Looking ahead solves it",
    Level.COACH: "It beats the rule of thumb",
}
_NOTES = {
    Theme.TIME: "Showing an ad also teaches you about it, which helps with the visitors after.",
    Theme.PRICES: "An ad's big number is its chance of a click × what a click pays.",
    Theme.SPENDERS: "A visitor in a top hat multiplies what a click pays.",
    Theme.COUNTDOWNS: "A bar under the queue shows which visitors an ad is here for.",
}


def move_prompt(puzzle: MovePuzzle) -> str:
    return f"{counted(puzzle.rules.rounds, 'visitor')} left. Which ad do you show now?"


def move_note(puzzle: MovePuzzle) -> str:
    goal = f"Earn the most {currency(puzzle.rules.terms)}s from the whole queue."
    return f"{goal} {_NOTES[puzzle.theme]}"


def move_why(puzzle: MovePuzzle, ad: int) -> str:
    choice = puzzle.choice(ad)
    both = choice.futures
    return summary(both) if both and not choice.is_costly else explained(choice)


def tolerance(answer: NumberAnswer | RangeAnswer) -> str:
    if isinstance(answer, NumberAnswer) and not answer.is_share:
        return f"Be within ±{amount(answer.tolerance)}."
    points = f"within ±{amount(100 * answer.tolerance)}%"
    return f"Be {points}." if isinstance(answer, NumberAnswer) else f"Get each end {points}."


def as_answer(number: float, answer: NumberAnswer) -> str:
    return f"{round(100 * number, 1):g}%" if answer.is_share else f"{round(number, 2):g}"


def progress(right: int, tried: int) -> str:
    return f"{right:,} of {tried:,} right"
