"""A student, as a form, a download or a gradebook describes them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...saves.outputs import Identifier
from .spellings import spelling

# Prefixes for a site's own numbers. The space keeps them from matching a student ID.
SITES_OWN_KEYS = CANVAS_KEY, PARTICIPANT_KEY = "canvas ", "participant "
_SPOILT_BY_EXCEL = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)


class Person(NamedTuple):
    name: str
    id: str = ""
    email: str = ""
    keys: tuple[str, ...] = ()  # from each column of IDs or emails, in the file's order
    typed_name: str = ""  # if it is not the name that the site signed in

    @property
    def label(self) -> str:
        """The name, with any email or ID to tell apart students of the same name."""
        mark = self.email or self.id
        return f"{self.name} ({mark})" if mark not in ("", self.name) else self.name

    @property
    def is_named(self) -> bool:
        """False where an ID or an email stands in for the name."""
        is_a_key = " " not in self.name and key_of(self.name) in self.keys
        return self.name not in ("", self.id, self.email) and not is_a_key

    def as_json(self) -> dict[str, str | None]:
        return {"name": self.name, "id": Identifier(self.id) or None, "email": self.email or None}


def merged(people: Sequence[Person]) -> Person:
    """One student's details from all their rows, the first row's where they differ."""

    def first(given: Sequence[str]) -> str:
        return next(filter(None, given), "")

    name, id, email = map(first, zip(*(each[:3] for each in people), strict=True))
    keys = tuple(map(first, zip(*(each.keys for each in people), strict=True)))
    return Person(name, id, email, keys, first([each.typed_name for each in people]))


def key_of(identifier: str) -> str:
    """An ID or email in a form to compare: without case, spaces, leading zeros or a leading #."""
    if _SPOILT_BY_EXCEL.fullmatch(identifier):
        return ""
    return spelling(identifier).replace(" ", "").removesuffix(".0").lstrip("#'").lstrip("0")
