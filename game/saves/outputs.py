"""Files for the user. Each appears whole or not at all, and replaces only its own kind."""

import csv
import io
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO, NamedTuple

from ..text.dates import MONTHS
from ..text.legible import plain
from .files import FileError, draft_for, read_bytes, replacing

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠].*")
_TRUTH_OR_ERROR = re.compile(r"\s*(true|false|#.*)\s*", re.IGNORECASE)
_MOST_WORDS_IN_A_DATE = 2  # a weekday and a month
_NOT_CSV = (".xlsx", ".xls", ".ods", ".numbers", ".json")
_PLOT_FORMATS = ("png", "svg", "pdf")
_ENOUGH_TO_RECOGNISE = 5_000_000  # a PDF names its maker at the end


class Identifier(str):
    """An ID that other programs will look up, and so is written as given unless it would run."""


class Output(NamedTuple):
    path: Path | None
    kind: str  # in words, for a refusal
    recognises: Callable[[bytes], bool]
    wrong_suffixes: Sequence[str] = ()


def csv_output(path: Path | None, kind: str, columns: Sequence[str], more: str = "") -> Output:
    """A CSV output. It recognises an earlier one by its header, unless a column was added.

    `more` is a pattern for columns that vary from run to run.
    """

    def recognises(data: bytes) -> bool:
        header = re.split(rb"[\r\n]", data, maxsplit=1)[0].decode("utf-8-sig", "replace")
        headings = re.split("[,;]", header.replace('"', ""))
        headings = [each for each in headings if not (more and re.fullmatch(more, each))]
        return 2 * len(headings) > len(columns) and headings == list(columns[: len(headings)])

    return Output(path, kind, recognises, _NOT_CSV)


def plot_output(path: Path | None, command: str) -> Output:
    if path and plot_format(path) not in _PLOT_FORMATS:
        raise FileError(f"--plot needs a name that ends in .{', .'.join(_PLOT_FORMATS)}")
    return Output(path, f"a plot from {command}", lambda data: plot_maker(command).encode() in data)


def plot_format(path: Path) -> str:
    return path.suffix[1:].lower()


def plot_maker(command: str) -> str:
    return f"ad-bandit {command} --plot"


def check_outputs(outputs: Iterable[Output], inputs: Iterable[Path | None], force: bool) -> None:
    """Refuse now what could not be written later, or would destroy something."""
    taken = [path for path in inputs if path]
    for output in outputs:
        if path := output.path:
            with _reported(path):
                if not _is_a_stream(path):
                    _check(output, path, taken, force)
            taken.append(path)


def _check(output: Output, path: Path, taken: list[Path], force: bool) -> None:
    existed = path.exists()
    for other in taken:
        if (existed and other.exists() and path.samefile(other)) or _real(path) == _real(other):
            raise FileError(f"writing {path} would overwrite {other}: choose another name")
    if existed:
        with path.open("r+b") as file:  # which a folder, or a locked or read-only file, refuses
            data = file.read(_ENOUGH_TO_RECOGNISE)
        if data and not force and not output.recognises(data):
            raise FileError(
                f"{path} exists, and is not {output.kind}: choose another name, or add --force"
            )
    elif path.suffix.lower() in output.wrong_suffixes and not force:
        raise FileError(f"{path} would hold CSV: end its name in .csv, or add --force")
    draft = draft_for(_real(path))
    draft.touch()
    draft.unlink()


def write_output(path: Path, data: bytes) -> None:
    with _opened(path) as file:
        file.write(data)


def write_beside(neighbour: Path, name: str, data: bytes) -> Path:
    """Write a CSV next to `neighbour`. A taken name gets a number, unless its data is the same."""
    stem = re.sub(r'[<>:"/\\|?*]', "_", plain(name))
    for copy in count(1):
        path = neighbour.with_name(f"{stem}.csv" if copy == 1 else f"{stem} ({copy}).csv")
        with _reported(path):
            if not os.path.lexists(path):
                write_output(path, data)
                break
            with suppress(FileError):
                if read_bytes(path, len(data)) == data:
                    break
    return path


def write_csv(
    path: Path, rows: Iterable[Sequence[object]], for_excel: bool = False, semicolons: bool = False
) -> None:
    with _opened(path) as file:
        spell_csv(file, rows, for_excel, semicolons)


def spell_csv(
    file: BinaryIO, rows: Iterable[Sequence[object]], for_excel: bool, semicolons: bool
) -> None:
    """Strings stay text in a spreadsheet. Excel needs a byte-order mark to read UTF-8.

    Where Excel separates cells by semicolons, it also expects a decimal comma.
    """

    def spelled(cell: object) -> object:
        if semicolons and isinstance(cell, float):
            return str(cell).replace(".", ",")
        return text_cell(cell) if isinstance(cell, str) else cell

    encoding = "utf-8-sig" if for_excel else "utf-8"
    text = io.TextIOWrapper(file, encoding, newline="", write_through=True)
    writer = csv.writer(text, delimiter=";" if semicolons else ",")
    writer.writerows(map(spelled, row) for row in rows)
    text.detach()


def text_cell(cell: str) -> str:
    """The text, behind an apostrophe if a spreadsheet could run it or turn it into a value."""
    text = cell if cell.isprintable() else plain(cell)
    unsafe = _FORMULA.fullmatch(text) is not None
    if not isinstance(cell, Identifier):
        unsafe |= _TRUTH_OR_ERROR.fullmatch(text) is not None or _looks_like_a_value(text)
    return f"'{text}" if unsafe else text


def _looks_like_a_value(text: str) -> bool:
    """Whether it is shaped like a number, amount, time or date.

    It has a digit, and its only words are short ones such as "PM", a month and one more, such as a
    weekday. No value has a square bracket, an @ or a file's ending.
    """
    if not re.search(r"\d", text) or re.search(r"[\[@]|\.[^\W\d]+$", text):
        return False
    # Letters that have no case, as in 1月5日, are taken as signs.
    words = "".join(each if each.lower() != each.upper() else " " for each in text).lower().split()
    long = [word for word in words if len(word) > 2]
    has_a_month = any(name.startswith(word) for word in long for name in chain(*MONTHS))
    return len(long) <= _MOST_WORDS_IN_A_DATE and (has_a_month or not long)


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    with (
        _reported(path),
        path.open("ab") if _is_a_stream(path) else replacing(_real(path), durable=True) as file,
    ):
        yield file


def _is_a_stream(path: Path) -> bool:
    """Whether it is a pipe or a device, which can be written to but not replaced."""
    named = path.as_posix() in ("/dev/stdout", "/dev/stderr") or path.match("/dev/fd/*")
    return named or path.is_char_device() or path.is_fifo()


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises on a loop of links


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise FileError(f"cannot write {path}: {error.strerror}") from error
