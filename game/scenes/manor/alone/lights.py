"""What is lit. Pointing at a card, an entry or a box lights all that bears on it, and a click keeps that lit."""

from typing import NamedTuple

from game.rules.manor.cold.making import ColdCase
from game.rules.manor.view import ENVELOPE, cell_key
from game.scenes.manor.marks import Cell, cells_by_entry, entries_about


class Lit(NamedTuple):
    cells: frozenset[Cell] = frozenset()
    entries: frozenset[int] = frozenset()
    cards: frozenset[str] = frozenset()

    def and_also(self, other: "Lit") -> "Lit":
        return Lit(self.cells | other.cells, self.entries | other.entries, self.cards | other.cards)


def lights_by_target(case: ColdCase, cards: tuple[str, ...]) -> dict[str, Lit]:
    cells_of, lights = cells_by_entry(case.record), {}
    for number, entry in enumerate(case.record, 1):
        lights[f"entry:{number}"] = Lit(frozenset(cells_of[number]), frozenset([number]), frozenset(entry.cards))
    for card in cards:
        line = [Cell(card, holder) for holder in (*range(len(case.hand_sizes)), ENVELOPE)]
        for cell in line:
            entries = frozenset(entries_about(cells_of, cell))
            lights[f"cell:{cell_key(*cell)}"] = Lit(frozenset(), entries, frozenset([card]))
        lights[f"pick:{card}"] = lights[f"hand:{card}"] = lights[f"cell:{card}"]._replace(cells=frozenset(line))
    return lights
