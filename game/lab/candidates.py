"""Finding the one policy in a file. Where its author may have meant another, none is played."""

import ast
import inspect
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, cast

from ..engine.errors import PolicyDeclinedError
from .arguments import COUNTS
from .own_code import is_own, is_own_class

_METHODS = "select_arm", "update"
_DEFINITION = ast.FunctionDef | ast.ClassDef
Bindings = dict[str, dict[Any, bool]]  # the statements that set each name, and if each is in a loop


def is_agent(thing: object) -> bool:
    """A class of them, or one."""
    return all(callable(getattr(thing, method, None)) for method in _METHODS)


def is_playable(thing: object) -> bool:
    return is_agent(thing) or (callable(thing) and not isinstance(thing, type))


def policy_name(namespace: dict[str, Any], tree: ast.Module, file: str) -> str:
    """`policy`, or else the name of the one class of agents that the file defines."""
    bindings = _bindings(tree, False, defaultdict(dict))
    defined = [n for n in namespace if any(isinstance(each, _DEFINITION) for each in bindings[n])]
    agents = [name for name, each in namespace.items() if is_own_class(each) and is_agent(each)]
    agents = [name for name in agents if not _is_unfinished(namespace[name])] or agents
    names = ["policy"] if is_playable(namespace.get("policy")) else agents
    if names[:1] != ["policy"] and not set(names).intersection(defined):
        raise PolicyDeclinedError(f"{file} {_why_none(namespace, defined)}")
    if names[0] in defined:  # and so was not chosen by a line such as `policy = Agent`
        used = _used(bindings, names[0])
        others = [*agents, *(name for name in defined if _looks_like_one(name, namespace[name]))]
        names = list(dict.fromkeys(names + [name for name in others if name not in used]))
    if len(names) > 1:
        choose = "" if "policy" in names else ", or name it in a last line: policy = TheOne"
        raise PolicyDeclinedError(
            f"{file} has several policies ({', '.join(names)}); keep only one{choose}"
        )
    for line, doubt in _doubts(bindings, names[0], namespace[names[0]]):
        raise PolicyDeclinedError(f"{file}, line {line}: {doubt}")
    return names[0]


def why_not_a_whole_agent(policy: Any) -> str:
    agent = policy.__self__ if inspect.ismethod(policy) else None
    if agent is None or (_takes_counts(policy) and not hasattr(agent, "update")):
        return ""
    return (
        f"policy is only the method {policy.__qualname__}, which would never hear of a click; "
        "make it the agent itself, with select_arm() and update(arm, reward)"
    )


def _doubts(bindings: Bindings, name: str, policy: object) -> Iterator[tuple[int, str]]:
    copied = [n.value.id for n in bindings[name] if isinstance(getattr(n, "value", 0), ast.Name)]
    for node in (n for each in (name, *copied) for n, in_loop in bindings[each].items() if in_loop):
        yield node.lineno, f"{name} is a loop's last value; set it once, outside any loop"
    if len(lines := [node.lineno for node in bindings[name]]) > 1:
        yield lines[-1], f"{name} is also set on line {lines[-2]}; keep only the one to be played"
    if doubt := why_not_a_whole_agent(policy):
        yield max(lines, default=1), doubt


def _bindings(node: Any, in_loop: bool, found: Bindings) -> Bindings:
    """Outside functions, classes and the main block. `policy = cache(policy)` does not count."""
    is_main = isinstance(node, ast.If) and "__name__" in ast.unparse(node.test)
    for each in node.orelse if is_main else ast.iter_child_nodes(node):
        looping = in_loop or isinstance(each, ast.For | ast.While)
        if isinstance(each, _DEFINITION | ast.alias):
            found[getattr(each, "asname", None) or each.name][each] = looping
        elif isinstance(each, ast.Assign | ast.AnnAssign | ast.For):
            part = each.target if isinstance(each, ast.For) else each
            for name in _names(part, ast.Store) - _names(part, ast.Load):
                found[name][each] = looping
        if not isinstance(each, _DEFINITION | ast.expr):
            _bindings(each, looping, found)
    return found


def _names(node: ast.AST, use: type) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, use)}


def _used(bindings: Bindings, name: str) -> list[str]:
    """The names that it leads to, directly or through others."""
    used = [name]
    for each in used:
        used += {n for node in bindings[each] for n in _names(node, ast.Load)}.difference(used)
    return used


def _looks_like_one(name: str, thing: Any) -> bool:
    """A function such as `my_policy`, or a class with only one of the two methods."""
    if isinstance(thing, type):
        return not is_agent(thing) and any(method in vars(thing) for method in _METHODS)
    return "policy" in name.lower() and inspect.isfunction(thing) and _takes_counts(thing)


def _takes_counts(function: Any) -> bool:
    return not inspect.signature(function).parameters.keys().isdisjoint(COUNTS)


def _is_unfinished(kind: type) -> bool:
    """A base class or a template, whose `select_arm` is left for another class to write."""
    with suppress(Exception):  # its source cannot be had
        source = textwrap.dedent(inspect.getsource(inspect.getattr_static(kind, "select_arm")))
        body = cast(ast.FunctionDef, ast.parse(source).body[0]).body
        work = (each for each in body if not isinstance(each, ast.Pass | ast.Raise | ast.Expr))
        if all(ast.unparse(each) in ("return", "return None") for each in work):
            return True
    return inspect.isabstract(kind)


def _why_none(namespace: dict[str, Any], defined: list[str]) -> str:
    for name in (each for each in defined if isinstance(namespace[each], type)):
        methods = inspect.getmembers(namespace[name], inspect.isfunction)
        if names := [n for n, f in methods if n[0] != "_" and is_own(f.__globals__)]:
            return (
                f"has {name}, with the methods {', '.join(names)}; the one that chooses must be "
                "named select_arm(), and the one that learns update(arm, reward)"
            )
    return (
        "needs a function named policy, such as def policy(alpha, beta): return alpha / (alpha + "
        "beta), a class with select_arm() and update(arm, reward), or a line: policy = TheOne"
    )
