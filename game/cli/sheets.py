"""Reading a form's export: a workbook, or text in any common encoding."""

import io
import warnings
import zipfile
from pathlib import Path

from ..modes.roster import Entry, Roster, RosterError
from ..saves.files import FileError, read_bytes

MAX_BYTES = 10_000_000
_MAX_UNPACKED_BYTES = 100_000_000
_MAX_COLUMNS = 200
# A short list of names gives a detector little to go on, so it chooses only among these.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1251"]


def read_entries(path: Path, roster: Roster, encoding: str | None) -> list[Entry]:
    data = read_bytes(path, MAX_BYTES)
    try:
        if data.startswith(b"PK\x03\x04"):
            return _from_workbook(data, roster)
        return roster.from_text(_text(data, encoding))
    except RosterError as error:
        raise FileError(f"cannot use {path}: {error}") from error


def _text(data: bytes, encoding: str | None) -> str:
    from charset_normalizer import from_bytes

    text = from_bytes(data, cp_isolation=[encoding] if encoding else _ENCODINGS, threshold=1).best()
    if text is None or "\0" in str(text):
        raise RosterError("it is not text or an xlsx workbook; save it as CSV (UTF-8) or xlsx")
    return str(text)


def _from_workbook(data: bytes, roster: Roster) -> list[Entry]:
    """From the first sheet that holds result codes."""
    from openpyxl import load_workbook

    refusals = []
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > _MAX_UNPACKED_BYTES:
            raise RosterError(f"it unpacks to more than {_MAX_UNPACKED_BYTES / 1e6:g} MB")
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True):
                sheet.reset_dimensions()  # some exports misstate them
                rows = sheet.iter_rows(values_only=True)
                table = (["" if c is None else str(c) for c in row[:_MAX_COLUMNS]] for row in rows)
                try:
                    return roster.from_table(table)
                except RosterError as refusal:
                    refusals.append(refusal)
    except RosterError:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise RosterError("it is not a readable xlsx workbook; save it as CSV or xlsx") from error
    doubts = [refusal for refusal in refusals if "--name-column" in str(refusal)]
    raise (doubts or refusals or [RosterError("it has no sheets")])[0]
