"""What the table can tell about the cards that lie face down."""

from functools import lru_cache
from math import comb

from game.rules.pie.schema import PieEdition
from game.rules.pie.view import Deck, PieView


def clue_chances(edition: PieEdition, view: PieView) -> dict[str, float]:
    """For each room with cards, about how likely its top card is to be a clue."""
    rules, options = edition.rules, edition.options
    decks = {room: deck for room, deck in view.decks.items() if deck.size}
    if not options.spent_cards_return:
        # No card ever comes back, so every one still face down is as likely as any other.
        hidden = rules.clues_to_find - view.clues_found
        return dict.fromkeys(decks, hidden / sum(deck.size for deck in decks.values()))
    share = min(0.99, rules.clues_to_find / (len(rules.rooms) * options.cards_per_room))
    return {room: _clue_chance(deck, options.cards_per_room, share) for room, deck in decks.items()}


def can_learn_more(edition: PieEdition, view: PieView) -> bool:
    """After the last clue, only an All Reveal can show a card from somebody else's hand."""
    all_reveals_left = edition.options.all_reveal_cards > view.spent.count("all-reveal")
    return all_reveals_left and view.decks[edition.rules.accusation_room.id].size > 0


@lru_cache(maxsize=4096)
def _clue_chance(deck: Deck, dealt: int, share: float) -> float:
    """Weighs each number of clues that the deck could still hold by how well it explains the dry draws."""
    weights = {
        left: comb(dealt - deck.clues_found, left)
        * (share / (1 - share)) ** left
        # A dry draw was of an action card that is in the deck again, so a deck of clues alone gives none.
        * (1 - left / deck.size) ** deck.dry_draws
        for left in range(min(deck.size, dealt - deck.clues_found) + 1)
    }
    return sum(left * weight for left, weight in weights.items()) / sum(weights.values()) / deck.size
