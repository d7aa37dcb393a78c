"""The log that is written when the game crashes."""

import platform
import sys
import tempfile
import traceback
from datetime import UTC, datetime
from pathlib import Path

from .home import Home


def write_crash_log(error: BaseException, version: str) -> Path | None:
    """Write the log in the player's folder or, failing that, among the temporary files."""
    libraries = (sys.modules[name] for name in ("numpy", "pygame") if name in sys.modules)
    lines = [f"Ad Bandit {version}, Python {platform.python_version()}, {platform.platform()}"]
    lines += [f"{each.__name__} {each.__version__}" for each in libraries]
    text = "\n".join([*lines, "", "".join(traceback.format_exception(error))])
    name = f"crashes/{datetime.now(UTC):%Y%m%dT%H%M%S}.log"
    for home in (Home(), Home(Path(tempfile.gettempdir(), "ad-bandit"))):
        if home.write(name, text.encode(errors="backslashreplace")):
            return home.path / name
    return None
