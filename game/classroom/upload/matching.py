"""Finding who handed something in among a gradebook's students. Doubt is never guessed away."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..course_sites import vocabulary as words
from ..course_sites.people import Person, key_of, participant_key, spelling

_MOST_WORDS = 8


class Found(NamedTuple):
    """One student, or else the reason and those whom it could be."""

    student: int | None
    doubt: str = ""  # with a student, it is worth a look
    maybe: frozenset[int] = frozenset()


class Directory:
    def __init__(self, students: Mapping[int, Person], senders: Iterable[Person]) -> None:
        self._students = students
        self._by_key: defaultdict[str, set[int]] = defaultdict(set)
        self._by_name: defaultdict[str, set[int]] = defaultdict(set)
        self._by_word: defaultdict[str, set[int]] = defaultdict(set)
        for at, student in students.items():
            for key in filter(None, student.keys):
                self._by_key[key].add(at)
                if numbered := words.PARTICIPANT.fullmatch(key):
                    self._by_key[participant_key(numbered[1])].add(at)
            parts = _words(student.name)
            for turn, part in enumerate(parts):  # "Lee, Ann", "Ann Lee" and Canvas's "leeann"
                self._by_name["".join(parts[turn:] + parts[:turn])].add(at)
                self._by_word[part].add(at)
        domains = Counter(key.partition("@")[2] for each in senders for key in _emails(each))
        self._school = max(domains, key=domains.__getitem__, default="")

    def by_id(self, person: Person) -> Found | None:
        """By ID or email. None if they give none that the gradebook has."""
        named, emailed = self._named(person), self._with_keys(_emails(person))
        addressed = emailed or self._by_login(person)
        keyed = self._with_keys(person.keys) | addressed
        if not keyed:
            return None
        for surest in (named & addressed, keyed & named, emailed):
            if len(surest) == 1:
                return Found(min(surest))
        if len(keyed) > 1:
            return self._unsure("their ID or email fits", keyed)
        if named:  # one slip of a finger gives the next student's number
            theirs, other = self._listed(keyed), self._listed(named)
            return Found(
                None, f"the ID belongs to {theirs}, but the name to {other}", keyed | named
            )
        if self._is_like(person, min(keyed)):
            return Found(min(keyed))
        return Found(min(keyed), f"matched by ID to {self._listed(keyed)}, whose name differs")

    def by_name(self, person: Person, taken: set[int]) -> Found:
        """`taken` have been found by ID, and so are not "Ann Lee" for being "Ann Marie Lee"."""
        named, parts = self._named(person), _words(person.name)
        longer = set.intersection(*(self._by_word[part] for part in parts)) if parts else set()
        could_be = named | (longer - taken)
        if not could_be:
            return Found(None, "nobody in the gradebook has that ID, email or name")
        if len(could_be) > 1 or not named:
            return self._unsure("the name could be", could_be)
        if (person.id or person.email) and not any(map(words.PARTICIPANT.fullmatch, person.keys)):
            return Found(min(named), "matched by name, as the gradebook lacks their ID or email")
        return Found(min(named))

    def _named(self, person: Person) -> frozenset[int]:
        return frozenset(self._by_name.get("".join(_words(person.name)), ()))

    def _with_keys(self, keys: Iterable[str]) -> frozenset[int]:
        return frozenset(at for key in keys for at in self._by_key.get(key, ()))

    def _by_login(self, person: Person) -> frozenset[int]:
        """Canvas exports no email, but a login is often the start of the school's address."""
        parts = (email.partition("@") for email in _emails(person))
        found = self._with_keys(login for login, _, domain in parts if domain == self._school)
        return frozenset(at for at in found if self._is_like(person, at))

    def _is_like(self, person: Person, at: int) -> bool:
        """Whether their name, if they gave one, has any word of that student's."""
        if not person.name or key_of(person.name) in person.keys:
            return True
        return any(at in self._by_word.get(part, ()) for part in _words(person.name))

    def _unsure(self, reason: str, among: frozenset[int]) -> Found:
        return Found(None, f"{reason} {self._listed(among)}", among)

    def _listed(self, among: frozenset[int]) -> str:
        labels = [self._students[at].label for at in sorted(among)[:3]]
        return " or ".join(labels) + (f" or {len(among) - 3:,} more" if len(among) > 3 else "")


def _emails(person: Person) -> list[str]:
    return [key for key in person.keys if "@" in key]


def _words(name: str) -> list[str]:
    """Whatever its case, accents and punctuation."""
    letters = unicodedata.normalize("NFKD", spelling(name))
    bare = "".join(each for each in letters if not (unicodedata.combining(each) or each in "'’"))
    return [word for word in re.split(r"[\s,.;()_-]+", bare) if word][:_MOST_WORDS]
