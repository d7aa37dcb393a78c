"""How this copy of the game was installed, and so how to give it a library that it lacks."""

import sys
from importlib.util import find_spec
from pathlib import Path

_TEACH = {
    "charset_normalizer": "charset-normalizer",
    "matplotlib": "matplotlib",
    "openpyxl": "openpyxl",
    "dateutil": "python-dateutil",
}
_PLAYING = {"pygame": "pygame-ce", "rich": "rich"}  # pygame-ce has a wheel for every system
NOT_IN_THE_APP = "this needs the game installed with Python, as its README says, and not the app"


def is_the_app() -> bool:
    return bool(getattr(sys, "frozen", False))


def how_to_get(error: ModuleNotFoundError) -> str:
    """Advice on installing a missing library. Any other import error is raised again."""
    module = (error.name or "").partition(".")[0]
    if module not in _TEACH | _PLAYING:
        raise error
    if is_the_app():
        return NOT_IN_THE_APP
    family = _TEACH if module in _TEACH else {module: _PLAYING[module]}
    missing = [package for name, package in family.items() if name == module or not find_spec(name)]
    return f"this needs {family[module]}; {_command(missing)}"


def _command(packages: list[str]) -> str:
    """How to install `packages`. It never fetches the game by name, as no registry has it."""
    prefix, listed = Path(sys.prefix), " ".join(packages)
    if (prefix / "uv-receipt.toml").exists():
        return 'in the game\'s folder, run: uv tool install --force ".[teach]"'
    if (prefix / "pipx_metadata.json").exists() and prefix.parent.name == "venvs":
        return f"install it with: pipx inject {prefix.name} {listed}"
    if (prefix / "pipx_metadata.json").exists():
        return 'in the game\'s folder, start it with: pipx run --spec ".[teach]" ad-bandit'
    if prefix.parent.name.startswith(("archive-v", "environments-v")):  # in uv's cache
        return 'in the game\'s folder, start it with: uvx --from ".[teach]" ad-bandit'
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    if not find_spec("pip"):
        return f"install it with: uv pip install --python {python} {listed}"
    return f"install it with: {python} -m pip install {listed}"
