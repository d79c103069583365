"""The shared contract, and what a view keeps back."""

from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from game.core.seats import LEVELS
from game.rules.disguise import actions as act
from game.rules.disguise import events as ev
from game.rules.disguise.kit import KIT
from game.rules.disguise.tape.questions import questions_for
from tests.disguise.tables import RULES, THINGS, do, edition, events, idle, lineup, mystery, start, until
from tests.support.contract import check_contract, made_public


@cache
def questions_about(tape):
    return questions_for(RULES.cast, RULES.script, tape)


def redealer(case):
    def redeal(state, seat, random):
        """Changes the solution, the unshown scenes, the unseen cards and where they lie, and others' identities."""
        known = state.sides[seat].held if seat is not None else ()
        unknown = [card.id for card in state.mystery.cards if card.id not in known]
        moved = dict(zip(unknown, random.sample(unknown, len(unknown)), strict=True))

        def move(cards):
            return tuple(moved.get(card, card) for card in cards)

        other = mystery(case, random.randrange(3))
        sides = tuple(
            side if index == seat else replace(side, hand=move(side.hand), held=move(side.held))
            for index, side in enumerate(state.sides)
        )
        sides = tuple(
            replace(side, accusation=other.solution) if side.accusation and index != seat else side
            for index, side in enumerate(sides)
        )
        state = replace(state, sides=sides, pile=move(state.pile))
        if state.ending:
            return state

        on_view = state.scenes_shown + bool(state.showing and state.showing.occasion == "first")
        scenes = (*state.mystery.tape.scenes[:on_view], *other.tape.scenes[on_view:])
        tape = replace(state.mystery.tape, scenes=scenes)
        cards = tuple(
            retargeted(card, state.shown, random) if card.id in known else other.cards[card.id]
            for card in state.mystery.cards
        )
        has_checked = seat is not None and state.sides[seat].accusation
        solution = state.mystery.solution if has_checked else other.solution
        own = {person: who for person, who in state.identities.items() if state.people[person].seat == seat}
        spare = iter(random.sample([each for each in THINGS.suspects if each not in own.values()], 10 - len(own)))
        return replace(
            state,
            mystery=replace(state.mystery, tape=tape, cards=cards, solution=solution),
            identities={person: own.get(person) or next(spare) for person in state.identities},
            questions=state.questions and questions_about(tape),
        )

    return redeal


def retargeted(card, shown, random):
    """The same words, meaning something else wherever they refer to a scene not yet shown."""
    filled, ends = card.fact.filled, []
    for end in card.loose_ends:
        if end.scene not in shown:
            filled[end.blank] = random.choice(THINGS.of_kind(end.kind))
            end = replace(end, target=filled[end.blank], description=f"another {filled[end.blank]}")
        ends.append(end)
    return replace(card, fact=replace(card.fact, things=tuple(filled.values())), loose_ends=tuple(ends))


@pytest.mark.parametrize(
    ("case", "teams", "options", "wildness"),
    [
        ("blue-1", (1, 1), {}, 0.3),
        ("blue-2", (1, 1), {}, 0.05),
        ("green-5", (6, 5, 1), {"own_answers": True}, 0.6),
        ("red-6", (1, 1, 1), {"free_replays": True, "tape_notes": True}, 0.6),
    ],
)
def test_contract(case, teams, options, wildness):
    seats = lineup(*teams, first=1)
    assert check_contract(KIT, edition(case, **options), seats, 1, redeal=redealer(case), wildness=wildness).outcome


@pytest.mark.parametrize("level", LEVELS)
def test_redealing_what_a_computer_cannot_see_leaves_its_choice_unchanged(level):
    match, redeal = start((1, 1), "blue-3"), redealer("blue-3")
    game, veteran = match.game, KIT.computer_player(match.edition, level)
    for move in range(1000):
        if (seat := match.actor) is None:
            break
        other, newcomer = redeal(match.state, seat, Random(move)), KIT.computer_player(match.edition, level)
        choice = veteran.choose(match.view(seat), match.legal(seat), Random(move))
        assert newcomer.choose(game.view(other, seat), game.legal(other, seat), Random(move)) == choice
        match.act(seat, choice)
    assert match.outcome


def test_a_card_resolves_only_as_its_scenes_are_shown():
    late = next(card for card in mystery().cards if card.scenes == (2,))
    match = start(top=(late.id,))
    while match.state.scenes_shown < 2:
        for seen in match.view(0).sheet.cards[0], events(match, ev.CardSeen, 0)[0].card:
            assert (seen.text, seen.tags, seen.scenes) == (late.text, late.tags, (2,))
            assert {(end.target, end.description) for end in seen.loose_ends} == {(None, None)}
            assert seen.says != late.says
        idle(match)
    seen = match.view(0).sheet.cards[0]
    assert (seen.says, seen.loose_ends) == (late.says, late.loose_ends)


def test_a_view_holds_only_the_scenes_shown_or_being_shown():
    match = start()
    assert [scene.number for scene in match.view(None).scenes] == [1]
    until(until(match, "decide", 2), "decide", 2)
    assert len(match.view(None).scenes) == 1
    view = do(match, act.EndTurn()).view(None)
    assert ([scene.number for scene in view.scenes], view.scenes_shown) == ([1, 2], 1)


@pytest.mark.privacy
@pytest.mark.parametrize("kind", [ev.CardSeen, ev.Checked])
def test_a_secret_event_made_public_is_caught(kind):
    with pytest.raises(AssertionError, match="an event leaks"):
        check_contract(made_public(KIT, kind), edition("blue-2"), lineup(1, 1, 1), 1, redeal=redealer("blue-2"))
