"""A short code for a mystery, such as CAKE-7K3M-9QA, to read out or write down."""

import re
import zlib
from collections.abc import Iterable

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OILU", "011V")


def case_code(case: str, seed: int) -> str:
    """`case` is a game's id, or the id of one of its cases. The last letter catches slips of the pen."""
    number, digits = 2 * seed if seed >= 0 else -2 * seed - 1, ""
    while number or not digits:
        number, digit = divmod(number, len(_DIGITS))
        digits = _DIGITS[digit] + digits
    digits += _DIGITS[zlib.crc32(f"{_plain(case)}{digits}".encode()) % len(_DIGITS)]
    return "-".join([_plain(case), *(digits[at : at + 4] for at in range(0, len(digits), 4))])


def read_case_code(typed: str, cases: Iterable[str]) -> tuple[str, int] | None:
    """The case and the seed, however the code was spaced or capitalised. None if it is no code for these cases."""
    for case in cases:
        digits = _plain(typed).removeprefix(_plain(case)).translate(_LOOK_ALIKES)
        if _plain(typed).startswith(_plain(case)) and len(digits) > 1 and set(digits) <= set(_DIGITS):
            number = 0
            for digit in digits[:-1]:
                number = number * len(_DIGITS) + _DIGITS.index(digit)
            seed = -(number + 1) // 2 if number % 2 else number // 2
            if _plain(case_code(case, seed)) == _plain(case) + digits:
                return case, seed
    return None


def _plain(text: str) -> str:
    return re.sub(r"[\W_]", "", text).upper()
