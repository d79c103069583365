"""What a case's cards and players are called. None of it changes the case."""

from typing import TypeVar

from msgspec.structs import replace

from game.core.schema import Thing
from game.rules.manor.cold.deck import KINDS
from game.rules.manor.cold.making import ColdCase
from game.rules.manor.schema import ManorRules, Suspect, Weapon

ME = "you"
_RIVALS = "fox", "owl", "frog", "panda", "penguin"
"""Animals, so that no face stands both for a player and for a card."""
_PLAIN_COLOUR = "#808080"

Card = TypeVar("Card", bound=Thing)


def players_of(case: ColdCase) -> list[str]:
    rivals = _RIVALS[: len(case.hand_sizes) - 1]
    return [*rivals[: case.seat], ME, *rivals[case.seat :]]


def with_the_deck(rules: ManorRules) -> ManorRules:
    """These rules' names and pictures, on the cards of a cold case. One that they have dropped goes by its id."""

    def dressed(own: tuple[Card, ...], plain: Card) -> Card:
        return next((each for each in own if each.id == plain.id), plain)

    suspects, weapons, rooms = KINDS
    return replace(
        rules,
        characters=tuple(
            dressed(rules.characters, Suspect(id, id.title(), f"characters/{id}.svg", _PLAIN_COLOUR)) for id in suspects
        ),
        weapons=tuple(dressed(rules.weapons, Weapon(id, id, f"manor/{id}.svg")) for id in weapons),
        rooms=tuple(dressed(rules.rooms, Thing(id, id.replace("-", " ").title(), f"rooms/{id}.svg")) for id in rooms),
    )
