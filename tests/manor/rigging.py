"""Games of The Manor Murder set up just so."""

from msgspec.structs import replace

from game.core.chance import RecordedChance
from game.rules.manor.actions import Accuse, Answer, EndTurn, Roll, Show, Suggest
from game.rules.manor.kit import KIT
from game.rules.manor.state import ManorDeal
from game.rules.manor.view import Suggestion
from tests.support.contract import lineup_of
from tests.support.editions import shipped
from tests.support.privacy import twin
from tests.support.rig import BaseRig
from tests.support.screens import new_match

ENVELOPE = Answer("plum", "wrench", "library")
HANDS = (
    ("scarlet", "candlestick", "knife", "study", "hall", "lounge"),
    ("mustard", "white", "pipe", "dining-room", "kitchen", "ballroom"),
    ("green", "peacock", "revolver", "rope", "conservatory", "billiard-room"),
)
KINDS = shipped("manor").rules.kinds
DEAL = ManorDeal(ENVELOPE, HANDS, (), {}, dict(zip(KINDS[1], KINDS[2], strict=False)))


def redeal(state, seat, random):
    """Swaps the cards that `seat` has not seen, kind for kind."""
    deal, known = state.deal, set(state.deal.face_up)
    suggestions = [each for each in state.record if isinstance(each, Suggestion)]
    if seat is not None:
        known.update(deal.hands[seat], (card for room, card in deal.corners.items() if seat in state.looked[room]))
        known.update(each.card for each in suggestions if each.by == seat)
    if state.ending or seat in state.retired:
        known.update(deal.envelope)
    swap = {}
    for kind in KINDS:
        unseen = [card for card in kind if card not in known]
        swap.update(zip(unseen, random.sample(unseen, len(unseen)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    def as_if(entry):
        is_hidden = isinstance(entry, Suggestion) and entry.card and seat not in (entry.by, entry.shown_by)
        return replace(entry, card=random.choice(entry.cards)) if is_hidden else entry

    corners = dict(zip(deal.corners, swapped(deal.corners.values()), strict=True))
    deal = replace(
        deal, envelope=Answer(*swapped(deal.envelope)), hands=tuple(map(swapped, deal.hands)), corners=corners
    )
    return replace(state, deal=deal, record=tuple(map(as_if, state.record)))


class Rig(BaseRig):
    """Seat 0 is to move. Three players hold HANDS."""

    def __init__(self, players=3, preset="classic", first=0, **options):
        super().__init__(KIT, shipped("manor", preset, **options))
        lineup = lineup_of(KIT, self.edition, players, first)
        self.state = self.game.setup(lineup, DEAL if players == 3 else self.game.deal(lineup, self.chance)).state

    def place(self, **spaces):
        return self.arrange(places=self.state.places | spaces)

    def roll(self, *faces):
        return self.act(Roll(), chance=RecordedChance(face - 1 for face in faces))

    def suggest(self, *cards):
        """As if the player had just walked in."""
        self.place(**{self.state.tokens[self.state.turn]: cards[2]}).arrange(phase="suggest")
        return self.act(Suggest(Answer(*cards)))

    def accuse(self, *cards):
        return self.act(Accuse(Answer(*cards)))

    def kinds_legal(self, seat=None):
        return {type(action) for action in self.legal(seat)}

    def doors(self, room):
        return self.edition.board.neighbours[room]


def played(*turns, end=()):
    """Each turn is a suggestion and the card shown, if any."""
    match = twin(new_match("manor", 3, preset="parlour"), DEAL)
    for words in turns:
        seat, (*cards, shown) = match.actor, words.split()
        match.act(seat, Suggest(Answer(*cards)))
        if shown != "-":
            match.act(match.actor, Show(shown))
        match.act(seat, EndTurn())
    for cards in end:
        match.act(match.actor, Accuse(Answer(*cards)))
    return match


CAT_HAS_THE_ROPE = "plum knife kitchen kitchen", "scarlet rope hall rope", "green revolver lounge lounge"
