"""Which of a student's files holds the policy."""

import re
from collections.abc import Iterable
from pathlib import Path

from ...lab.loading import MAX_FILE_BYTES

USUAL_NAME = "policy.py"
# What marks a file as the one to play, best first. The text is searched, since it may not compile.
_SIGNS = (
    re.compile(rb"^(\xef\xbb\xbf)?((def|class)\s+policy\b|policy\s*[=:])", re.MULTILINE),
    re.compile(rb"\bselect_arm\b"),
)
_MOST_LISTED = 4


class NothingToPlayError(Exception):
    """Why a submission has no file to play."""


def holds_a_policy(source: bytes) -> bool:
    return any(sign.search(source[:MAX_FILE_BYTES]) for sign in _SIGNS)


def the_policy(sources: list[Path], folder: Path) -> Path:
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
    names = listed(path.relative_to(folder).as_posix() for path in likely or sources)
    raise NothingToPlayError(
        f"has {doubt} ({names}); keep only the right one, or name it {USUAL_NAME}"
    )


def listed(names: Iterable[str]) -> str:
    every = list(names)
    return ", ".join(every[:_MOST_LISTED]) + (", …" if len(every) > _MOST_LISTED else "")
