"""Reading a form's export: a workbook, text in any common encoding, or a zip that holds either."""

import io
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ...saves.files import read_bytes
from ..entries import Responses
from ..errors import GradingError, Option, Remedy
from .decoding import decoded
from .roster import Roster
from .table import MAX_BYTES, MAX_COLUMNS, NoCodesError, RosterError

_MAX_UNPACKED_BYTES = 100_000_000
ZIP = b"PK\x03\x04"
_TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xls", ".xlsx")


class _Sheet(NamedTuple):
    name: str
    read: Callable[[], Responses]


def read_responses(
    path: Path, roster: Roster, encoding: str | None, wanted: str | None
) -> Responses:
    data = read_bytes(path, MAX_BYTES)
    try:
        if not data.startswith(ZIP):
            return _from_text(data, roster, encoding)
        with unpacking():
            return _the_one_with_codes(_sheets(data, roster, encoding), wanted)
    except RosterError as error:
        raise GradingError(
            "cannot use ", path, f": {error}", remedy=error.remedy, options=error.options
        ) from error


def _from_text(data: bytes, roster: Roster, encoding: str | None) -> Responses:
    if (text := decoded(data, encoding)) is None:
        raise RosterError(
            f"it is not an xlsx workbook, or text in {encoding or 'a common encoding'}",
            remedy=Remedy.CHANGE_ENCODING,
        )
    responses = roster.from_text(str(text))
    names = "".join(entry.person.name for entry in responses.entries)
    if not (encoding or text.encoding.startswith("utf") or names.isascii()):
        return responses._replace(code_page=text.encoding)
    return responses


def _sheets(data: bytes, roster: Roster, encoding: str | None) -> Iterator[_Sheet]:
    """A workbook's sheets, or the tables in the zip that Google Forms and Qualtrics hand out."""
    archive = _opened_zip(data)
    if "[Content_Types].xml" in archive.namelist():
        yield from _worksheets(data, roster)
        return
    members = [member for member in archive.infolist() if _is_a_table(member.filename)]
    if not members:
        raise RosterError("it is neither an xlsx workbook nor a zip with a CSV or xlsx file in it")
    if sum(member.file_size for member in members) > MAX_BYTES:
        raise RosterError(f"it unpacks to more than the limit of {MAX_BYTES / 1e6:g} MB")
    for member in members:
        if (inner := archive.read(member)).startswith(ZIP):
            yield from _worksheets(inner, roster)
        else:
            yield _Sheet(member.filename, partial(_from_text, inner, roster, encoding))


def _is_a_table(member: str) -> bool:
    path = PurePosixPath(member)  # macOS adds a hidden twin of each file
    return path.suffix.lower() in _TABLE_SUFFIXES and not path.name.startswith(".")


def _opened_zip(data: bytes) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > _MAX_UNPACKED_BYTES:
        raise RosterError(f"it unpacks to more than {_MAX_UNPACKED_BYTES / 1e6:g} MB")
    return archive


def _worksheets(data: bytes, roster: Roster) -> Iterator[_Sheet]:
    return (_Sheet(name, partial(roster.from_table, table)) for name, table in worksheets(data))


def worksheets(data: bytes) -> Iterator[tuple[str, Iterator[list[str]]]]:
    from openpyxl import load_workbook  # noqa: PLC0415 (only a workbook needs it installed)

    _opened_zip(data)
    for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True):
        sheet.reset_dimensions()  # some exports misstate them
        rows = (row[:MAX_COLUMNS] for row in sheet.iter_rows(values_only=True))
        yield sheet.title, (["" if cell is None else str(cell) for cell in row] for row in rows)


def _the_one_with_codes(sheets: Iterator[_Sheet], wanted: str | None) -> Responses:
    found = []
    for name, read in sheets:
        if wanted is None or name.casefold() == wanted.casefold():
            with suppress(NoCodesError):
                found.append((name, read()))
    if len(found) > 1:
        names = " and ".join(repr(name) for name, _ in found)
        options = [Option(name, name) for name, _ in found]
        raise RosterError(
            f"the sheets {names} have result codes", remedy=Remedy.CHOOSE_SHEET, options=options
        )
    if not found:
        nothing = "no sheet" if wanted is None else f"no sheet named {wanted!r}"
        raise RosterError(f"{nothing} has result codes", remedy=Remedy.CHECK_SCENARIO)
    return found[0][1]


@contextmanager
def unpacking() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            yield
    except (RosterError, ModuleNotFoundError):
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise RosterError("it is not a readable xlsx or zip; save it as CSV or xlsx") from error
