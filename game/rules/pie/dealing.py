"""Set-up: P1 to P4."""

from itertools import cycle, islice

from game.core.chance import Chance
from game.core.contract import IllegalAction
from game.core.seats import Lineup
from game.rules.pie.actions import Answer
from game.rules.pie.schema import FIRST_HANDICAP, PieEdition, PieOptions
from game.rules.pie.state import PieDeal, PieState


def deal(edition: PieEdition, chance: Chance) -> PieDeal:
    rules, options = edition.rules, edition.options
    pouch = Answer(*(chance.pick(kind) for kind in rules.clues_by_kind))
    clues = [clue for kind in rules.clues_by_kind for clue in kind if clue not in pouch.parts]
    actions = _action_cards(options) if options.deal_only_splats else chance.shuffled(_action_cards(options))
    actions_dealt = len(rules.rooms) * options.cards_per_room - len(clues)
    pile = chance.shuffled((*clues, *actions[:actions_dealt]))
    decks = {room.id: pile[index :: len(rules.rooms)] for index, room in enumerate(rules.rooms)}
    reserve = chance.shuffled(actions[actions_dealt:])
    larders = chance.shuffled(decks)[: options.loose_pies] if options.loose_pies else ()
    return PieDeal(pouch, decks, reserve, dict(zip(larders, cycle(rules.missiles(options)))))


def opening_state(edition: PieEdition, lineup: Lineup, dealt: PieDeal) -> PieState:
    rules, size = edition.rules, lineup.size
    tokens = tuple(seat.portrait for seat in lineup.seats)
    if len({each.id for each in rules.characters}.intersection(tokens)) < size:
        raise IllegalAction(f"each seat needs a character of its own, not {tokens}")
    if not _is_whole(edition, dealt):
        raise IllegalAction("the deal does not hold this game's cards")
    decks = {room.id: dealt.decks.get(room.id, ()) for room in (*rules.rooms, rules.accusation_room)}
    props = tuple(prop.id for prop in rules.props) if edition.options.forfeits else ()
    missiles = cycle(rules.missiles(edition.options) if dealt.lying else ())
    return PieState(
        pouch=dealt.pouch,
        decks=decks,
        reserve=dealt.reserve,
        tokens=tokens,
        positions=tuple(edition.board.starts[token] for token in tokens),
        hands=((),) * size,
        props=(props,) * size,
        splats=((),) * size,
        last_drew_in=(None,) * size,
        clues_found_in=dict.fromkeys(decks, 0),
        dry_draws_in=dict.fromkeys(decks, 0),
        turn=lineup.first,
        lying=dealt.lying,
        carried=tuple(tuple(islice(missiles, _head_start((seat - lineup.first) % size))) for seat in range(size)),
        handicaps=(FIRST_HANDICAP,) * size,
        read=((),) * size,
    )


def _head_start(place: int) -> int:
    """The pies that make up for coming later in the order, and so to fewer cards."""
    return min(2, (place + 1) // 2)


def _action_cards(options: PieOptions) -> tuple[str, ...]:
    """Splats first."""
    return tuple(card for card, count in options.action_counts.items() for _ in range(count))


def _is_whole(edition: PieEdition, dealt: PieDeal) -> bool:
    """A deal comes back from a save, where it may have been damaged."""
    kinds = edition.rules.clues_by_kind
    in_box = [*(clue for kind in kinds for clue in kind), *_action_cards(edition.options)]
    on_table = [*dealt.pouch.parts, *dealt.reserve, *(card for deck in dealt.decks.values() for card in deck)]
    return (
        sorted(on_table) == sorted(in_box)
        and set(dealt.decks) == {room.id for room in edition.rules.rooms}
        and len(dealt.lying) == edition.options.loose_pies
        and set(dealt.lying) <= set(dealt.decks)
        and set(dealt.lying.values()) <= set(edition.rules.missiles(edition.options))
        and all(part in kind for part, kind in zip(dealt.pouch.parts, kinds, strict=True))
    )
