"""Games of The Missing Cake set up just so."""

from functools import cache
from itertools import pairwise, permutations

from msgspec.structs import replace

from game.core.board import Board, Hatch, Marker, Room, Space
from game.core.chance import RecordedChance
from game.rules.cake.actions import Accuse, Answer, EndTurn, Look, Roll
from game.rules.cake.kit import KIT
from game.rules.cake.schema import BLANK, CRUMBS
from game.rules.cake.state import CakeDeal
from tests.support.contract import lineup_of
from tests.support.editions import shipped
from tests.support.rig import BaseRig

UNDER_CHARACTERS = {"scarlet": "one", "mustard": "two", "white": "three", "green": "four", "peacock": BLANK}
UNDER_CHARACTERS["plum"] = CRUMBS
UNDER_FURNITURE = {"plant": "water", "pool-table": "lemonade", "piano": "apple-juice", "desk": "chocolate-milk"}
UNDER_FURNITURE |= {"dining-table": BLANK, "armchair": BLANK}
DEAL = CakeDeal("five", "cola", UNDER_CHARACTERS | UNDER_FURNITURE)
TRAIL = (*UNDER_FURNITURE, *UNDER_CHARACTERS)
RIGHT = Answer("plum", "five", "cola")
WRONG = Answer("green", "five", "cola")
NOWHERE = (0.0, 0.0, 1.0, 1.0)


def edition_of(preset="classic", **options):
    return shipped(KIT.id, preset, **options)


def passage(*ends):
    return tuple(Hatch(end, NOWHERE) for end in ends)


def corridor(*ids, passages=()):
    """Spaces in a row. A character's id is their start, a room's is its yellow space, and any other is a footprint."""
    rules = edition_of().rules
    characters = [each.id for each in rules.characters]
    spaces = [
        Space(each, "yellow", NOWHERE, room=each) if each in rules.rooms else Space(each, "footprint", NOWHERE)
        for each in ids
        if each not in characters
    ]
    # Those who are not in the row still start somewhere, shut away.
    spaces += [Space(each, "white", NOWHERE, start=each) for each in characters]
    rooms = [each for each in ids if each in rules.rooms]
    return Board(
        game="cake",
        spaces=tuple(spaces),
        links=tuple(pairwise(ids)),
        passages=tuple(passages),
        rooms=tuple(Room(room, ((0.0, 0.0), (1.0, 0.0), (1.0, 1.0))) for room in rooms),
        markers=tuple(Marker("furniture", NOWHERE, room) for room in rooms),
    )


@cache
def _layouts(bases, pieces, kind):
    return [(first, dict(zip(pieces, rest, strict=True))) for first, *rest in set(permutations(bases)) if first in kind]


def layouts_that_fit(seen, bases, pieces, kind):
    """Every way to lay out one colour of bases, with one of `kind` in the centre, that agrees with what was seen."""
    sightings = {(piece, seen[piece]) for piece in pieces if piece in seen}
    return [(centre, under) for centre, under in _layouts(bases, pieces, kind) if under.items() >= sightings]


def redealer(edition):
    """Makes the contract test's `redeal`, which swaps hidden bases wherever a seat could not tell."""
    rules, options = edition.rules, edition.options

    def redeal(state, seat, random):
        if state.ending:
            return state
        sealed = {who: guess if who == seat else random.choice(rules.answers) for who, guess in state.sealed.items()}
        state = replace(state, sealed=sealed, trail=(*state.trail[:2], *sorted(state.trail[2:])))
        known = set(state.looked[0] if options.together else () if seat is None else state.looked[seat])
        if options.riddles:
            unseen = [piece for piece in state.deal.under if piece not in known]
            moved = dict(zip(random.sample(unseen, len(unseen)), map(state.deal.under.get, unseen), strict=True))
            return replace(state, deal=replace(state.deal, under=state.deal.under | moved))
        saw_centre = seat in state.checked
        if saw_centre:
            known.add(state.checked[seat])
        under, centre = dict(state.deal.under), []
        for pieces, kind, hidden in (
            (rules.characters, rules.times, state.deal.time),
            (rules.furniture, rules.drinks, state.deal.drink),
        ):
            unseen = [piece.id for piece in pieces if piece.id not in known]
            bases = [under[piece] for piece in unseen] + [hidden]
            if not saw_centre:
                hidden = random.choice([base for base in bases if rules.thing[base] in kind])
            bases.remove(hidden)
            under.update(zip(unseen, random.sample(bases, len(bases)), strict=True))
            centre.append(hidden)
        deal = replace(state.deal, time=centre[0], drink=centre[1], under=under)
        return state if deal.answer in state.wrong_answers else replace(state, deal=deal)

    return redeal


class Rig(BaseRig):
    """A game dealt as DEAL, whose state a test may arrange."""

    def __init__(self, players=3, board=None, first=0, **options):
        edition = edition_of(**options)
        super().__init__(KIT, replace(edition, board=board or edition.board))
        deal = replace(DEAL, trail=TRAIL if edition.options.has_dog else ())
        self.state = self.game.setup(lineup_of(KIT, self.edition, players, first), deal).state

    def roll(self, *faces):
        return self.act(Roll(), chance=RecordedChance(map(self.edition.rules.die.index, faces)))

    def look(self, *pieces):
        """The player whose turn it is looks under each, as if given that many turns running."""
        for piece in pieces:
            self.arrange(phase="roll").roll("yellow" if piece in UNDER_FURNITURE else "white").act(Look(piece))
        return self

    def accuse(self, answer):
        return self.look("peacock").act(Accuse(answer))

    def idle(self, turns=1):
        """Plays turns that teach nothing, and returns who took each."""
        order = []
        for _ in range(turns):
            order.append(self.state.turn)
            self.look("armchair").act(EndTurn())
        return order
