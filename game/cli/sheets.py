"""Reading a form's export: a workbook, or text in any common encoding."""

import io
import warnings
import zipfile
from contextlib import suppress
from pathlib import Path

from ..modes.name_columns import RosterError
from ..modes.roster import MAX_COLUMNS, Entry, NoCodesError, Roster
from ..saves.files import FileError, read_bytes
from .terminal import complain

MAX_BYTES = 10_000_000
_MAX_UNPACKED_BYTES = 100_000_000
# A short list of names gives a detector little to go on, so it chooses only among these.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1251"]


def read_entries(
    path: Path, roster: Roster, encoding: str | None, sheet: str | None
) -> list[Entry]:
    data = read_bytes(path, MAX_BYTES)
    try:
        if data.startswith(b"PK\x03\x04"):
            return _from_workbook(data, roster, sheet)
        text, read_as = _decode(data, encoding)
        entries = roster.from_text(text)
    except RosterError as error:
        raise FileError(f"cannot use {path}: {error}") from error
    if not (encoding or read_as.startswith("utf") or all(e.name.isascii() for e in entries)):
        complain(
            f"{path} does not say its encoding, and was read as {read_as}. "
            "If a name looks wrong, give --encoding, or save it as CSV (UTF-8)"
        )
    return entries


def _decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    from charset_normalizer import from_bytes

    text = from_bytes(data, cp_isolation=[encoding] if encoding else _ENCODINGS, threshold=1).best()
    if text is None or "\0" in str(text):
        kind = f"{encoding} text" if encoding else "text"
        raise RosterError(f"it is not {kind} or an xlsx workbook; save it as CSV (UTF-8) or xlsx")
    return str(text), text.encoding


def _from_workbook(data: bytes, roster: Roster, wanted: str | None) -> list[Entry]:
    from openpyxl import load_workbook

    found = {}
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > _MAX_UNPACKED_BYTES:
            raise RosterError(f"it unpacks to more than {_MAX_UNPACKED_BYTES / 1e6:g} MB")
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True):
                if wanted is None or sheet.title.casefold() == wanted.casefold():
                    sheet.reset_dimensions()  # some exports misstate them
                    rows = (row[:MAX_COLUMNS] for row in sheet.iter_rows(values_only=True))
                    table = (["" if cell is None else str(cell) for cell in row] for row in rows)
                    with suppress(NoCodesError):
                        found[sheet.title] = roster.from_table(table)
    except RosterError:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise RosterError("it is not a readable xlsx workbook; save it as CSV or xlsx") from error
    if len(found) > 1:
        sheets = " and ".join(map(repr, found))
        raise RosterError(f"the sheets {sheets} have result codes: choose one with --sheet")
    if not found:
        sheets = "no sheet" if wanted is None else f"no sheet named {wanted!r}"
        raise RosterError(f"{sheets} has result codes; check --scenario if the class used one")
    return found.popitem()[1]
