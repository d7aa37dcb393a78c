"""Switches that persist."""

import json
from typing import Literal

from .files import FileError
from .home import Home

Switch = Literal["muted", "reduced_motion", "fullscreen", "details", "rush_untimed"]
_FILE = "settings.json"


class Settings:
    """Every switch is off until it is turned on."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._switches = self._stored() or {}

    def __getitem__(self, switch: Switch) -> bool:
        return self._switches.get(switch) is True

    def toggle(self, switch: Switch) -> None:
        self._switches[switch] = not self[switch]
        stored = self._stored()  # read again, to keep what another window has changed
        if stored is not None:
            self._home.write(_FILE, json.dumps(stored | {switch: self[switch]}).encode())

    def _stored(self) -> dict[str, object] | None:
        """The saved settings, or None for a damaged file, which is left as it is."""
        try:
            stored = self._home.read(_FILE)
        except FileError as error:
            self._home.notice(error)
            return None
        if stored is None or isinstance(stored, dict):
            return stored or {}
        self._home.notice(f"cannot read {self._home.path / _FILE}: it holds no settings")
        return None
