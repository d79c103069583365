"""How large a map may be. Each limit is far above real use, and low enough that a refusal is quick."""

from collections import Counter
from pathlib import Path

from game.core.faults import BadInput

MOST_MEGABYTES = 16
MOST_DEPTH = 40
LARGEST_NUMBER = 10_000_000
LIMITS = {
    "characters of XML": 32_000_000,
    "XML elements": 400_000,
    "files": 5_000,
    "tilesets": 100,
    "layers and chunks": 10_000,
    "cells": 500_000,
    "painted tiles": 50_000,
    "objects": 10_000,
    "polygon points": 50_000,
    "spaces": 10_000,
    "tests of what lies on what": 500_000,
}


class GiveUp(BadInput):
    """Ends the reading at once, where other faults are collected."""


class Allowance:
    """What one map, with its tilesets and templates, has used so far."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._used: Counter[str] = Counter()

    def use(self, what: str, amount: int = 1) -> None:
        self._used[what] += amount
        self.check(what, self._used[what])

    def check(self, what: str, amount: int) -> None:
        if amount > LIMITS[what]:
            raise GiveUp.one(self._file, f"the map passes the limit of {LIMITS[what]:,} {what}. Make it smaller.")
