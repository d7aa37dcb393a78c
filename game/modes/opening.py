"""What a file is, when it comes with no command: dropped on the window, or on the app's icon."""

from pathlib import Path
from typing import Any

from ..saves.files import FileError
from ..saves.home import Home
from ..saves.scenario import Scenario, scenario_from
from ..saves.toml_file import read_toml
from .campaign.level import Level
from .campaign.level_file import level_from
from .classic import Classic
from .screens import Screen, Transition
from .session import Session

_ONLY_IN_A_LEVEL = {"title", "prediction", "goal", "stages"}
_EXPORTS = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".zip")


def read_dropped(path: Path) -> Scenario | Level | Path:
    """A dropped file's scenario or level. A form's export stays a path until the code is known."""
    name = path.name.lower()
    if name.endswith((".toml", ".toml.txt")):  # Notepad adds the second ending unseen
        return read_toml(path, _scenario_or_level)
    if name.endswith(_EXPORTS):
        return path
    raise FileError(
        f"the game opens a scenario or a level (.toml), or a form's export (.csv, .xlsx or .zip), "
        f"and {path.name} is none of them"
    )


def to_screen(home: Home, content: Scenario | Level | Path) -> Transition:
    if isinstance(content, Scenario):
        return Session.start(home, Classic(content)).to_play()
    return content.to_start() if isinstance(content, Level) else Screen.CODE_ENTRY(content)


def _scenario_or_level(table: dict[str, Any]) -> Scenario | Level:
    if _ONLY_IN_A_LEVEL & set(map(str.lower, table)):
        return level_from(table)
    scenario = scenario_from(table)
    scenario.check_playable()
    return scenario
