"""Compares what was heard with what was meant."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tools.voices.respelling import spell_out

_MOST_LETTERS_WRONG = 0.1
_RUDE = re.compile(
    r"\w*(fuck|shit|bitch|cunt|nigg)\w*|(porn|sex|piss|whore|slut|wank|bastard|damn|crap|fag|retard|bugger)\w*"
    r"|(ass|arse|asshole|cock|dick|tit|boob|penis|pussy|prick|twat|rape|hell|bum|butt|fart|poo|poop|pee|anus)(e?s|d)?"
)
_SMALL_NUMBERS = re.split(
    " ",
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen",
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


class Verdict(NamedTuple):
    """The lower of two is the better take."""

    rude: bool
    letters_wrong: float
    """A share of the line. Letters forgive "grey" for "Gray", as a listener would."""

    @property
    def good(self) -> bool:
        return not self.rude and self.letters_wrong <= _MOST_LETTERS_WRONG


def judge(text: str, heard: str) -> Verdict:
    meant, found = words(text), words(heard)
    rude = "**" in heard or any(_RUDE.fullmatch(word) for word in found if word not in meant)
    letters = "".join(meant)
    return Verdict(rude, edits(letters, "".join(found)) / max(1, len(letters)))


def words(text: str) -> list[str]:
    plain = spell_out(text).lower().replace("%", " percent")
    plain = re.sub(r"\$(\d+)", r"\1 dollars", re.sub(r"(?<=\d),(?=\d{3})", "", plain))
    plain = re.sub(r"\d+", lambda digits: f" {_number(int(digits[0]))} ", plain)
    return re.findall(r"[^\W_]+(?:'\w+)?", plain)


def edits(meant: Sequence[str], heard: Sequence[str]) -> int:
    """The Levenshtein distance."""
    row = list(range(len(heard) + 1))
    for done, wanted in enumerate(meant, 1):
        above, row = row, [done]
        for place, found in enumerate(heard):
            row.append(min(above[place] + (wanted != found), above[place + 1] + 1, row[-1] + 1))
    return row[-1]


def _number(number: int) -> str:
    if number < 20:
        return _SMALL_NUMBERS[number]
    if number < 100:
        start, rest = _TENS[number // 10 - 2], number % 10
    else:
        size, name = (100, "hundred") if number < 1000 else (1000, "thousand")
        start, rest = f"{_number(number // size)} {name}", number % size
    return f"{start} {_number(rest)}" if rest else start
