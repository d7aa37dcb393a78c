"""Reading and saving an instructor's files while the window stays alive."""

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
    """In a thread. A library that it lacks becomes advice on how to get it."""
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
    """Or in the player's folder, where the source's cannot be written."""
    name = f"{source.stem[:60]} {ending}"
    try:
        return write_beside(source.absolute(), name, data)
    except FileError:
        with suppress(OSError):  # the write will say why
            home.path.mkdir(parents=True, exist_ok=True)
        return write_beside(home.path / source.name, name, data)
