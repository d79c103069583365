"""How a player's character looks by now, and how their notebook reads."""

from game.core.schema import Character
from game.match.table import Table
from game.rules.pie.actions import PieAction
from game.rules.pie.schema import PieOptions, PieRules
from game.rules.pie.view import PieView, Splat
from game.scenes.detection.notebook import Shelf
from game.widgets.portrait import Likeness, Smear
from game.words import tr

PieTable = Table[PieRules, PieOptions, PieAction, PieView]


def token_likeness(rules: PieRules, options: PieOptions, view: PieView, seat: int) -> Likeness:
    character = rules.thing[view.tokens[seat]]
    assert isinstance(character, Character)
    worn = tuple(prop.worn for prop in rules.props if prop.id in view.props[seat])
    smears = tuple(smear(rules, options, splat) for splat in view.splats[seat])
    return Likeness(character.picture, character.colour, worn, smears)


def smear(rules: PieRules, options: PieOptions, splat: Splat) -> Smear:
    # A slight slant that follows from the spot, so that no two look stamped alike.
    slant = (splat.x * 7 + splat.y * 3) % 41 - 20
    return Smear(rules.missiles(options)[splat.missile].splat, splat.x / 100, splat.y / 100, slant)


def shelves(rules: PieRules) -> list[Shelf]:
    return [
        Shelf(tr("Who threw it?"), rules.characters),
        Shelf(tr("Which pie?"), rules.pies),
        Shelf(tr("In which room?"), rules.rooms),
    ]
