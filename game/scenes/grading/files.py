"""Reading and saving an instructor's files without freezing the window."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from ...engine.errors import BanditError
from ...engine.work import Work
from ...saves.files import FileError
from ...saves.home import Home
from ...saves.installation import how_to_get
from ...saves.outputs import write_beside

Done = TypeVar("Done")


def in_a_thread(task: Callable[[], Done]) -> Work[Done]:
    """Run `task` in a thread, yielding until it ends. A missing library becomes install advice."""
    pool = ThreadPoolExecutor(1)
    doing = pool.submit(task)
    pool.shutdown(wait=False)
    while not wait([doing], timeout=0.002).done:
        yield None
    try:
        return doing.result()
    except ModuleNotFoundError as error:
        raise BanditError(how_to_get(error)) from error


def saved_beside(source: Path, ending: str, data: bytes, home: Home) -> Path:
    """Save a file next to `source` or, if that fails, in the player's folder."""
    name = f"{source.stem[:60]} {ending}"
    try:
        return write_beside(source.absolute(), name, data)
    except FileError:
        with suppress(OSError):  # the write will say why
            home.path.mkdir(parents=True, exist_ok=True)
        return write_beside(home.path / source.name, name, data)
