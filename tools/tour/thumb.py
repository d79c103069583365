"""Plays any game from what a phone's page offers, knowing no rules and no secrets."""

from collections.abc import Iterator
from random import Random
from typing import Any

_BY_TONE = {"main": 10, "brass": 1, "plain": 1}
_HARDLY_EVER = 0.001


def next_tap(page: Any, random: Random, *, daring: bool) -> str:
    """An id that should move the game on, or none. Only a `daring` player is apt to accuse."""
    if onward := page.get("onward"):
        return str(onward["tap"])
    if not page.get("calling"):
        return ""
    panels = [*page["tabs"][0]["panels"], *filter(None, [page.get("slip")])]
    blocks = (block for panel in panels for block in panel["blocks"])
    weights = {id: weight for block in blocks for id, weight in _weighed(block, daring) if id}
    return random.choices(list(weights), list(weights.values()))[0] if weights else ""


def _weighed(block: Any, daring: bool) -> Iterator[tuple[str | None, float]]:
    for button in block.get("buttons", ()):
        yield button["tap"], _BY_TONE.get(button.get("tone", "main"), 20 if daring else _HARDLY_EVER)
    cards = block.get("cards", ())
    for card in cards:
        yield card.get("tap"), (0.5 if any(each.get("chosen") for each in cards) else 30) / len(cards)
    for tile in block.get("tiles", ()):
        yield tile.get("tap"), 30 if tile.get("pointed") else 1 if tile.get("tone") == "main" else _HARDLY_EVER
    for line in block.get("lines", ()):
        yield line.get("tap"), 1
