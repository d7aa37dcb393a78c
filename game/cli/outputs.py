"""Files that commands write."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..saves.files import FileError
from .terminal import plain

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(r"\s*[=+\-@＝＋－＠].*|(?=.*\d)[\d\s.,/:%e()$-]+|true|false", re.IGNORECASE)


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None] = ()) -> None:
    """Refuse now what could not be written later, or would overwrite an input."""
    taken = [path for path in inputs if path]
    for path in filter(None, outputs):
        try:
            existed = path.exists()
            for other in taken:
                same = existed and other.exists() and path.samefile(other)
                if same or path.resolve() == other.resolve():
                    raise FileError(f"writing {path} would overwrite {other}: choose another name")
            path.open("ab").close()
            if not existed:
                path.resolve().unlink()
        except OSError as error:
            raise _unwritable(path, error) from error
        taken.append(path)


def write_output(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise _unwritable(path, error) from error


def write_csv(path: Path, rows: Iterable[Sequence[object]], for_excel: bool = False) -> None:
    """Strings stay text in a spreadsheet. Excel needs a byte-order mark to read UTF-8."""
    try:
        with path.open("w", encoding="utf-8-sig" if for_excel else "utf-8", newline="") as file:
            csv.writer(file).writerows(map(_as_text, row) for row in rows)
    except OSError as error:
        raise _unwritable(path, error) from error


def _as_text(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    text = cell if cell.isprintable() else plain(cell)
    return f"'{text}" if _NOT_TEXT.fullmatch(text) else text


def _unwritable(path: Path, error: OSError) -> FileError:
    return FileError(f"cannot write {path}: {error.strerror}")
