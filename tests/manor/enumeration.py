"""Lists every deal that fits a view, hand by hand. It shares no code with the reasoner."""

from collections import Counter
from itertools import combinations, product


def count_by_listing(kinds, view):
    """The number of deals, and how many put each card with each seat, -2 (aside) and -1 (the envelope)."""
    mine, aside = set(view.secrets.hand), {*view.face_up, *view.secrets.corner_cards.values()}
    unseen = {card for kind in kinds for card in kind} - mine - aside
    suggestions = [entry for entry in view.record if hasattr(entry, "passed")]
    wrong = [set(entry.cards) for entry in view.record if not hasattr(entry, "passed")]

    def fits(seat, hand):
        return all(
            not hand & set(entry.cards)
            if seat in entry.passed
            else hand & {entry.card}
            if entry.card
            else hand & set(entry.cards)
            for entry in suggestions
            if seat in entry.passed or seat == entry.shown_by
        )

    hands = {
        seat: [hand for hand in map(frozenset, combinations(sorted(unseen), size)) if fits(seat, hand)]
        for seat, size in enumerate(view.hand_sizes)
        if seat != view.seat
    }
    envelopes = [view.secrets.envelope] if view.secrets.envelope else product(*kinds)
    hands[-1] = [frozenset(cards) for cards in envelopes if set(cards) <= unseen and set(cards) not in wrong]

    def deals(choices, left):
        if not choices:
            yield ((-2, left | aside), (view.seat, mine))
            return
        holder = min(choices, key=lambda each: len(choices[each]))
        for hand in choices[holder]:
            rest = {
                other: [each for each in theirs if not each & hand]
                for other, theirs in choices.items()
                if other != holder
            }
            yield from (((holder, hand), *deal) for deal in deals(rest, left - hand))

    total, by_hand = 0, Counter()
    for deal in deals(hands, frozenset(unseen)):
        total += 1
        by_hand.update((holder, frozenset(hand)) for holder, hand in deal)
    counts = Counter()
    for (holder, hand), times in by_hand.items():
        counts.update(dict.fromkeys(((card, holder) for card in hand), times))
    return total, counts
