"""Listing the files in a folder or a zip. A zip inside either counts as a folder."""

import os
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import BinaryIO, NamedTuple

from ...saves.files import FileError

MAX_FILES = 20_000
MAX_BYTES = 100_000_000
FOLDER_MARK = "(folder)"
_CLUTTER = re.compile(
    r"\..*|__MACOSX|__pycache__|venv|site-packages|Thumbs\.db|desktop\.ini|.*\.pyc", re.I | re.S
)
# No policy reads these, so they are neither unpacked nor counted against MAX_BYTES.
_REPORT = re.compile(r".*\.(pdf|docx?|pptx?|odt|pages|ipynb|html?|png|jpe?g|gif|svg|mp4|mov)", re.I)
_UTF8_NAME = 0x800
_DEEPEST_ZIP = 2


class Member(NamedTuple):
    path: PurePosixPath
    size: int
    read: Callable[[], bytes]  # which may raise anything that a damaged zip can
    fault: str = ""  # of a zip that could not be opened

    @property
    def is_a_mark(self) -> bool:
        return self.path.name == FOLDER_MARK

    @property
    def is_report(self) -> bool:
        return bool(_REPORT.fullmatch(self.path.name))


class _BadZip(Exception):
    """A zip that cannot be used. Its name is put before the message."""


def list_download(path: Path, ignored: Iterable[Path], open_files: ExitStack) -> list[Member]:
    """A folder may be listed too, as a file named FOLDER_MARK, so that an empty one is seen."""
    limits = _Limits(path)
    members: Iterable[Member]
    try:
        if path.is_dir():
            members = _in_folder(path, {each.resolve() for each in ignored})
        else:
            file = open_files.enter_context(path.open("rb"))
            members = _in_zip(lambda: file)
        return sorted(_unzipped(members, limits, _DEEPEST_ZIP), key=lambda member: member.path)
    except _BadZip as error:
        raise FileError(f"{path} {error}") from error
    except OSError as error:
        raise FileError(f"cannot read {error.filename or path}: {error.strerror}") from error


class _Limits:
    def __init__(self, download: Path) -> None:
        self._download, self._files, self._bytes = download, 0, 0
        self._largest = 0, ""

    def count(self, member: Member) -> None:
        self._files += 1
        if not member.is_report:
            self._bytes += member.size
            self._largest = max(self._largest, (member.size, str(member.path)))
        if self._files > MAX_FILES:
            raise FileError(f"{self._download} holds more than the limit of {MAX_FILES:,} files")
        if self._bytes > MAX_BYTES:
            raise FileError(
                f"{self._download} holds more than the limit of {MAX_BYTES / 1e6:g} MB of code and "
                f"data; the largest file so far is {self._largest[1]}"
            )


def _unzipped(members: Iterable[Member], limits: _Limits, depth: int) -> Iterator[Member]:
    for member in members:
        is_zip = member.path.suffix.lower() == ".zip" and depth > 0
        limits.count(member)
        if not is_zip:
            yield member
            continue
        try:
            inner = _in_zip(partial(_in_memory, member))
        except _BadZip as error:
            yield member._replace(fault=f"{member.path.name} {error}")
            continue
        moved = [each._replace(path=member.path / each.path) for each in inner]
        yield from _unzipped(moved or [_empty(member.path)], limits, depth - 1)


def _in_folder(root: Path, ignored: set[Path]) -> Iterator[Member]:
    seen = set()
    for name, folders, files in os.walk(root, onerror=_raise, followlinks=True):
        folder = Path(name)
        place = _tidy(folder.relative_to(root).as_posix())
        been_here = (real := folder.resolve()) in seen  # by a link
        seen.add(real)
        folders[:] = [] if been_here else sorted(f for f in folders if not _CLUTTER.fullmatch(f))
        paths = [folder / each for each in files if not _CLUTTER.fullmatch(each)]
        for path in paths:
            if real / path.name not in ignored:
                size = path.stat().st_size if path.is_file() else 0
                yield Member(place / _tidy(path.name), size, partial(_plain_bytes, path))
        if folder != root and not paths:
            yield _empty(place)


def _in_memory(member: Member) -> BinaryIO:
    return BytesIO(member.read())


def _in_zip(opened: Callable[[], BinaryIO]) -> list[Member]:
    try:
        archive = zipfile.ZipFile(opened())
    except Exception as error:  # each kind of damage raises its own
        raise _BadZip("is not a folder or a readable zip") from error
    members = []
    for entry in archive.infolist():
        path = _tidy(_name_of(entry))
        if path.is_absolute() or ".." in path.parts or re.match(r"[a-z]:", str(path), re.I):
            raise _BadZip(f"has a path that leads out of it: {path}")
        if entry.flag_bits & 1:
            raise _BadZip("needs a password: unzip it first")
        if path.parts and not any(map(_CLUTTER.fullmatch, path.parts)):
            file = Member(path, entry.file_size, partial(archive.read, entry))
            members.append(_empty(path) if entry.filename.endswith(("/", "\\")) else file)
    return members


def _name_of(entry: zipfile.ZipInfo) -> str:
    """An entry's name. macOS writes it in UTF-8 without setting the flag for that."""
    if not entry.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            return entry.filename.encode("cp437").decode()
    return entry.filename


def _tidy(name: str) -> PurePosixPath:
    text = name.encode(errors="replace").decode().replace("\\", "/")
    return PurePosixPath(unicodedata.normalize("NFC", text))


def _empty(folder: PurePosixPath) -> Member:
    return Member(folder / FOLDER_MARK, 0, bytes)


def _plain_bytes(path: Path) -> bytes:
    if not path.is_file():  # reading a pipe or a device might never end
        raise OSError
    return path.read_bytes()


def _raise(error: OSError) -> None:
    raise error
