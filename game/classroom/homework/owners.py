"""Sorting a download's files into submissions, and finding whose each is in the gradebook."""

import re
from collections import defaultdict
from contextlib import suppress
from pathlib import PurePosixPath
from typing import NamedTuple

from ..identity.matching import ClassList, Found
from ..identity.paths import Named, named_in
from ..identity.person import CANVAS_KEY, PARTICIPANT_KEY, Person
from ..identity.spellings import names_agree, unaccented
from ..upload.site_gradebook import SiteGradebook
from ..worksheet import Worksheet
from .download import FOLDER_MARK, Member
from .names import Owner, Placed, placed_by_a_site, placed_by_hand
from .policy_files import USUAL_NAME, holds_a_policy

_SENT_AGAIN = re.compile(r"( ?\(\d+\))?(-\d+)?(?=\.\w+$)")
_SITES_OWN = re.compile(r"index\.html|grades\.(csv|xlsx?)")  # Brightspace's and Sakai's


class File(NamedTuple):
    member: Member
    placed: Placed

    @property
    def is_python(self) -> bool:
        return self.placed.path.suffix.lower() == ".py"

    @property
    def is_a_policy(self) -> bool:
        with suppress(Exception):  # damage is reported when the file is copied
            return self.is_python and holds_a_policy(self.member.read())
        return False


class Bundle(NamedTuple):
    """One submission's files."""

    owner: Owner
    files: list[File]
    found: tuple[Found, ...] = ()  # in the gradebook: one, or each member of a team


def bundles(members: list[Member], book: SiteGradebook | None) -> list[Bundle]:
    holding = {folder for m in members if not m.is_a_mark for folder in m.path.parents}
    members = [m for m in members if not (m.is_a_mark and m.path.parent in holding)]
    wrapping = _wrapping([member.path for member in members])

    def inner(member: Member) -> PurePosixPath:
        return PurePosixPath(*member.path.parts[wrapping:])

    files = [
        File(member, placed_by_a_site(member.path) or placed_by_hand(inner(member)))
        for member in members
        if not _SITES_OWN.fullmatch(str(inner(member)))
    ]
    files, named = _given_by_path(files, book.class_list, wrapping) if book else (files, {})
    owned = _by_owner(files)
    for owner in [owner for owner in owned if owner.key.startswith(CANVAS_KEY)]:
        owned[owner] = _without_older_versions(owned[owner])
        is_known = book and owner.key in book.class_list.by_key
        if not is_known and _may_be_several_students(owned[owner], alone=len(owned) == 1):
            apart = [File(member, placed_by_hand(inner(member))) for member, _ in owned.pop(owner)]
            for other, own in _by_owner(apart).items():
                owned[other] += own
    found = _found(list(owned), named, book) if book else {}
    return [Bundle(owner, owned[owner], found.get(owner, ())) for owner in sorted(owned)]


def _by_owner(files: list[File]) -> defaultdict[Owner, list[File]]:
    owned = defaultdict(list)
    for file in files:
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


def _given_by_path(
    files: list[File], class_list: ClassList, wrapping: int
) -> tuple[list[File], dict[Owner, Named]]:
    """The files, each given to the student whom its path names, and how each owner was named."""
    paths = _parts_to_search(files, class_list)
    pairs = list(zip(files, named_in(paths, class_list), strict=True))
    in_folder: defaultdict[PurePosixPath, set[Found]] = defaultdict(set)
    for file, whose in pairs:
        if whose:
            in_folder[file.member.path.parent].add(whose.found)
    given: list[File] = []
    named: dict[Owner, Named] = {}
    for (file, whose), parts in zip(pairs, paths, strict=True):
        if whose:
            file = File(file.member, _placed_for(file, parts, whose, class_list, wrapping))
            owner, folder = file.placed.owner, file.member.path.parent
            is_alone = (
                file.placed.is_loose
                and len(folder.parts) > wrapping
                and len(in_folder[folder]) == 1
            )
            # In "Annie/thompson.py" the folder may be the student, and the login just a word.
            if is_alone and not (whose.by_name or whose.found.doubt):
                doubt = f"the file's name is theirs, but its folder {folder.name!r} is nobody's"
                whose = whose._replace(found=whose.found._replace(doubt=doubt))
            if owner not in named or not whose.by_name:
                named[owner] = whose
        given.append(file)
    return given, named


def _parts_to_search(files: list[File], class_list: ClassList) -> list[tuple[str, ...]]:
    """For each file, the parts of its path that may name its owner. None, if its site has said."""
    known = class_list.by_key
    # "hw_3_20270001_ann.py" has the shape of a name from Canvas, so the gradebook decides.
    is_canvas = any(
        p.upload and p.owner.key in known and str(p.upload) not in known for _, p in files
    )

    def parts(file: File) -> tuple[str, ...]:
        name, key = file.placed.owner.name, file.placed.owner.key
        if key.startswith(PARTICIPANT_KEY) or (key and (is_canvas or class_list.named(name))):
            return ()
        path = file.member.path
        return (name,) if file.placed.is_labelled else (*path.parts[:-1], path.stem)

    return list(map(parts, files))


