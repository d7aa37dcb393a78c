"""Errors a user can cause. Each message is one line that can be shown as it is."""


class BanditError(Exception):
    """The base of every error that is the input's fault and not a bug."""


class RulesError(BanditError, ValueError):
    """Rules, counts or sizes that make no sense or pass a stated limit."""


class GameOverError(BanditError):
    """A move after the last round."""


class NoSuchAdError(BanditError, IndexError):
    """A move on an ad that the game does not have, or that is closed."""


class TooBigToSolveError(BanditError):
    """A game with more states than the coach will hold."""


class PolicyError(BanditError):
    """A policy that is unknown, crashes, or returns something other than scores."""


class PolicyDeclinedError(PolicyError):
    """A policy that may be sound, but passes a limit or could be played in more than one way."""
