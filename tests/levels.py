"""Level files for tests, made from the docs' example."""

import re
from pathlib import Path

_DOCS = (Path(__file__).parents[1] / "docs" / "levels.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", _DOCS, re.DOTALL)[1]


def write_level(path, *changes):
    """The example, with each (old, new) replaced."""
    text = EXAMPLE
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    path.write_text(text, encoding="utf-8")
    return path