def _placed_for(
    file: File, parts: tuple[str, ...], whose: Named, class_list: ClassList, wrapping: int
) -> Placed:
    """Each label or folder is a submission, and so are a student's loose files together."""
    path, student = file.member.path, whose.found.student
    who = Person(parts[whose.part]) if student is None else class_list.students[student]
    owner = Owner(who.name, who.id, "/".join(parts[: whose.part + 1]))
    if file.placed.is_labelled:
        return file.placed._replace(owner=owner)
    if rest := path.parts[whose.part + 1 :]:
        return Placed(owner, PurePosixPath(*rest))
    own = PurePosixPath(*path.parts[wrapping:])
    return Placed(owner._replace(place=f"{own.parent}/{student}"), own, is_loose=True)


def _without_older_versions(files: list[File]) -> list[File]:
    """Canvas adds "-1" to a name that it has seen, but "task-1" and "task-2" are two files."""
    alike = defaultdict(list)
    for file in sorted(files, key=lambda file: file.placed.upload):
        first, *rest = file.placed.path.parts
        alike[PurePosixPath(_SENT_AGAIN.sub("", first), *rest)].append(file)
    kept = []
    for plain, (*earlier, latest) in alike.items():
        names = [file.placed.path for file in (*earlier, latest)]
        loses_a_policy = any(file.is_a_policy for file in earlier) and not latest.is_a_policy
        if not earlier or (names.count(plain) == 1 and names[0] == plain and not loses_a_policy):
            kept.append(File(latest.member, latest.placed._replace(path=plain)))
        else:
            kept += [*earlier, latest]
    return kept


def _may_be_several_students(files: list[File], alone: bool) -> bool:
    """Canvas never gives two of a student's files one name, and a class is not one student."""
    has_twins = len({file.placed.path for file in files}) < len(files)
    policies = [file.placed.path.name.lower() for file in files if alone and file.is_a_policy]
    return has_twins or len(policies) > 1 + (USUAL_NAME in policies)  # it may have a baseline


def _found(
    owners: list[Owner], named: dict[Owner, Named], book: SiteGradebook
) -> dict[Owner, tuple[Found, ...]]:
    students = book.class_list.students

    def person(owner: Owner) -> Person:
        if not (whose := named.get(owner)) or whose.found.student is None:
            return Person(owner.name, owner.id, keys=(owner.key,))
        return Person(owner.name) if whose.by_name else students[whose.found.student]

    teams = _teams(book.worksheet) if book.worksheet else {}

    def settled(owner: Owner, matched: Found) -> tuple[Found, ...]:
        if (whose := named.get(owner)) and (whose.found.student is None or not whose.by_name):
            return (whose.found,)
        if book.worksheet and owner.key.startswith(PARTICIPANT_KEY):
            return _in_the_worksheet(owner, book, teams)
        has_a_canvas_id = owner.key.startswith(CANVAS_KEY) and owner.key in book.class_list.by_key
        if has_a_canvas_id and matched.doubt:
            # Canvas names a group's work after the group, with one member's ID.
            doubt = f"{matched.doubt}; if it is a group's, grade the others too"
            return (matched._replace(doubt=doubt),)
        return (matched,)

    matches = book.class_list.matched(list(map(person, owners)))
    return dict(zip(owners, map(settled, owners, matches), strict=True))


def _in_the_worksheet(
    owner: Owner, book: SiteGradebook, teams: dict[str, list[Found]]
) -> tuple[Found, ...]:
    """The number may be a group's or another assignment's, so the name has to bear it out."""
    for at in book.class_list.by_key.get(owner.key, ()):
        names = book.class_list.students[at].name, book.rows[at][0]
        if any(names_agree(owner.name, each) for each in names):
            return (Found(at),)
    nobody = Found(None, "the worksheet has no such participant or group")
    return tuple(teams.get(_as_a_folder(owner.name), [nobody]))


def _teams(sheet: Worksheet) -> dict[str, list[Found]]:
    """Each group's members, by the name of its folder."""
    teams = defaultdict(list)
    for at, cells in enumerate(sheet.groups):
        for group in set(map(_as_a_folder, cells)) - {""}:
            teams[group].append(Found(at))
    return teams


def _as_a_folder(name: str) -> str:
    """Moodle drops some punctuation from a group's name when it names a folder."""
    return "".join(each for each in unaccented(name) if each.isalnum() or each in ".-")
