"""Set-up: P1 to P4."""

from game.core.chance import Chance
from game.core.contract import IllegalAction
from game.core.seats import Lineup
from game.rules.pie.actions import Answer
from game.rules.pie.schema import PieEdition, PieOptions
from game.rules.pie.state import PieDeal, PieState


def deal(edition: PieEdition, chance: Chance) -> PieDeal:
    rules, options = edition.rules, edition.options
    pouch = Answer(*(chance.pick(kind) for kind in rules.clues_by_kind))
    clues = [clue for kind in rules.clues_by_kind for clue in kind if clue not in pouch.parts]
    actions = _action_cards(options) if options.deal_only_splats else chance.shuffled(_action_cards(options))
    actions_dealt = len(rules.rooms) * options.cards_per_room - len(clues)
    pile = chance.shuffled((*clues, *actions[:actions_dealt]))
    decks = {room.id: pile[index :: len(rules.rooms)] for index, room in enumerate(rules.rooms)}
    return PieDeal(pouch, decks, chance.shuffled(actions[actions_dealt:]))


def opening_state(edition: PieEdition, lineup: Lineup, dealt: PieDeal) -> PieState:
    rules, size = edition.rules, lineup.size
    tokens = tuple(seat.portrait for seat in lineup.seats)
    if len({each.id for each in rules.characters}.intersection(tokens)) < size:
        raise IllegalAction(f"each seat needs a character of its own, not {tokens}")
    if not _is_whole(edition, dealt):
        raise IllegalAction("the deal does not hold this game's cards")
    decks = {room.id: dealt.decks.get(room.id, ()) for room in (*rules.rooms, rules.accusation_room)}
    props = tuple(prop.id for prop in rules.props) if edition.options.forfeits else ()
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
    )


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
        and all(part in kind for part, kind in zip(dealt.pouch.parts, kinds, strict=True))
    )
