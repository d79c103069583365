"""Choosing clues to show, as the curtain and the phone both do it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.match.notes import Notes
from game.rules.pie.actions import Reveal
from game.rules.pie.view import PieView
from game.scenes.pie.looks import PieTable
from game.words import tr, trn


class Cause(NamedTuple):
    """Why clues must be shown."""

    picture: str
    words: str


class Picking(NamedTuple):
    """A player picks the clues to show, or those to keep if they are fewer."""

    keeping: bool
    wanted: int

    @classmethod
    def of(cls, held: int, to_show: int) -> "Picking":
        return cls(held - to_show < to_show, min(to_show, held - to_show))

    @property
    def title(self) -> str:
        if self.keeping:
            return trn("Pick a clue to keep hidden", "Pick {count} clues to keep hidden", self.wanted)
        return trn("Pick a clue to show everyone", "Pick {count} clues to show everyone", self.wanted)

    def shown(self, hand: Sequence[str], picked: Sequence[str]) -> list[str]:
        return [clue for clue in hand if clue not in picked] if self.keeping else list(picked)


def cause(table: PieTable, view: PieView) -> Cause:
    if view.showdown or not view.card:
        return Cause("icons/cards.svg", tr("The last clue is found, so this is the showdown."))
    drawn = table.edition.rules.action_cards[view.card]
    if view.seat == view.turn:
        return Cause(drawn.picture, tr("You drew the {card} card.", card=drawn.name))
    return Cause(drawn.picture, tr("{name} drew the {card} card.", name=table.seats[view.turn].name, card=drawn.name))


def count_to_show(view: PieView) -> int:
    assert view.secrets
    showdown = view.showdown
    return len(view.secrets.hand) - showdown.keeps * (view.seat == showdown.keeper) if showdown else 1


def show_clues(notes: Notes, act: Callable[[Reveal], object], clues: Sequence[str]) -> None:
    """A showdown's are chosen at once but shown one to a move, so the rest wait in the seat's notes."""
    for clue in clues[1:]:
        notes.pencil(f"showdown:{clue}", "tick")
    act(Reveal(clues[0]))


def set_aside(view: PieView, notes: Notes) -> list[str]:
    """Those that the seat has chosen for the showdown, and has yet to show."""
    assert view.secrets
    return [clue for clue in view.secrets.hand if view.showdown and f"showdown:{clue}" in notes.pencilled()]
