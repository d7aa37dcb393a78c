"""Who takes part in a simulation: each policy, with its name and its own prior."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ..engine.checks import quoted
from ..engine.errors import PolicyError, RulesError, TooBigToSolveError
from ..engine.lineup import LINEUP, named_policy, uses_prior
from ..engine.policies import Policy
from ..engine.rules import Curves, Rules
from .loading import NotebookLoader, PolicyFile

_SPEC = re.compile(
    r"(?:(?P<label>[^=]*)=)?(?P<policy>.*?)(?:@(?P<prior>[^@]*)(?<!\.py))?", re.I | re.S
)


@dataclass(frozen=True)
class Contender:
    """A policy with a `label` to go by, or a `prior` in place of the rules' own."""

    policy: Any
    label: str | None = None
    prior: Curves | None = None


class Entrant(NamedTuple):
    player: Policy | NotebookLoader | PolicyFile
    rules: Rules


def contender_from(spec: str) -> Contender:
    """From `LABEL=POLICY@A,B`. A prior for each ad is `A,B/A,B`."""
    parts = _SPEC.fullmatch(spec)
    assert parts
    policy, prior = parts["policy"], parts["prior"]
    if prior is None:
        return Contender(policy, parts["label"])
    try:
        curves = [[float(number) for number in each.split(",")] for each in prior.split("/")]
    except ValueError:
        raise PolicyError(f"in {spec!r}, a prior follows the @, as in thompson@2,48") from None
    label = spec if parts["label"] is None else parts["label"]
    return Contender(policy, label, curves if len(curves) > 1 else curves[0])


def entrants_of(policies: Any, rules: Rules) -> dict[str, Entrant]:
    """By name. A name that was given is kept, and a function that shares it gains an apostrophe."""
    entrants: dict[str, Entrant] = {}
    if policies is None:
        for name in LINEUP:
            with suppress(TooBigToSolveError):
                entrants[name] = Entrant(named_policy(name, rules), rules)
        return entrants
    contenders = _contenders(policies)
    given = [each.label for each in contenders if each.label is not None]
    for contender in contenders:
        entrant = _entrant(contender, rules)
        if contender.label is None:
            assert isinstance(entrant.player, NotebookLoader)
            name = entrant.player.name
            while name in entrants or name in given:
                name += "'"
        elif (name := contender.label) in entrants:
            raise PolicyError(f"two policies are labelled {name!r}")
        entrants[name] = entrant
    if not entrants:
        raise RulesError("name at least one policy")
    return entrants


def _contenders(policies: Any) -> list[Contender]:
    if isinstance(policies, Mapping):
        return [_labelled(_contender(each), label) for label, each in policies.items()]
    if isinstance(policies, str) or not isinstance(policies, Iterable):
        policies = [policies]
    once_each = {each if isinstance(each, str) else at: each for at, each in enumerate(policies)}
    return [_contender(each) for each in once_each.values()]


def _contender(entry: Any) -> Contender:
    contender = contender_from(entry) if isinstance(entry, str) else entry
    if not isinstance(contender, Contender):
        return Contender(entry)
    if contender.label is None and isinstance(contender.policy, str):
        return replace(contender, label=contender.policy or "?")
    return contender if contender.label is None else _labelled(contender, contender.label)


def _labelled(contender: Contender, label: object) -> Contender:
    if not isinstance(label, str) or not label.strip():
        raise PolicyError(f"a label is some text, as in mine=thompson, not {quoted(label)}")
    return replace(contender, label=label.strip())


def _entrant(contender: Contender, rules: Rules) -> Entrant:
    policy = contender.policy
    own = rules if contender.prior is None else rules.but(prior=contender.prior)
    if isinstance(policy, str):
        player = named_policy(policy, own)
        if contender.prior is not None and not uses_prior(policy):
            raise PolicyError(f"{policy} does not start from the player's prior, so give it none")
        return Entrant(player, own)
    return Entrant(policy if isinstance(policy, PolicyFile) else NotebookLoader(policy), own)
