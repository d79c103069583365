"""How a player's character looks by now, and how their notebook reads."""

import math
from collections.abc import Sequence

from game.core.schema import Character
from game.match.public import PublicTable
from game.rules.pie.actions import PieAction
from game.rules.pie.schema import PieOptions, PieRules
from game.rules.pie.view import PieView, Splat
from game.scenes.detection.notebook import Category
from game.widgets.card import Subject
from game.widgets.portrait import Likeness, Smear
from game.words import tr

PieTable = PublicTable[PieRules, PieOptions, PieAction, PieView]

EYES = (0.395, 0.49), (0.605, 0.49)
"""As fractions across and down a portrait."""
_BLINDING = 0.125
"""A smear this near an eye covers it."""


def character_likeness(rules: PieRules, id: str) -> Likeness:
    character = rules.thing[id]
    assert isinstance(character, Character)
    return Likeness(character.picture, character.colour)


def token_likeness(rules: PieRules, options: PieOptions, view: PieView, seat: int) -> Likeness:
    worn = tuple(prop.worn for prop in rules.props if prop.id in view.props[seat])
    smears = [smear(rules, options, splat) for splat in view.splats[seat]]
    return with_smears(character_likeness(rules, view.tokens[seat])._replace(worn=worn), smears)


def with_smears(who: Likeness, smears: Sequence[Smear]) -> Likeness:
    """A buried eye peeps out again, so that even the messiest face is still a face."""
    buried = (eye for eye in EYES if any(math.dist(eye, (each.across, each.down)) < _BLINDING for each in smears))
    return who._replace(smears=(*smears, *(Smear("pie/peeping-eye.svg", *eye) for eye in buried)))


def smear(rules: PieRules, options: PieOptions, splat: Splat) -> Smear:
    # A slight slant that follows from the spot, so that no two look stamped alike.
    slant = (splat.x * 7 + splat.y * 3) % 41 - 20
    return Smear(rules.missiles(options)[splat.missile].splat, splat.x / 100, splat.y / 100, slant)


def subjects(rules: PieRules, ids: Sequence[str]) -> list[Subject]:
    return [Subject.of(rules.thing[id]) for id in ids]


def categories(rules: PieRules) -> list[Category]:
    return [
        Category(tr("Who threw it?"), rules.characters),
        Category(tr("Which pie?"), rules.pies),
        Category(tr("In which room?"), rules.rooms),
    ]


def open_pouch(*, empty: bool) -> str:
    return "pie/pouch-empty.svg" if empty else "pie/pouch-open.svg"
