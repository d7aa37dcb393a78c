"""Whether two spellings could be one person's name."""

import re
import unicodedata
from difflib import SequenceMatcher

_MOST_WORDS, _MOST_LETTERS = 8, 200
_SLIP = 0.8  # how alike two words are, at least, if one is a mistyping of the other
# Letters that Unicode does not take apart into a plain one and an accent.
_PLAIN = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "'": "", "’": ""}
)


def spelling(text: str) -> str:
    """Text in a form to compare, whatever its case and however its accents are stored."""
    return unicodedata.normalize("NFKC", text).casefold()


def name_words(name: str) -> list[str]:
    """The words of a name, without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", spelling(name[:_MOST_LETTERS])).translate(_PLAIN)
    bare = "".join(each for each in letters if not unicodedata.combining(each))
    return [word for word in re.split(r"[\s,.;()_-]+", bare) if word][:_MOST_WORDS]


def names_agree(first: str, second: str) -> bool:
    """ "Ben Lee", "B. Lee" and "Lee" agree with "Lee, Benjamin", and "Beth Lee" does not."""
    fewer, more = sorted((name_words(first), name_words(second)), key=len)
    if "".join(fewer) == "".join(more):
        return True
    for word in sorted(fewer, key=lambda word: word not in more):
        twin = word if word in more else next((each for each in more if _alike(word, each)), None)
        if twin is None:
            return False
        more.remove(twin)
    return True


def _alike(first: str, second: str) -> bool:
    shortened = first.startswith(second) or second.startswith(first)
    return shortened or SequenceMatcher(None, first, second).ratio() >= _SLIP
