"""Games of The Pie Caper set up just so."""

from collections import Counter
from functools import cache

from msgspec.structs import replace

from game.core.chance import RecordedChance
from game.core.seats import with_seat
from game.rules.pie.actions import Accuse, Answer, Draw, Roll
from game.rules.pie.kit import KIT
from game.rules.pie.view import Shown
from tests.pie.plans import board_from
from tests.support.contract import lineup_of
from tests.support.editions import shipped
from tests.support.rig import BaseRig

MIDDLE = "accusation-room"
POUCH = Answer("plum", "chocolate", "library")
WRONG = Answer("plum", "banana", "library")


@cache
def edition_of(preset="classic", plan=None, **options):
    edition = shipped(KIT.id, preset, **options)
    return replace(edition, board=board_from(plan)) if plan else edition


CLUES = [clue for kind in edition_of().rules.clues_by_kind for clue in kind if clue not in POUCH.parts]


def cards_in(state):
    piles = [state.pouch.parts, state.reserve, state.spent, *state.decks.values(), *state.hands, state.haul]
    piles += [[shown.clue for shown in state.revealed], [state.card] if state.card else []]
    return Counter(card for pile in piles for card in pile)


def redeal(state, seat, random):
    """Swaps clues that `seat` has not seen, kind for kind, and shuffles every face-down card that it can."""
    known = {shown.clue for shown in state.revealed}
    if seat is not None:
        known.update(state.hands[seat], state.read[seat])
    if state.ending or seat in state.slips:
        known.update(state.pouch.parts)
    # Or a wrong slip might come true.
    known.update(part for slip in state.wrong_slips for part in slip.parts)
    swap, cards = {}, cards_in(state)
    for kind in edition_of().rules.clues_by_kind:
        unseen = [clue for clue in kind if clue not in known and clue in cards]
        swap.update(zip(unseen, random.sample(unseen, len(unseen)), strict=True))

    def swapped(pile):
        return tuple(swap.get(card, card) for card in pile)

    in_decks = [card for deck in state.decks.values() for card in swapped(deck)]
    pile = iter(random.sample(in_decks, len(in_decks)))
    hands = tuple(map(swapped, state.hands))
    return replace(
        state,
        pouch=Answer(*swapped(state.pouch.parts)),
        decks={room: tuple(next(pile) for _ in deck) for room, deck in state.decks.items()},
        reserve=tuple(random.sample(state.reserve, len(state.reserve))),
        hands=hands,
        haul=swapped(state.haul),
        read=tuple(map(swapped, state.read)),
        chosen={who: clue if who == seat else random.choice(hands[who]) for who, clue in state.chosen.items()},
        slips={who: slip if who == seat else Answer(*swapped(slip.parts)) for who, slip in state.slips.items()},
    )


class Rig(BaseRig):
    """A game whose state a test may arrange. Seat 0 is to move, and the pouch holds POUCH."""

    def __init__(self, players=3, preset="classic", plan=None, **options):
        super().__init__(KIT, edition_of(preset, plan, **options))
        lineup = lineup_of(KIT, self.edition, players)
        dealt = self.game.deal(lineup, self.chance)
        swap = dict(zip(POUCH.parts, dealt.pouch.parts, strict=True))
        decks = {room: tuple(swap.get(card, card) for card in deck) for room, deck in dealt.decks.items()}
        self.state = self.game.setup(lineup, replace(dealt, pouch=POUCH, decks=decks)).state

    def place(self, seat, space):
        return self.arrange(positions=with_seat(self.state.positions, seat, space))

    def stack(self, room, *cards):
        return self.arrange(decks={**self.state.decks, room: cards})

    def hold(self, *sizes):
        """Gives each seat that many different clues."""
        clues = iter(CLUES)
        return self.arrange(hands=tuple(tuple(next(clues) for _ in range(size)) for size in sizes))

    def roll(self, *faces):
        return self.act(Roll(), chance=RecordedChance(face - 1 for face in faces))

    def enter(self, room):
        """As if the player had just walked in."""
        return self.place(self.state.turn, room).arrange(phase="decide")

    def draw(self, card, room="hall"):
        return self.stack(room, card, *self.state.decks[room]).enter(room).act(Draw())

    def draw_last_clue(self, *sizes):
        """The hands have these sizes just before, and every other clue has been revealed."""
        self.hold(*sizes)
        decks = {room: tuple(card for card in deck if card not in CLUES) for room, deck in self.state.decks.items()}
        found = {**self.state.clues_found_in, "study": len(CLUES) - 1}
        revealed = tuple(Shown(0, clue) for clue in CLUES[sum(sizes) : -1])
        return self.arrange(decks=decks, clues_found_in=found, revealed=revealed).draw(CLUES[-1])

    def finish_showdown(self):
        """Returns the seats in the order that they revealed."""
        order = []
        while self.state.phase == "showdown":
            (seat,) = self.to_act
            self.act(self.legal(seat)[0], seat)
            order.append(seat)
        return order

    def accuse(self, answer):
        return self.enter(MIDDLE).act(Accuse(answer))
