"""Whether a rules file and a map make a game that can be dealt and won."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.board import Board
from game.core.board_checks import missing_rooms, start_flaws, unreachable_spaces
from game.core.faults import Flaw, KeyPath
from game.core.schema import repeated_ids
from game.rules.pie.schema import ACTION_CARDS, PieOptions, PieRules


def rules_flaws(rules: PieRules) -> Iterator[Flaw]:
    yield from _id_flaws(rules)
    for card in ACTION_CARDS:
        if card not in rules.action_cards:
            yield Flaw(("action_cards",), f"'{card}' is missing. Add it, even if the presets use none.")
    if rules.players.most > len(rules.characters):
        cure = f"Lower most to {len(rules.characters)}, or add a character."
        yield Flaw(("players", "most"), f"each player needs a character's token. {cure}")
    for name, preset in rules.presets.items():
        yield from _option_flaws(rules, preset.options, ("presets", name, "options"))


def board_flaws(rules: PieRules, board: Board) -> Iterator[Flaw]:
    rooms = [each.id for each in (*rules.rooms, rules.accusation_room)]
    yield from missing_rooms(board, rooms)
    yield from start_flaws(board, [each.id for each in rules.characters])
    yield from unreachable_spaces(board)
    yield from _room_flaws(rules, board, rooms)
    for space in board.spaces:
        if space.kind == "room" and space.id not in rooms:
            cure = f"Add it to the rules, or rename it to one of: {', '.join(rooms)}."
            yield Flaw(space.origin, f"the rules have no room '{space.id}'. {cure}")
        elif space.kind != "room" and space.id in rules.thing and space.id not in rooms:
            yield Flaw(space.origin, f"the rules use the id '{space.id}' already. Give this space another name.")
        if space.kind == "room" and space.start:
            yield Flaw(space.origin, f"'{space.start}' starts inside a room. Move the start onto a square.")
        if space.kind == "room" and any(board.space[each].kind == "room" for each in board.neighbours[space.id]):
            yield Flaw(space.origin, f"'{space.id}' opens straight into another room. Put a square between them.")
    yield from _passage_flaws(rules, board)


def _id_flaws(rules: PieRules) -> Iterator[Flaw]:
    lists = {"characters": rules.characters, "pies": rules.pies, "rooms": rules.rooms, "props": rules.props}
    yield from repeated_ids(**{key: [each.id for each in things] for key, things in lists.items()})
    ids: dict[KeyPath, str] = {
        (key, index, "id"): each.id for key, things in lists.items() for index, each in enumerate(things)
    }
    middle = rules.accusation_room.id
    if middle in ids.values():
        yield Flaw(("accusation_room", "id"), f"the id '{middle}' is used twice. Give this one an id of its own.")
    ids["accusation_room", "id"] = middle
    for where, each in ids.items():
        if each in ACTION_CARDS:
            yield Flaw(where, f"the game keeps the id '{each}' for an action card. Choose another.")
    for name, mess in rules.messes.items():
        for flaw in repeated_ids(missiles=[each.id for each in mess.missiles]):
            yield Flaw(("messes", name, *flaw.where), flaw.message)


def _option_flaws(rules: PieRules, options: PieOptions, where: KeyPath) -> Iterator[Flaw]:
    if options.mess not in rules.messes:
        yield Flaw((*where, "mess"), f"there is no mess '{options.mess}'. Use one of: {', '.join(rules.messes)}.")
    # Set-up may flip any switch, so the cards must go round at its worst setting.
    if "forfeits" in rules.switches:
        options = replace(options, forfeits=False)
    only_splats = options.deal_only_splats or "deal_only_splats" in rules.switches
    rooms, clues = len(rules.rooms), rules.clues_to_find
    needed = rooms * options.cards_per_room - clues
    on_hand = options.splat_cards if only_splats else sum(options.action_counts.values())
    if needed < 0:
        cure = f"Raise cards_per_room to {-(-clues // rooms)} or more."
        yield Flaw((*where, "cards_per_room"), f"the {clues} clues do not fit in {rooms} rooms. {cure}")
    elif needed > on_hand:
        kind = "Splats" if only_splats else "action cards"
        cure = f"Raise splat_cards to {options.splat_cards + needed - on_hand}, or lower cards_per_room."
        yield Flaw((*where, "cards_per_room"), f"the rooms need {needed} {kind}, but there are {on_hand}. {cure}")


def _room_flaws(rules: PieRules, board: Board, rooms: list[str]) -> Iterator[Flaw]:
    for room in board.rooms:
        if room.id not in rooms:
            continue
        if room.id not in board.space or board.space[room.id].kind != "room":
            yield Flaw(room.origin, f"the room '{room.id}' has no door. Put a door object on a square beside it.")
        for marker in ("deck", "gather", "pouch") if room.id == rules.accusation_room.id else ("deck", "gather"):
            if not board.marker(marker, room.id):
                yield Flaw(room.origin, f"the room '{room.id}' has no {marker}. Put a {marker} rectangle inside it.")


def _passage_flaws(rules: PieRules, board: Board) -> Iterator[Flaw]:
    rooms, with_passage = {each.id for each in rules.rooms}, set()
    for hatch in (hatch for ends in board.passages for hatch in ends):
        if hatch.space not in rooms:
            yield Flaw(hatch.origin, "a passage must open from a room that has a deck at the start. Move it into one.")
        elif hatch.space in with_passage:
            yield Flaw(hatch.origin, f"'{hatch.space}' has a passage already. Move this end to another room.")
        with_passage.add(hatch.space)
