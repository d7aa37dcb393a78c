"""Matching each submission to a student in a gradebook. A doubt is reported, not guessed at."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from heapq import nsmallest
from itertools import chain, islice
from typing import NamedTuple

from .grouping import placed_keys
from .person import SITES_OWN_KEYS, Person, key_of
from .spellings import name_words, names_agree

Students = frozenset[int]
_NOBODY: Students = frozenset()
_MOST_IN_DOUBT = 50  # over one submission


class Found(NamedTuple):
    """The student who matches, or else the reason that none does and the candidates."""

    student: int | None = None
    doubt: str = ""  # if there is a student too, why the match should be checked
    maybe: Students = _NOBODY


class ClassList:
    """Who exists: a gradebook's students, by their place in it."""

    def __init__(self, students: Mapping[int, Person]) -> None:
        self.students = students
        self.by_key = _index(students, lambda student: student.keys)
        self.by_name = _index(students, _orders)
        self._by_word = _index(students, lambda student: name_words(student.name))

    def named(self, name: str) -> Students:
        return self.by_name.get("".join(name_words(name)), _NOBODY)

    def with_each_word(self, name: str) -> list[Students]:
        """For each word of `name`, the students who have it in theirs. The fewest come first."""
        return sorted((self._by_word.get(word, _NOBODY) for word in name_words(name)), key=len)

    def listed(self, among: Iterable[int]) -> str:
        everyone = set(among)
        labels = " or ".join(self.students[at].label for at in nsmallest(3, everyone))
        return labels + (f" or {len(everyone) - 3:,} more" if len(everyone) > 3 else "")

    def unsure(self, reason: str, among: Students) -> Found:
        return Found(None, f"{reason} {self.listed(among)}", among)

    def matched(self, people: Sequence[Person]) -> list[Found]:
        """Each row's student. Sure matches are made first, and narrow the others' candidates."""
        people = list(map(self._under_their_own_name, people))
        return list(map(cache(_Matching(self, people).found), people))

    def _under_their_own_name(self, person: Person) -> Person:
        """A name typed on a classmate's laptop says more than the one that is signed in there."""
        typed = person.typed_name
        is_anothers = typed and (self.named(typed) or not names_agree(typed, person.name))
        return person._replace(name=typed) if is_anothers else person


