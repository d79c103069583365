"""The random-play test that every game must pass."""

import dataclasses
from collections import defaultdict
from itertools import zip_longest
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.contract import IllegalAction
from game.core.events import EVERYONE
from game.core.seats import Lineup, Seat
from game.match.channel import Channel
from game.match.match import Match
from game.match.public import PublicTable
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


def check_events(game, states, seat, action, viewer, turns_up):
    """If a move leaves two deals looking alike to `viewer`, it must have told them the same."""
    try:
        steps = [game.apply(state, seat, action, Chance(Random(0))) for state in states]
    except IllegalAction:
        return  # The move uses something that was dealt again.
    if game.view(steps[0].state, viewer) == game.view(steps[1].state, viewer):
        told = ([event for event in step.events if event.is_for(viewer)] for step in steps)
        first = next((pair for pair in zip_longest(*told) if pair[0] != pair[1]), ())
        assert all(isinstance(event, turns_up) for event in first), f"an event leaks to {viewer}: {first}"


def made_public(kit, kind):
    """The game with a leak planted in it: everyone is told of that kind of event."""

    def leaky_game(edition):
        game = kit.game(edition)
        apply = game.apply

        def leak(*arguments):
            step = apply(*arguments)
            events = (replace(each, audience=EVERYONE) if isinstance(each, kind) else each for each in step.events)
            return replace(step, events=tuple(events))

        game.apply = leak
        return game

    return dataclasses.replace(kit, game=leaky_game)


def check_contract(kit, edition, lineup, seed, *, redeal, turns_up=(), wildness=0.5, after_each=None, most_moves=5000):
    """Plays one game, checking the contract at every step, and returns the finished match.

    `redeal(state, seat, random)` returns a state that differs only in what `seat` (None: the table) cannot know.
    `turns_up` are the events that show everyone something which no view keeps.
    A share `wildness` of the moves are random; the rest are the computer's, so that games go deep.
    """
    random = Random(seed)
    match = Match.begin(kit, edition, lineup, seed)
    game, tried, redeals_that_differed = match.game, [], 0
    for _ in range(most_moves):
        state = match.state
        acting = game.to_act(state)
        assert bool(acting) == (match.outcome is None)
        others = {seat: redeal(state, seat, random) for seat in (None, *range(lineup.size))}
        for seat, other in others.items():
            redeals_that_differed += other != state
            assert game.view(other, seat) == game.view(state, seat)
            assert game.to_act(other) == acting
            if seat is not None:
                assert list(game.legal(other, seat)) == list(game.legal(state, seat))
                assert bool(game.legal(state, seat)) == (seat in acting)
        for seat in acting:
            assert PublicTable(match).legal(seat) in ((), game.legal(others[None], seat))
            assert all(msgspec.json.encode(each) for each in Channel(PublicTable(match), seat).pending())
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

        for viewer, other in others.items():
            check_events(game, (state, other), seat, action, viewer, turns_up)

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
