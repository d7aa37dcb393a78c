"""Prints the lowest version that pyproject.toml allows of each library that users install."""

import tomllib
from pathlib import Path

project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
for requirement in project["dependencies"] + project["optional-dependencies"]["teach"]:
    name, lowest = requirement.split(">=", 1)
    print(f"{name}=={lowest}")
