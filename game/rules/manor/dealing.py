"""Set-up: M1, M2 and M9."""

from itertools import cycle

from game.core.chance import Chance
from game.core.contract import IllegalAction, Step
from game.core.events import EVERYONE, Event, only
from game.core.seats import Lineup
from game.rules.manor import events as ev
from game.rules.manor.actions import Answer
from game.rules.manor.house import corner_rooms
from game.rules.manor.schema import CORNERS, ManorEdition
from game.rules.manor.state import ManorDeal, ManorState
from game.rules.manor.turns import opening_phase


def deal(edition: ManorEdition, lineup: Lineup, chance: Chance) -> ManorDeal:
    rules, options, size = edition.rules, edition.options, lineup.size
    envelope = Answer(*map(chance.pick, rules.kinds))
    pile = chance.shuffled(card for card in rules.cards if card not in envelope)
    weapons = dict(zip(rules.kinds[1], cycle(chance.shuffled(rules.kinds[2])), strict=False))
    cornered = CORNERS if size == 2 else 0
    aside = cornered + (len(pile) - cornered) % size * options.even_hands
    corners = dict(zip(corner_rooms(edition), pile[: cornered * options.walking], strict=False))
    hands = (pile[aside + (seat - lineup.first) % size :: size] for seat in range(size))
    face_up, *in_order = (tuple(sorted(each, key=rules.cards.index)) for each in (pile[len(corners) : aside], *hands))
    return ManorDeal(envelope, tuple(in_order), face_up, corners, weapons)


def opening(edition: ManorEdition, lineup: Lineup, dealt: ManorDeal) -> Step[ManorState]:
    tokens = tuple(seat.portrait for seat in lineup.seats)
    if len(edition.rules.suspect.keys() & tokens) < lineup.size:
        raise IllegalAction(f"each seat needs a suspect of its own, not {tokens}")
    if len(dealt.hands) != lineup.size or not _is_whole(edition, dealt):
        raise IllegalAction("the deal does not hold this game's cards")
    state = ManorState(
        deal=dealt,
        tokens=tokens,
        places={suspect: edition.board.starts[suspect] for suspect in edition.rules.suspect} | dealt.weapons,
        looked=dict.fromkeys(dealt.corners, ()),
        last_asked=(0,) * lineup.size,
        turn=lineup.first,
        phase=opening_phase(edition),
    )
    events: list[Event] = [ev.SawHand(only(seat), seat, hand) for seat, hand in enumerate(dealt.hands)]
    events += [ev.LaidFaceUp(EVERYONE, dealt.face_up)] if dealt.face_up else []
    return Step(state, (*events, ev.TurnBegan(EVERYONE, lineup.first)))


def _is_whole(edition: ManorEdition, dealt: ManorDeal) -> bool:
    """A deal comes back from a save, where it may have been damaged."""
    _, weapons, rooms = kinds = edition.rules.kinds
    cards = [*dealt.envelope, *dealt.face_up, *dealt.corners.values(), *(card for hand in dealt.hands for card in hand)]
    return (
        sorted(cards) == sorted(edition.rules.cards)
        and all(card in kind for card, kind in zip(dealt.envelope, kinds, strict=True))
        and set(dealt.weapons) == set(weapons)
        and {*dealt.corners, *dealt.weapons.values()} <= set(rooms)
    )
