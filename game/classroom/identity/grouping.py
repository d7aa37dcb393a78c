"""Which rows are one student, where no gradebook says. They are one only if nothing differs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from .person import Person, merged
from .spellings import same_name, spelling

MANY = 3  # a value that this many people share, such as a section's ID, is nobody's own
_MOST_COMPARED = 8  # under one name or ID; more would make a junk column slow

Mark = tuple[int, str] | str  # an ID or email with its column, or a name


class Twin(NamedTuple):
    """A row that is kept apart, though it has the same ID, email or name."""

    row: int
    by_name: bool

    @property
    def words(self) -> str:
        return f"same {'name' if self.by_name else 'ID or email'} as row {self.row}"


@dataclass(eq=False)
class Group:
    person: Person
    rows: list[int]
    twin: Twin | None = None


def grouped(people: Mapping[int, Person]) -> list[Group]:
    """Rows are joined by an ID, an email or a name, where they can be only one student's."""
    shared = _shared_by_many(people)
    groups: list[Group] = []
    index: defaultdict[Mark, list[Group]] = defaultdict(list)

    def under(marks: list[Mark]) -> list[Group]:
        return list(dict.fromkeys(g for mark in marks for g in index[mark][-_MOST_COMPARED:]))

    # The fullest rows go first, so that a vaguer one is seen to fit two students.
    for row in sorted(people, key=lambda row: _fullness(people[row]), reverse=True):
        person = people[row]
        keys: list[Mark] = [key for key in placed_keys(person) if key not in shared]
        name: list[Mark] = [spelling(person.name)] if person.is_named else []
        sharers = under(keys)
        fitting = [group for group in sharers if not _differ(group.person, person)] or [
            group for group in under(name) if not _differ(group.person, person)
        ]
        if len(fitting) == 1:
            group = fitting[0]
            group.person = merged([group.person, person])
            group.rows.append(row)
        else:
            groups.append(group := Group(person, [row]))
            for other in (sharers or fitting)[:1]:
                group.twin, other.twin = Twin(other.rows[0], not sharers), Twin(row, not sharers)
        for mark in (*keys, *name):
            if group not in index[mark][-_MOST_COMPARED:]:
                index[mark].append(group)
    return groups


def _differ(first: Person, second: Person) -> bool:
    """Whether an ID, an email or a name says that they are two people."""
    if any(a and b and a != b for a, b in zip(first.keys, second.keys, strict=True)):
        return True
    typed = (each.typed_name or each.name for each in (first, second))
    is_one_name = same_name(first.name, second.name) and same_name(*typed)
    return first.is_named and second.is_named and not is_one_name


def _shared_by_many(people: Mapping[int, Person]) -> set[Mark]:
    holders: defaultdict[Mark, list[Person]] = defaultdict(list)
    for person in sorted(dict.fromkeys(people.values()), key=_fullness, reverse=True):
        for known in map(holders.__getitem__, placed_keys(person)):
            if len(known) < MANY and all(_differ(each, person) for each in known):
                known.append(person)
    return {key for key, known in holders.items() if len(known) == MANY}


def placed_keys(person: Person) -> Iterator[tuple[int, str]]:
    """Each ID or email, with its column."""
    return ((column, key) for column, key in enumerate(person.keys) if key)


def _fullness(person: Person) -> tuple[int, int]:
    return sum(map(bool, person.keys)), len(person.name) * person.is_named
