"""What a master of the caper reads from the table. All of it is public."""

from game.core.seats import others_from_left
from game.rules.pie.computer import ALARMING_CHANCE
from game.rules.pie.distances import Distances
from game.rules.pie.hands import half_of
from game.rules.pie.reach import is_next_door
from game.rules.pie.schema import DIE_SIDES, PieEdition
from game.rules.pie.view import PieView

PATIENCE = 0.3
"""What a room is worth for each turn that it lies ahead. Rivals may empty it meanwhile."""
PIE_WORTH, HIT_WORTH, POUCH_WORTH, COVER_WORTH = 0.1, 0.05, 2, 0.25
"""In clues drawn."""


def room_worths(edition: PieEdition, view: PieView) -> dict[str, float]:
    """What walking into each room would bring the player whose turn it is."""
    seat, worths = view.turn, {}
    rivals = [space for space, unread in zip(view.positions, view.unread[seat], strict=True) if unread]
    snipers = [
        (space, view.handicaps[rival] / DIE_SIDES)
        for rival, space in enumerate(view.positions)
        if rival != seat and view.carried[rival]
    ]
    for room, deck in view.decks.items():
        best_haul = 0 if deck.refusal else max(count * view.clue_chance**count for count in range(deck.size + 1))
        is_armed = bool(view.carried[seat]) or room in view.lying
        can_throw = is_armed and any(is_next_door(edition.board, room, space) for space in rivals)
        hit_chance = can_throw * view.handicaps[seat] / DIE_SIDES
        worths[room] = best_haul + PIE_WORTH * (room in view.lying) + HIT_WORTH * hit_chance
        worths[room] -= COVER_WORTH * sum(odds for space, odds in snipers if is_next_door(edition.board, room, space))
    worths[edition.rules.accusation_room.id] += POUCH_WORTH * (view.stage == "finale")
    return worths


def is_about_to_be_beaten(view: PieView, distances: Distances, middle: str) -> bool:
    """Whether, in the scramble, a rival may be by the pouch with every clue before the player's next turn."""
    hidden = [list(row) for row in view.unread]
    dropping = view.turn
    for rival in others_from_left(view.turn, len(view.tokens)):
        for row in hidden:
            row[dropping] = max(0, row[dropping] - half_of(view.hand_sizes[dropping]))
        is_near = distances.chance_to_enter(view.positions[rival], middle) >= ALARMING_CHANCE
        is_playing = rival not in (*view.wiping, *view.retired)
        if is_near and is_playing and sum(hidden[rival]) <= bool(view.carried[rival]):
            return True
        dropping = rival
    return False
