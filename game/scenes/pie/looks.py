"""How a player's character looks by now, and how their notebook reads."""

from collections.abc import Sequence

from game.core.schema import Character, Thing
from game.rules.pie.schema import PieOptions, PieRules
from game.rules.pie.view import PieView, Splat
from game.widgets.card import Subject
from game.widgets.notebook import Entry, Row
from game.widgets.portrait import Likeness, Smear
from game.words import tr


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


def notebook_rows(rules: PieRules, view: PieView, names: Sequence[str], new_clue: str = "") -> list[Row]:
    """`view` is the reader's own."""
    assert view.secrets
    book, shown_by = view.secrets.notebook, {each.clue: each.seat for each in view.revealed}

    def entry(thing: Thing) -> Entry:
        if book.settles(thing.id):
            return Entry(Subject.of(thing, "caught"), "ring", tr("It is the only one left"))
        if book.allows(thing.id):
            return Entry(Subject.of(thing))
        if thing.id in shown_by:
            why = tr("{name} showed this card to everyone", name=names[shown_by[thing.id]])
        else:
            why = tr("You hold this card") if thing.id in book.seen else tr("You have seen inside the pouch")
        return Entry(Subject.of(thing), "cross", why, fresh=thing.id == new_clue)

    parts = (tr("Who threw it?"), rules.characters), (tr("Which pie?"), rules.pies), (tr("In which room?"), rules.rooms)
    return [Row(heading, [entry(thing) for thing in things]) for heading, things in parts]
