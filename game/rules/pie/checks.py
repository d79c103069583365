"""Whether a rules file and a map make a game that can be dealt and won."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.board import Board
from game.core.faults import Flaw, KeyPath
from game.core.house_checks import house_flaws
from game.core.schema import repeated_ids
from game.rules.pie.schema import ACTION_CARDS, PieOptions, PieRules
from game.words import listed, phrases, tr, trn


def rules_flaws(rules: PieRules) -> Iterator[Flaw]:
    yield from _id_flaws(rules)
    for card in ACTION_CARDS:
        if card not in rules.action_cards:
            yield Flaw(("action_cards",), tr("'{card}' is missing. Add it, even if the presets use none.", card=card))
    if rules.players.most > len(rules.characters):
        message = tr(
            "each player needs a character's token. Lower most to {number}, or add a character.",
            number=len(rules.characters),
        )
        yield Flaw(("players", "most"), message)
    for name, preset in rules.presets.items():
        yield from _option_flaws(rules, preset.options, ("presets", name, "options"))


def board_flaws(rules: PieRules, board: Board) -> Iterator[Flaw]:
    characters, rooms = ([each.id for each in things] for things in (rules.characters, rules.rooms))
    return house_flaws(board, characters, rooms, rules.accusation_room.id, rules.thing)


def _id_flaws(rules: PieRules) -> Iterator[Flaw]:
    lists = {"characters": rules.characters, "pies": rules.pies, "rooms": rules.rooms, "props": rules.props}
    yield from repeated_ids(**{key: [each.id for each in things] for key, things in lists.items()})
    ids: dict[KeyPath, str] = {
        (key, index, "id"): each.id for key, things in lists.items() for index, each in enumerate(things)
    }
    middle = rules.accusation_room.id
    if middle in ids.values():
        message = tr("the id '{id}' is used twice. Give this one an id of its own.", id=middle)
        yield Flaw(("accusation_room", "id"), message)
    ids["accusation_room", "id"] = middle
    for where, each in ids.items():
        if each in ACTION_CARDS:
            yield Flaw(where, tr("the game keeps the id '{id}' for an action card. Choose another.", id=each))
    for name, mess in rules.messes.items():
        for flaw in repeated_ids(missiles=[each.id for each in mess.missiles]):
            yield Flaw(("messes", name, *flaw.where), flaw.message)


def _option_flaws(rules: PieRules, options: PieOptions, where: KeyPath) -> Iterator[Flaw]:
    if options.mess not in rules.messes:
        message = tr(
            "there is no mess '{mess}'. Use one of: {choices}.", mess=options.mess, choices=listed(rules.messes)
        )
        yield Flaw((*where, "mess"), message)
    if options.loose_pies > len(rules.rooms):
        message = tr("a room holds one loose pie at most. Lower loose_pies to {number}.", number=len(rules.rooms))
        yield Flaw((*where, "loose_pies"), message)
    # Set-up may flip any switch, so the cards must go round at its worst setting.
    if "forfeits" in rules.switches:
        options = replace(options, forfeits=False)
    only_splats = options.deal_only_splats or "deal_only_splats" in rules.switches
    rooms, clues = len(rules.rooms), rules.clues_to_find
    needed = rooms * options.cards_per_room - clues
    on_hand = options.splat_cards if only_splats else sum(options.action_counts.values())
    if needed < 0:
        message = trn(
            "the {clues} clues do not fit in 1 room. Raise cards_per_room to {number} or more.",
            "the {clues} clues do not fit in {rooms} rooms. Raise cards_per_room to {number} or more.",
            rooms,
            clues=clues,
            rooms=rooms,
            number=-(-clues // rooms),
        )
        yield Flaw((*where, "cards_per_room"), message)
    elif needed > on_hand:
        if only_splats:
            shortfall = phrases(
                "the rooms need 1 Splat, but there are {count}. {cure}",
                "the rooms need {needed} Splats, but there are {count}. {cure}",
            )
        else:
            shortfall = phrases(
                "the rooms need 1 action card, but there are {count}. {cure}",
                "the rooms need {needed} action cards, but there are {count}. {cure}",
            )
        enough = options.splat_cards + needed - on_hand
        cure = tr("Raise splat_cards to {number}, or lower cards_per_room.", number=enough)
        yield Flaw((*where, "cards_per_room"), trn(*shortfall, needed, needed=needed, count=on_hand, cure=cure))
