"""Whether two spellings could be one person's name."""

import re
import unicodedata
from collections.abc import Callable
from difflib import SequenceMatcher
from functools import lru_cache

_MOST_WORDS, _MOST_LETTERS = 8, 200
_SLIP = 0.8  # how alike two words are, at least, if one is a mistyping of the other
# Letters that Unicode does not take apart into a plain one and an accent.
_PLAIN = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "'": "", "’": ""}
)


def spelling(text: str) -> str:
    """Text in a form to compare, whatever its case and however its accents are stored."""
    return unicodedata.normalize("NFKC", text).casefold()


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", spelling(text)).translate(_PLAIN)
    return "".join(each for each in letters if not unicodedata.combining(each))


@lru_cache(maxsize=50_000)
def name_words(name: str) -> tuple[str, ...]:
    """The words of a name, without case, accents or punctuation."""
    words = re.split(r"[\s,.;()_-]+", unaccented(name[:_MOST_LETTERS]))
    return tuple(filter(None, words))[:_MOST_WORDS]


def same_name(first: str, second: str) -> bool:
    """ "B. Lee" and "Ben" are the name "Lee, Ben" with parts left out, and "Benny Lee" is not."""
    return _words_pair_off(first, second, lambda a, b: a == b[0] or b == a[0])


def names_agree(first: str, second: str) -> bool:
    """ "Ben Lee" and a mistyping agree with "Lee, Benjamin", and "Beth Lee" does not."""
    return _words_pair_off(first, second, _alike)


def _words_pair_off(first: str, second: str, alike: Callable[[str, str], bool]) -> bool:
    fewer, more = sorted((list(name_words(first)), list(name_words(second))), key=len)
    if "".join(fewer) == "".join(more):
        return True
    for word in sorted(fewer, key=lambda word: word not in more):
        twin = word if word in more else next((each for each in more if alike(word, each)), None)
        if twin is None:
            return False
        more.remove(twin)
    return True


def _alike(first: str, second: str) -> bool:
    shortened = first.startswith(second) or second.startswith(first)
    return shortened or SequenceMatcher(None, first, second).ratio() >= _SLIP
