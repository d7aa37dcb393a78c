"""Matching each submission to a student in a gradebook. A doubt is reported, not guessed at."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from heapq import nsmallest
from itertools import chain, filterfalse, islice
from typing import NamedTuple

from ..course_sites import vocabulary as words
from ..course_sites.people import CANVAS_KEY, PARTICIPANT_KEY, Person, key_of
from ..course_sites.spellings import name_words, names_agree

Students = frozenset[int]
_NOBODY: Students = frozenset()
_MOST_IN_DOUBT = 50  # over one submission


class Found(NamedTuple):
    """The student who matches, or else the reason that none does and the candidates."""

    student: int | None
    doubt: str = ""  # if there is a student too, why the match should be checked
    maybe: Students = _NOBODY


class Sender(NamedTuple):
    person: Person
    joined_by_name: bool = False


def matched(students: Mapping[int, Person], senders: Sequence[Sender]) -> list[Found]:
    """Each sender's student. Sure matches are made first, and narrow the others' candidates."""
    directory = _Directory(students, [sender.person for sender in senders])
    sure = [directory.sure_match(sender.person) for sender in senders]
    directory.taken = Students(at for at in sure if at is not None)

    def found(sender: Sender, at: int | None) -> Found:
        if at is None:
            return directory.likely_match(sender.person)
        if sender.joined_by_name and (namesakes := directory.missing_namesakes(sender.person)):
            return directory.unsure("a row with no ID or email could be", namesakes | {at})
        return Found(at)

    return list(map(found, senders, sure))


class _Directory:
    def __init__(self, students: Mapping[int, Person], senders: Sequence[Person]) -> None:
        self.taken = _NOBODY
        self._students = students
        self._by_name_alone = cache(self._with_name)  # namesakes share one answer
        self._by_key = _index(students, _keys)
        self._by_name = _index(students, _orders)
        self._by_word = _index(students, lambda student: name_words(student.name))
        domains = Counter(key.partition("@")[2] for each in senders for key in _emails(each))
        self._school = max(domains, key=domains.__getitem__, default="")

    def sure_match(self, person: Person) -> int | None:
        """The student found by email or Canvas number, or by an ID whose name agrees."""
        issued = self._with_keys(k for k in person.keys if "@" in k or k.startswith(CANVAS_KEY))
        logins, named = self._by_login(person), self._named(person)
        keyed = self._with_keys(person.keys) | logins
        for surest in (named & (issued or logins), named & keyed, _NOBODY if named else issued):
            if len(surest) == 1:
                return min(surest)
        if len(keyed) == 1 and not named and self._agrees(person, min(keyed)):
            return min(keyed)
        return None

    def likely_match(self, person: Person) -> Found:
        keyed, named = self._with_keys(person.keys) | self._by_login(person), self._named(person)
        if not keyed or (named and keyed <= self.taken):  # one slip gives a classmate's number
            found = self._by_name_alone(person.name)
            gave_one = any(key and not key.startswith(PARTICIPANT_KEY) for key in person.keys)
            if gave_one and found.student is not None:
                return Found(found.student, "matched by name, as their ID or email does not fit")
            return found
        if len(keyed) > 1:
            return self.unsure("their ID or email fits", keyed)
        whose = f"the ID or email belongs to {self._listed(keyed)}"
        if keyed <= self.taken:
            return Found(None, f"{whose}, who handed in under another name")
        alike = [named] if named else self._sharing_a_word(person)
        if others := self._some_missing(alike) - keyed or Students(islice(named, _MOST_IN_DOUBT)):
            doubt = f"{whose}, but the name could be {self._listed(others)}"
            return Found(None, doubt, keyed | others)
        return Found(min(keyed), f"matched, as {whose}, though the name differs")

    def missing_namesakes(self, person: Person) -> Students:
        return self._some_missing([self._named(person)])

    def unsure(self, reason: str, among: Students) -> Found:
        return Found(None, f"{reason} {self._listed(among)}", among)

    def _with_name(self, name: str) -> Found:
        """Match by name alone. "Ann Lee" is in doubt while an Ann Marie Lee is unmatched."""
        person = Person(name)
        named, sharing = self._named(person), sorted(self._sharing_a_word(person), key=len)
        could_be = named | (frozenset.intersection(*sharing) - self.taken if sharing else _NOBODY)
        if not could_be:  # it may be a login, an ID or an email, as when a file is named so
            named = could_be = self._with_keys([key_of(name)])
        if not could_be:
            return Found(None, "nobody in the gradebook has that ID, email or name")
        if len(could_be) > 1 or not named:
            return self.unsure("the name could be", could_be)
        return Found(min(named))

    def _some_missing(self, groups: list[Students]) -> Students:
        missing = filterfalse(self.taken.__contains__, chain(*groups))
        return Students(islice(missing, _MOST_IN_DOUBT))

    def _named(self, person: Person) -> Students:
        return self._by_name.get("".join(name_words(person.name)), _NOBODY)

    def _sharing_a_word(self, person: Person) -> list[Students]:
        return [self._by_word.get(word, _NOBODY) for word in name_words(person.name)]

    def _with_keys(self, keys: Iterable[str]) -> Students:
        return _NOBODY.union(*(self._by_key.get(key, _NOBODY) for key in keys))

    def _by_login(self, person: Person) -> Students:
        """Students whose login starts the person's school email. Canvas exports no emails."""
        parts = (email.partition("@") for email in _emails(person))
        found = self._with_keys(login for login, _, domain in parts if domain == self._school)
        sharing = self._sharing_a_word(person)
        return Students(
            at for at in found if self._agrees(person, at) or any(at in each for each in sharing)
        )

    def _agrees(self, person: Person, at: int) -> bool:
        nameless = key_of(person.name) in person.keys
        return nameless or names_agree(person.name, self._students[at].name)

    def _listed(self, among: Students) -> str:
        labels = [self._students[at].label for at in nsmallest(3, among)]
        return " or ".join(labels) + (f" or {len(among) - 3:,} more" if len(among) > 3 else "")


def _index(
    students: Mapping[int, Person], entries: Callable[[Person], Iterable[str]]
) -> dict[str, Students]:
    index = defaultdict(list)
    for at, student in students.items():
        for entry in filter(None, entries(student)):
            index[entry].append(at)
    return {entry: Students(found) for entry, found in index.items()}


def _keys(student: Person) -> list[str]:
    numbered = filter(None, map(words.PARTICIPANT.fullmatch, student.keys))
    return [*student.keys, *(PARTICIPANT_KEY + each[1] for each in numbered)]


def _orders(student: Person) -> list[str]:
    """Each rotation of a name's words, so that "Lee, Ann", "Ann Lee" and "leeann" match."""
    parts = name_words(student.name)
    return ["".join(parts[turn:] + parts[:turn]) for turn in range(len(parts))]


def _emails(person: Person) -> list[str]:
    return [key for key in person.keys if "@" in key]