class _Matching:
    def __init__(self, class_list: ClassList, people: Sequence[Person]) -> None:
        self._list = class_list
        domains = Counter(key.partition("@")[2] for p in people for key in p.keys if "@" in key)
        self._school = max(domains, key=domains.__getitem__, default="")
        self._keyed = {person: self._owners_of_keys(person) for person in set(people)}
        self._sure = {person: self._sure_match(person) for person in self._keyed}
        self._taken = Counter(self._sure[person] for person in people)
        self._named_in_full = _NOBODY.union(*map(self._named, self._keyed))
        keys = {key for person in self._keyed for key in placed_keys(person)}
        self._known_columns = {column for column, key in keys if self._owners(key)}
        variants = {(name_words(person.name), person.keys) for person in people if any(person.keys)}
        self._variants = Counter(name for name, _ in variants)
        self._by_name_alone = cache(self._with_name)  # namesakes share one answer
        self._alike = cache(self._with_a_name_like)

    def found(self, person: Person) -> Found:
        if (student := self._sure[person]) is None:
            return self._likely_match(person)
        keyed, listed = self._keyed[person], self._list.listed
        if others := self._some_missing([keyed]):
            return Found(student, f"it also has the ID or email of {listed(others)}, who is absent")
        if keyed[student] == 1 and (others := self._rivals(person, student)):
            return Found(student, f"it could also be from {listed(others)}")
        return Found(student)

    def _rivals(self, person: Person, student: int) -> Students:
        """Who else could have sent a row with one ID or email, which may be borrowed or a slip."""
        if not person.is_named or any(key.startswith(SITES_OWN_KEYS) for key in person.keys):
            return _NOBODY
        return self._alike(person.name, self._taken[student] == 1) - {student}

    def _sure_match(self, person: Person) -> int | None:
        """The only student whom an ID or email fits, and whom the name or a second ID bears out."""
        keyed, named = self._keyed[person], self._named(person)

        def is_borne_out(at: int) -> bool:
            signs = keyed[at] > 1, self._agrees(person, at)
            return all(signs) if named else any(signs)

        fitting = [at for at in keyed if at in named] or list(filter(is_borne_out, keyed))
        return fitting[0] if len(fitting) == 1 else None

    def _likely_match(self, person: Person) -> Found:
        keyed, named = Students(self._keyed[person]), self._named(person)
        is_spoken_for = all(map(self._taken.__contains__, keyed))
        is_like_theirs = any(self._agrees(person, at) for at in keyed)
        is_another = self._some_missing([named]) or not is_like_theirs
        if not keyed or (named and is_spoken_for and is_another):  # a slip, or a borrowed laptop
            found = self._by_name_alone(person.name)
            if found.student is not None and self._gave_a_wrong_key(person):
                return Found(found.student, "matched by name, as the ID or email is not theirs")
            return found
        if len(keyed) > 1:
            return self._list.unsure("the ID or email fits", keyed)
        whose = f"the ID or email belongs to {self._list.listed(keyed)}"
        # A number is one slip from a classmate's, so any shared word of the name is a doubt.
        alike = self._list.with_each_word(person.name)
        if self._owners(key_of(person.email)):
            alike = [self._alike(person.name, True)]
        if others := Students(islice(named, _MOST_IN_DOUBT)) or self._some_missing(alike) - keyed:
            doubt = f"{whose}, but the name could be {self._list.listed(others)}"
            return Found(None, doubt, keyed | others)
        if is_spoken_for:
            doubt = f"{whose}, who handed in under another name than {person.name!r}"
            return Found(None, doubt, keyed)
        return Found(min(keyed), f"matched by ID or email, though the name is {person.name!r}")

    def _gave_a_wrong_key(self, person: Person) -> bool:
        """A column that fits nobody, such as emails beside Canvas's list, can only differ."""
        given = {column for column, _ in placed_keys(person)}
        has_a_namesake = self._variants[name_words(person.name)] > 1
        return bool(given if has_a_namesake else given & self._known_columns)

    def _with_name(self, name: str) -> Found:
        """Match by name alone. "Ann Lee" is in doubt while an Ann Marie Lee is unmatched."""
        named = self._list.named(name)
        fewest, *others = self._list.with_each_word(name) or [_NOBODY]
        could_be = named | self._some_missing([fewest.intersection(*others) - self._named_in_full])
        if not could_be:  # it may be a login, an ID or an email, as when a file is named so
            named = could_be = self._owners(key_of(name))
        if not (could_be := could_be or self._alike(name, False)):
            return Found(None, "nobody in the gradebook has that ID, email or name")
        if len(could_be) > 1 or not named:
            return self._list.unsure("the name could be", could_be)
        return Found(min(named))

    def _with_a_name_like(self, name: str, only_missing: bool) -> Students:
        """The students who might have typed `name` for their own."""
        groups = [named] if (named := self._list.named(name)) else self._list.with_each_word(name)
        everyone, students = islice(chain(*groups), _MOST_IN_DOUBT), self._list.students
        near = self._some_missing(groups) if only_missing else everyone
        return Students(at for at in near if named or names_agree(name, students[at].name))

    def _some_missing(self, groups: Iterable[Iterable[int]]) -> Students:
        missing = (at for at in chain(*groups) if at not in self._taken)
        return Students(islice(missing, _MOST_IN_DOUBT))

    def _named(self, person: Person) -> Students:
        return self._list.named(person.name) if person.is_named else _NOBODY

    def _owners_of_keys(self, person: Person) -> Counter[int]:
        """How many of the person's IDs and emails fit each student."""
        owners = (islice(self._owners(key), _MOST_IN_DOUBT) for key in set(person.keys))
        return Counter(chain(*owners))

    def _owners(self, key: str) -> Students:
        """Canvas exports no emails, so the start of a school address may match a login."""
        login, at, domain = key.partition("@")
        by_login = self._list.by_key.get(login) if at and domain == self._school else None
        return self._list.by_key.get(key) or by_login or _NOBODY

    def _agrees(self, person: Person, at: int) -> bool:
        student = self._list.students[at]
        return not (person.is_named and student.is_named) or names_agree(person.name, student.name)


def _index(
    students: Mapping[int, Person], entries: Callable[[Person], Iterable[str]]
) -> dict[str, Students]:
    index = defaultdict(list)
    for at, student in students.items():
        for entry in filter(None, entries(student)):
            index[entry].append(at)
    return {entry: Students(found) for entry, found in index.items()}


def _orders(student: Person) -> list[str]:
    """Each rotation of a name's words, so that "Lee, Ann", "Ann Lee" and "leeann" match."""
    parts = name_words(student.name)
    return ["".join(parts[turn:] + parts[:turn]) for turn in range(len(parts))]
