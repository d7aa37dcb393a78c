"""A file's bytes as text."""

from charset_normalizer import CharsetMatch, from_bytes

# A short list of names gives a detector little to go on, so it chooses only among these.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1251", "cp932"]


def decoded(data: bytes, encoding: str | None = None) -> CharsetMatch | None:
    """None if it is not text."""
    readings = from_bytes(data, cp_isolation=[encoding] if encoding else _ENCODINGS, threshold=1)
    # Prefer UTF-8 even if the detector does not: other encodings are not valid UTF-8 by chance.
    texts = (each for each in readings if "\0" not in str(each))
    return min(texts, key=lambda each: each.encoding != "utf_8", default=None)
