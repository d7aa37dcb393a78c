"""Finding the one policy in a file. Where its author may have meant another, none is played."""

import ast
import builtins
import inspect
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, cast

from ..engine.errors import PolicyDeclinedError
from .arguments import COUNTS
from .faults import UNDER_MAIN
from .own_code import is_own, is_own_class

_EMPTY = ast.Pass | ast.Raise | ast.Expr
_LOOPS = ast.For | ast.While
_SCOPES = ast.FunctionDef | ast.ClassDef | ast.Lambda | ast.comprehension


def is_agent(thing: object) -> bool:
    """A class of them, or one."""
    return all(callable(getattr(thing, method, None)) for method in ("select_arm", "update"))


def policy_name(namespace: dict[str, Any], tree: ast.Module, file: str) -> str:
    """`policy`, or else the name of the file's one class of agents."""
    classes = {id(each): name for name, each in reversed(namespace.items()) if _is_complete(each)}
    names, named = list(classes.values())[::-1], namespace.get("policy")
    if is_agent(named) or (callable(named) and not isinstance(named, type)):
        function = next((n for n, _ in _bindings(tree, "policy") if isinstance(n, _SCOPES)), None)
        is_the_choice = not function or "select_arm" in ast.unparse(function)
        names = ["policy", *([] if is_the_choice else (n for n in names if n != "policy"))]
    if not names:
        raise PolicyDeclinedError(f"{file} {_why_none(namespace)}")
    if len(names) > 1:
        last_line = "" if "policy" in names else f", or end the file with: policy = {names[0]}"
        raise PolicyDeclinedError(
            f"{file} has several policies ({', '.join(names)}); keep only one{last_line}"
        )
    for line, doubt in _doubts(tree, names[0], namespace[names[0]]):
        raise PolicyDeclinedError(f"{file}, line {line}: {doubt}")
    return names[0]


def why_not_a_whole_agent(policy: object) -> str:
    """One method of an agent would never hear what its moves brought."""
    if not inspect.ismethod(policy):
        return ""
    sees_counts = not inspect.signature(policy).parameters.keys().isdisjoint(COUNTS)
    if sees_counts and not hasattr(policy.__self__, "update"):
        return ""
    return (
        f"policy is only the method {policy.__qualname__}, which would never hear of a click; "
        "make it the agent itself, with select_arm() and update(arm, reward)"
    )


def _doubts(tree: ast.Module, name: str, policy: object) -> Iterator[tuple[int, str]]:
    bindings = list(_bindings(tree, name))
    sources = [n.value.id for n, _ in bindings if isinstance(getattr(n, "value", 0), ast.Name)]
    for node, in_loop in [*bindings, *(each for n in sources for each in _bindings(tree, n))]:
        if in_loop:
            yield node.lineno, f"{name} is a loop's last value; set it once, outside any loop"
    if len(lines := [node.lineno for node, _ in bindings]) > 1:
        yield lines[-1], f"{name} is also set on line {lines[-2]}; keep only the one to be played"
    if doubt := why_not_a_whole_agent(policy):
        yield max(lines, default=1), doubt
    is_an_instance = is_agent(policy) and not isinstance(policy, type)
    for node, _ in _run_as_it_loads(tree) if is_an_instance else ():
        if isinstance(node, ast.Call) and _plays(node, {name, *sources}):
            yield node.lineno, f"this plays the policy as the file loads; {UNDER_MAIN}"


def _run_as_it_loads(node: Any, in_loop: bool = False) -> Iterator[tuple[Any, bool]]:
    """Each part of the file outside its functions, classes and main block."""
    is_main = isinstance(node, ast.If) and "__name__" in ast.unparse(node.test)
    for child in node.orelse if is_main else ast.iter_child_nodes(node):
        yield child, in_loop or isinstance(child, _LOOPS)
        if not isinstance(child, _SCOPES):
            yield from _run_as_it_loads(child, in_loop or isinstance(child, _LOOPS))


def _bindings(tree: ast.Module, name: str) -> Iterator[tuple[Any, bool]]:
    """Where the name is set, apart from lines such as `policy = cache(policy)`."""
    for node, in_loop in _run_as_it_loads(tree):
        match node:
            case ast.FunctionDef() | ast.ClassDef() if node.name == name:
                yield node, in_loop
            case ast.alias() if (node.asname or node.name) == name:
                yield node, in_loop
            case ast.Assign() | ast.AnnAssign(value=ast.expr()) | ast.For():
                header = [node.target] if isinstance(node, ast.For) else [node]
                uses = [n for part in header for n in ast.walk(part) if isinstance(n, ast.Name)]
                if {type(each.ctx) for each in uses if each.id == name} == {ast.Store}:
                    yield node, in_loop


def _plays(call: ast.Call, names: set[str]) -> bool:
    called, arguments = ast.unparse(call.func), [*call.args, *(k.value for k in call.keywords)]
    is_given = any(isinstance(each, ast.Name) and each.id in names for each in arguments)
    return called in {f"{n}.update" for n in names} or (is_given and not hasattr(builtins, called))


def _is_complete(thing: Any) -> bool:
    """A student's class of agents, and not a base whose methods are left for others to write."""
    if not (isinstance(thing, type) and is_agent(thing) and is_own_class(thing)):
        return False
    with suppress(Exception):  # its source cannot be had
        source = textwrap.dedent(inspect.getsource(inspect.getattr_static(thing, "select_arm")))
        body = cast(ast.FunctionDef, ast.parse(source).body[0]).body
        if thing.__subclasses__() and all(isinstance(each, _EMPTY) for each in body):
            return False
    return not inspect.isabstract(thing)


def _why_none(namespace: dict[str, Any]) -> str:
    for kind in (each for each in namespace.values() if isinstance(each, type)):
        methods = inspect.getmembers(kind, inspect.isfunction) if is_own_class(kind) else []
        if names := [n for n, f in methods if n[0] != "_" and is_own(f.__globals__)]:
            return (
                f"has {kind.__name__}, with the methods {', '.join(names)}; the one that chooses "
                "must be named select_arm(), and the one that learns update(arm, reward)"
            )
    return (
        "needs a function named policy, such as def policy(alpha, beta): return "
        "alpha / (alpha + beta), or a class with select_arm() and update(arm, reward)"
    )
