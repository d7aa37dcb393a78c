"""Loading a student's policy from a Python file. The file runs as ordinary Python."""

import ast
import builtins
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..engine.errors import PolicyError
from ..engine.rules import Rules
from ..saves.files import read_bytes
from .agents import is_agent
from .copies import MODULE_NAME, FileCopy
from .custom import CustomPolicy
from .faults import PULSE, students_code
from .variables import is_own_class

MAX_FILE_BYTES = 1_000_000


def load_policy(path: Path, rules: Rules) -> CustomPolicy:
    source, real_path = read_bytes(path, MAX_FILE_BYTES), path.resolve()
    with students_code(str(path)):
        code = compile(source, str(path), "exec")

    def load() -> FileCopy:
        with students_code(str(path)):
            copy = FileCopy(code, real_path)
        PULSE.beats += 1
        with copy:
            copy.policy = _policy_in(copy.namespace, path)
        is_an_instance = is_agent(copy.policy) and not isinstance(copy.policy, type)
        names = {name for name, value in copy.namespace.items() if value is copy.policy}
        if is_an_instance and (trial := next(_trial_runs(ast.parse(source), names), None)):
            raise PolicyError(
                f"{path}, line {trial}: this plays the policy as the file loads, so every game "
                "would begin with what it learnt; move it under "
                'if __name__ == "__main__":'
            )
        copy.batch = copy.namespace.get("batch") is True or getattr(copy.policy, "batch", False)
        return copy

    return CustomPolicy(load, rules, str(path))


def _trial_runs(node: ast.AST, names: set[str]) -> Iterator[int]:
    """Lines that, as the file loads, update the agent with these names or pass it on."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return
    if isinstance(node, ast.If) and "__name__" in ast.unparse(node.test):
        return
    if isinstance(node, ast.Call):
        called = ast.unparse(node.func)
        given = any(isinstance(each, ast.Name) and each.id in names for each in node.args)
        if called in {f"{name}.update" for name in names} or (
            given and not hasattr(builtins, called)
        ):
            yield node.lineno
    for child in ast.iter_child_nodes(node):
        yield from _trial_runs(child, names)


def _policy_in(namespace: dict[str, Any], path: Path) -> Any:
    """What is named `policy`, or else the one class of agents that no other builds on."""
    named = namespace.get("policy")
    if is_agent(named) or (callable(named) and not isinstance(named, type)):
        return named
    kinds = dict.fromkeys(each for each in namespace.values() if isinstance(each, type))
    agents = [kind for kind in kinds if is_agent(kind) and is_own_class(kind)]
    agents = [kind for kind in agents if kind.__module__ == MODULE_NAME] or agents
    agents = [kind for kind in agents if not any(kind in other.__mro__[1:] for other in agents)]
    if len(agents) > 1:
        names = [kind.__name__ for kind in agents]
        raise PolicyError(
            f"{path} has several policies ({', '.join(names)}); "
            f"choose one with a last line such as: policy = {names[-1]}"
        )
    if not agents:
        raise PolicyError(
            f"{path} needs a function named policy, such as def policy(alpha, beta): return "
            "alpha / (alpha + beta), or a class with select_arm() and update(arm, reward)"
        )
    return agents[0]
