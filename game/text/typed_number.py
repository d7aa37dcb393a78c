"""Numbers as people type them."""

import re

_DECIMAL = r"([0-9]+\.?[0-9]*|\.[0-9]+)"
_NUMBER = re.compile(rf"{_DECIMAL}(?: */ *{_DECIMAL})? *(%)?")


def typed_number(text: str, is_share: bool) -> float | None:
    """None if it is no number, or no share from 0 to 1 where one is wanted.

    As a share, 40, 40%, 0.4, 0,4 and 2/5 are all 0.4: a plain number from 1 up is a percentage.
    """
    if not (found := _NUMBER.fullmatch(text.replace(",", ".").strip())):
        return None
    top, bottom, percent_sign = found.groups()
    if (bottom and not float(bottom)) or (percent_sign and not is_share):
        return None
    number = float(top) / float(bottom or 1)
    if is_share and (percent_sign or (number >= 1 and not bottom)):
        number /= 100
    return None if is_share and number > 1 else number
