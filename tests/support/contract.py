"""The random-play test that every game must pass."""

from collections import defaultdict
from random import Random

import msgspec
import pytest

from game.core.chance import Chance
from game.core.contract import IllegalAction
from game.core.seats import Lineup, Seat
from game.match.match import Match
from game.storage.saves import decode_save, encode_save


def lineup_of(kit, edition, size, first=0):
    portraits = kit.portraits(edition.rules) if kit.portraits else ["cat", "dog", "fox", "owl", "bear", "frog"] * 4
    return Lineup(tuple(Seat(f"Player {seat + 1}", portraits[seat]) for seat in range(size)), first)


def any_kind_of_action(legal, random):
    """Picks a kind first, so that a kind with hundreds of forms does not crowd out the others."""
    by_kind = defaultdict(list)
    for action in legal:
        by_kind[type(action)].append(action)
    return random.choice(random.choice(list(by_kind.values())))


def check_contract(kit, edition, lineup, seed, *, redeal, wildness=0.5, after_each=None, most_moves=5000):
    """Plays one game, checking the contract at every step, and returns the finished match.

    `redeal(state, seat, random)` returns a state that differs only in what `seat` (None: the table) cannot know.
    A share `wildness` of the moves are random; the rest are the computer's, so that games go deep.
    """
    random = Random(seed)
    match = Match.begin(kit, edition, lineup, seed)
    game, tried, redeals_that_differed = match.game, [], 0
    for _ in range(most_moves):
        state = match.state
        acting = game.to_act(state)
        assert bool(acting) == (match.outcome is None)
        for seat in (None, *range(lineup.size)):
            other = redeal(state, seat, random)
            redeals_that_differed += other != state
            assert game.view(other, seat) == game.view(state, seat)
            assert game.to_act(other) == acting
            if seat is not None:
                assert list(game.legal(other, seat)) == list(game.legal(state, seat))
                assert bool(game.legal(state, seat)) == (seat in acting)
        reloaded = decode_save(encode_save(match.record), lambda _: kit)
        assert (reloaded.state, reloaded.log, reloaded.record) == (state, match.log, match.record)
        if not acting:
            assert redeals_that_differed, "redeal never changed anything, so it proved nothing"
            return match

        seat = random.choice(acting)
        legal = game.legal(state, seat)
        action = any_kind_of_action(legal, random) if random.random() < wildness else match.computer_choice(seat)
        before = msgspec.json.encode(state)
        kinds_allowed = {type(each) for each in legal}
        refused = [(other, action) for other in range(-1, lineup.size + 1) if other not in acting]
        refused += [(seat, old) for old in tried[-12:] if type(old) not in kinds_allowed]
        for who, what in refused:
            chance = Chance(random)
            with pytest.raises(IllegalAction):
                game.apply(state, who, what, chance)
            assert not chance.outcomes

        seen = len(match.log)
        match.act(seat, action)
        tried.append(action)
        assert msgspec.json.encode(state) == before, "apply changed the state that it was given"
        for event in match.log[seen:]:
            sentence = game.describe(event, lineup.names)
            assert sentence and "\n" not in sentence
        if after_each:
            after_each(match)
    pytest.fail(f"the game had not ended after {most_moves} moves")
