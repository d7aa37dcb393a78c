"""A download as one submission for each student, copied to a scratch folder."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ...lab.loading import MAX_FILE_BYTES
from ...saves.files import FileError, read_bytes
from ..course_sites.people import Person
from .download import FOLDER_MARK, Member, list_download
from .names import Owner, Placed, placed_by_a_site, placed_by_hand

MAX_STUDENTS = 2000
USUAL_NAME = "policy.py"
# What marks a file as the one to play, best first. The text is searched, since it may not compile.
_SIGNS = (
    re.compile(rb"^(\xef\xbb\xbf)?((def|class)\s+policy\b|policy\s*[=:])", re.MULTILINE),
    re.compile(rb"\bselect_arm\b"),
)
_NOT_IN_A_NAME = re.compile(r'[<>:"|?*\x00-\x1f]|^\.\.$')
_MOST_LISTED = 4


class Submission(NamedTuple):
    name: str
    id: str
    late: bool
    file: str  # as the download names it
    copy: Path | None = None  # of the file to play
    problem: str = ""
    key: str = ""
    played: str = ""  # what was found in it, and how that was called
    failed: bool = False  # by itself, as against being declined

    @property
    def person(self) -> Person:
        return Person(self.name, self.id, keys=(self.key,))

    @property
    def label(self) -> str:
        """The name, with the ID and whether it is late."""
        notes = [self.id] if self.id not in ("", self.name) else []
        notes += ["late"] if self.late else []
        return f"{self.name} ({', '.join(notes)})" if notes else self.name


class _File(NamedTuple):
    member: Member
    placed: Placed
    is_loose: bool  # and so has the other loose files beside it


class _Problem(Exception):
    """Why a submission has no file to play."""


def is_one_file(path: Path) -> bool:
    return path.suffix.lower() == ".py" and not path.is_dir()


def read_submissions(download: Path, scratch: Path, ignored: Iterable[Path]) -> list[Submission]:
    if is_one_file(download):  # a student's own check, which runs beside its helpers
        read_bytes(download, MAX_FILE_BYTES)
        return [Submission(download.stem, "", False, download.name, download.absolute())]
    with ExitStack() as open_files:
        owned = _by_owner(list_download(download, ignored, open_files))
        if not any(
            _is_python(file) or file.member.fault for files in owned.values() for file in files
        ):
            raise FileError(f"{download} holds no .py file to grade")
        if len(owned) > MAX_STUDENTS:
            raise FileError(f"{download} holds more than the limit of {MAX_STUDENTS:,} submissions")
        return [
            _submission(owner, files, scratch / str(number), scratch / "loose")
            for number, (owner, files) in enumerate(sorted(owned.items()))
        ]


def _by_owner(members: list[Member]) -> dict[Owner, list[_File]]:
    sited = [(member, placed_by_a_site(member.path)) for member in members]
    holding = {
        folder for member in members if not _is_a_mark(member) for folder in member.path.parents
    }
    sited = [(m, placed) for m, placed in sited if not (_is_a_mark(m) and m.path.parent in holding)]
    wrapping = _wrapping([member.path for member, _ in sited])
    owned = defaultdict(list)
    for member, placed in sited:
        inner = PurePosixPath(*member.path.parts[wrapping:])
        file = _File(member, placed or placed_by_hand(inner), not placed and len(inner.parts) == 1)
        owned[file.placed.owner].append(file)
    return owned


def _wrapping(paths: list[PurePosixPath]) -> int:
    """How many folders hold everything and are no student's, as when a folder is zipped."""
    depth = 0
    while all(len(path.parts) > depth + 1 for path in paths):
        inside = {"/".join(path.parts[depth + 1 :]).lower() for path in paths}
        if len({path.parts[depth] for path in paths}) != 1 or inside & {USUAL_NAME, FOLDER_MARK}:
            break
        depth += 1
    return depth


def _submission(owner: Owner, files: list[_File], own: Path, loose: Path) -> Submission:
    late = any(file.placed.late for file in files)
    by_time = sorted(files, key=lambda file: file.placed.upload)
    latest = list({file.placed.path: file for file in by_time}.values())
    named = next(filter(_is_python, latest), latest[0]).member.path
    shown = str(named.parent if named.name == FOLDER_MARK else named)
    folder = loose if all(file.is_loose for file in files) else own
    try:
        copies = {_copied(file, folder): file for file in latest if _is_needed(file)}
        sources = [path for path, file in copies.items() if _is_python(file)]
        if not sources:
            raise _Problem(_why_none(latest))
        chosen = _the_policy(sources, folder)
    except _Problem as problem:
        return Submission(owner.name, owner.id, late, shown, problem=str(problem), key=owner.key)
    return Submission(
        owner.name, owner.id, late, str(copies[chosen].member.path), chosen, key=owner.key
    )


def _copied(file: _File, folder: Path) -> Path:
    copy = folder.joinpath(*(_NOT_IN_A_NAME.sub("_", part) for part in file.placed.path.parts))
    try:
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.member.read())
    except Exception as error:  # each kind of damage to a zip raises its own
        raise _Problem(f"{file.placed.path} cannot be read") from error
    return copy


def _the_policy(sources: list[Path], folder: Path) -> Path:
    if len(sources) == 1:
        return sources[0]
    texts = {path: path.read_bytes()[:MAX_FILE_BYTES] for path in sources}
    marked = ([path for path in sources if sign.search(texts[path])] for sign in _SIGNS)
    likely = next(filter(None, marked), [])
    # What lies deeper is taken for an old version or a helper.
    depth = min(len(path.parts) for path in likely or sources)
    likely = [path for path in likely if len(path.parts) == depth]
    named = [path for path in sources if path.name.lower() == USUAL_NAME]
    usual = [path for path in named if len(path.parts) <= depth or not likely]
    imports = b" ".join(
        line for path in likely for line in re.findall(rb"(?m)^(?:from|import) +\w+", texts[path])
    )
    unimported = [path for path in likely if path.stem.encode() not in imports.split()]
    for choice in (usual, likely, unimported):
        if len(choice) == 1:
            return choice[0]
    doubt = "several files that could be the policy" if likely else "no file with a policy in it"
    names = _listed(path.relative_to(folder).as_posix() for path in likely or sources)
    raise _Problem(f"has {doubt} ({names}); keep only the right one, or name it {USUAL_NAME}")


def _why_none(files: list[_File]) -> str:
    if fault := next((file.member.fault for file in files if file.member.fault), ""):
        return fault
    names = [file.placed.path.name for file in files if not _is_a_mark(file.member)]
    if not names:
        return "has no files"
    notebook = any(name.lower().endswith(".ipynb") for name in names)
    return f"has no .py file, only {_listed(names)}" + (
        "; export it as a script" if notebook else ""
    )


def _listed(names: Iterable[str]) -> str:
    every = list(names)
    return ", ".join(every[:_MOST_LISTED]) + (", …" if len(every) > _MOST_LISTED else "")


def _is_python(file: _File) -> bool:
    return file.placed.path.suffix.lower() == ".py"


def _is_a_mark(member: Member) -> bool:
    return member.path.name == FOLDER_MARK


def _is_needed(file: _File) -> bool:
    return not (file.member.is_report or file.member.fault or _is_a_mark(file.member))
