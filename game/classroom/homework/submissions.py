"""A download as one submission for each student, copied to a scratch folder."""

import re
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ...lab.loading import MAX_FILE_BYTES
from ...saves.files import FileError, read_bytes
from ..identity.matching import Found
from ..upload.site_gradebook import SiteGradebook
from .download import FOLDER_MARK, Member, list_download
from .owners import Bundle, File, bundles
from .policy_files import NothingToPlayError, listed, the_policy

MAX_STUDENTS = 2000
_NOT_IN_A_NAME = re.compile(r'[<>:"|?*\x00-\x1f]|^\.\.$')


class Submission(NamedTuple):
    name: str
    id: str
    late: bool
    file: str  # as the download names it
    copy: Path | None = None  # of the file to play
    problem: str = ""
    found: tuple[Found, ...] = ()  # in the gradebook: one, or each member of a team
    played: str = ""  # what was found in it, and how that was called
    failed: bool = False  # the file itself went wrong, which earns 0

    @property
    def label(self) -> str:
        """The name, with the ID and whether it is late."""
        notes = [self.id] if self.id not in ("", self.name) else []
        notes += ["late"] if self.late else []
        return f"{self.name} ({', '.join(notes)})" if notes else self.name


def is_one_file(path: Path) -> bool:
    return path.suffix.lower() == ".py" and not path.is_dir()


def read_submissions(
    download: Path, scratch: Path, ignored: Iterable[Path], book: SiteGradebook | None = None
) -> list[Submission]:
    if is_one_file(download):  # a student's own check, which runs beside its helpers
        read_bytes(download, MAX_FILE_BYTES)
        (alone,) = bundles([Member(PurePosixPath(download.name), 0, bytes)], book)
        name, copy = download.name, download.absolute()
        return [Submission(download.stem, "", False, name, copy, found=alone.found)]
    with ExitStack() as open_files:
        owned = bundles(list_download(download, ignored, open_files), book)
        if not any(file.is_python or file.member.fault for each in owned for file in each.files):
            raise FileError(f"{download} holds no .py file to grade")
        if len(owned) > MAX_STUDENTS:
            raise FileError(f"{download} holds more than the limit of {MAX_STUDENTS:,} submissions")
        return [
            _submission(each, scratch / str(number), scratch / "loose", book)
            for number, each in enumerate(owned)
        ]


def _submission(bundle: Bundle, own: Path, loose: Path, book: SiteGradebook | None) -> Submission:
    owner, files, found = bundle
    late = any(file.placed.late for file in files)
    if book and book.worksheet:
        late |= any(book.worksheet.late[f.student] for f in found if f.student is not None)
    named = next((file for file in files if file.is_python), files[0]).member.path
    shown = str(named.parent if named.name == FOLDER_MARK else named)
    submission = Submission(owner.name, owner.id, late, shown, found=found)
    folder = loose if all(file.placed.is_loose for file in files) else own
    try:
        copies = {_copied(file, folder): file for file in files if _is_needed(file)}
        sources = [path for path, file in copies.items() if file.is_python]
        if not sources:
            raise NothingToPlayError(_why_none(files))
        chosen = the_policy(sources, folder)
    except NothingToPlayError as problem:
        return submission._replace(problem=str(problem))
    return submission._replace(file=str(copies[chosen].member.path), copy=chosen)


def _copied(file: File, folder: Path) -> Path:
    copy = folder.joinpath(*(_NOT_IN_A_NAME.sub("_", part) for part in file.placed.path.parts))
    try:
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.member.read())
    except Exception as error:  # each kind of damage to a zip raises its own
        raise NothingToPlayError(f"{file.placed.path} cannot be read") from error
    return copy


def _why_none(files: list[File]) -> str:
    if fault := next((file.member.fault for file in files if file.member.fault), ""):
        return fault
    names = [file.placed.path.name for file in files if not file.member.is_a_mark]
    if not names:
        return "has no files"
    notebook = any(name.lower().endswith(".ipynb") for name in names)
    return f"has no .py file, only {listed(names)}" + (
        "; export it as a script" if notebook else ""
    )


def _is_needed(file: File) -> bool:
    return not (file.member.is_report or file.member.fault or file.member.is_a_mark)
