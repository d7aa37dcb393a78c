"""Deciding which columns of a form's export say who each student is."""

import re

from ..engine.errors import BanditError

NAME = re.compile(
    r"\b((full|first|last|sur|fore|vor|nach|student)?names?|(pré)?noms?|nombre|apellidos?|nome"
    r"|naam|navn|namn|имя|фамилия|фио)\d?\b"
)
IDENTITY = re.compile(r"students?( id| number| no\.?)?|user ?name|e-?mail( address)?")
_JUST_A_NAME = re.compile(r"(what is )?(your |student |student's )?(full )?name\d?\W*")
_SOMEONE_ELSES = re.compile(
    r"\b(user|file|course|class|group|team|form|quiz|section) name|utilisat"
    r"|\b(ta|tutor|teacher|instructor)\b"
)
_GIVEN = re.compile(r"first|given|fore|vor|prénom|nombre|имя")
_FAMILY = re.compile(r"last|family|sur|nach|^nom\b|^name$|apellido|фамилия")
_WORDS = re.compile(r"[^\d@]+")
_EMAIL = re.compile(r"[^\s@]+@[^\s@]+")


class RosterError(BanditError):
    """An export in which the names or the codes cannot be found."""


def heading_words(heading: str) -> str:
    return " ".join(heading.casefold().replace("_", " ").split())


def name_columns(headings: list[str], columns: dict[int, list[str]]) -> list[int]:
    """`columns` holds every student's cell for each column but the codes'."""
    titles = {at: heading_words(headings[at]) for at, cells in columns.items() if any(cells)}
    named = [at for at, t in titles.items() if NAME.search(t) and not _SOMEONE_ELSES.search(t)]
    given = [at for at in named if _GIVEN.search(titles[at])]
    family = [at for at in named if _FAMILY.search(titles[at]) and at not in given]
    if len(given) == len(family) == 1:
        return given + family

    telling = [at for at in titles if _tells_students_apart(columns[at])]
    candidates = [at for at in named if at in telling or _JUST_A_NAME.fullmatch(titles[at])]
    candidates = candidates or [at for at in titles if titles[at] in ("student", "students")]
    if not any(headings):  # a list, where a name may have been split at its comma
        candidates = [at for at in titles if _mostly(_WORDS, columns[at])]
        return candidates or _at_least_one(email_columns(columns) or list(titles))
    candidates = _at_least_one(
        candidates
        or [
            at
            for at in telling
            if IDENTITY.fullmatch(titles[at])
            or _mostly(_WORDS, columns[at])
            or _mostly(_EMAIL, columns[at])
        ]
    )
    if any(columns[at] != columns[candidates[0]] for at in candidates):
        choices = " or ".join(repr(headings[at]) for at in candidates)
        raise RosterError(f"the names could be in {choices}: choose with --name-column")
    return candidates[:1]


def chosen_column(wanted: str, headings: list[str], columns: dict[int, list[str]]) -> int:
    filled = [at for at, cells in columns.items() if any(cells)]
    for at in filled:
        if heading_words(wanted) in (heading_words(headings[at]), str(at + 1)):
            return at
    choices = ", ".join(repr(headings[at]) if headings[at] else str(at + 1) for at in filled)
    raise RosterError(f"it has no names under {wanted!r}: --name-column can be {choices}")


def email_columns(columns: dict[int, list[str]]) -> list[int]:
    return [at for at, cells in columns.items() if _mostly(_EMAIL, cells)]


def _at_least_one(candidates: list[int]) -> list[int]:
    if not candidates:
        raise RosterError("no column looks like names: choose one with --name-column")
    return candidates


def _tells_students_apart(cells: list[str]) -> bool:
    """Unlike a section, a tutor or an optional comment."""
    return 2 * len(set(filter(None, cells))) > len(cells)


def _mostly(pattern: re.Pattern[str], cells: list[str]) -> bool:
    return 2 * sum(bool(pattern.fullmatch(cell)) for cell in cells) > sum(map(bool, cells))
