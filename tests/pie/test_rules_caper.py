"""The caper's rules, C1 to C8, and what its computer players and hints make of them."""

import pytest
from msgspec.structs import replace

from game.core.chance import RecordedChance
from game.core.contract import IllegalAction
from game.core.seats import LEVELS
from game.match.simulation import simulate
from game.rules.pie import events as ev
from game.rules.pie.actions import Accuse, Draw, EndTurn, LetFly, Roll, TakeAim, TakePassage, Throw
from game.rules.pie.checks import rules_flaws
from game.rules.pie.kit import KIT
from game.rules.pie.reach import is_next_door
from game.rules.pie.schema import HANDICAPS
from game.rules.pie.view import Shown
from tests.pie.plans import COTTAGE
from tests.pie.rigging import CLUES, MIDDLE, POUCH, WRONG, Rig, cards_in, edition_of, redeal
from tests.pie.test_contract import with_fewer_clues
from tests.support.contract import check_contract, lineup_of, made_public


def caper(players=3, **options):
    return Rig(players, "caper", **options)


def finding(*cards, **options):
    """Seat 0 has drawn the first of the Hall's cards."""
    return caper(**options).stack("hall", *cards).enter("hall").act(Draw())


def armed():
    """Seat 0 is in the Hall with a pie, and seat 1 next door with two clues."""
    rig = caper().place(0, "hall").place(1, "study")
    return rig.arrange(hands=((), ("green", "lounge"), ()), carried=(("banana",), (), ()), lying={})


def scramble(*sizes):
    """Seat 0 has just found the last clue, and seat 1 is to move."""
    return caper().draw_last_clue(*sizes)


def looks(rig, seat):
    return [look for event in rig.seen_by(seat) if (look := KIT.confidences.told(rig.view(seat), event))]


def test_a_haul_is_read_in_one_look_once_the_player_stops():
    rig = finding("green", "study", "splat")
    assert rig.legal() == [Draw(), EndTurn()]
    assert not looks(rig, 0) and rig.view(0).secrets.hand == ()
    rig.act(Draw()).act(EndTurn())
    assert [look.things for look in looks(rig, 0)] == [("green", "study")]
    assert not looks(rig, 1) and not rig.happened(ev.Declined)
    assert (rig.state.hands[0], rig.state.turn) == (("green", "study"), 1)


def test_a_splat_spills_this_turns_clues_and_no_others():
    rig = finding("green", "splat").arrange(hands=(("lounge",), (), ())).act(Draw()).act(Throw("banana"), 1)
    assert (rig.state.hands[0], rig.state.revealed, rig.state.turn) == (("lounge",), (Shown(0, "green"),), 1)


def test_another_action_card_ends_the_turn_with_the_haul_safe():
    rig = finding("green", "forfeit", forfeits=True).act(Draw())
    assert (rig.state.hands[0], rig.state.phase) == (("green",), "forfeit")


def test_an_emptied_deck_ends_the_turn_by_itself():
    assert finding("green").state.turn == 1


def test_entering_a_room_picks_up_its_pie():
    rig = caper().place(0, "study").arrange(lying={"kitchen": "coconut"}).act(TakePassage())
    assert (rig.state.carried[0], rig.state.lying) == (("coconut",), {})


@pytest.mark.parametrize(
    ("options", "kept"),
    [({}, 1), ({"everyone_throws": True}, 1), ({"keep_the_pie": False}, 0), ({"loose_pies": 0}, 0)],
)
def test_a_splat_leaves_its_victim_one_pie_to_throw_back(options, kept):
    rig = finding("splat", **options)
    while rig.state.phase == "splat":
        rig.act(Throw("coconut"), rig.to_act[0])
    assert (rig.state.carried[0], rig.state.turn) == (("coconut",) * kept, 1)


def test_a_splat_gives_no_pie_to_whoever_has_one():
    rig = finding("splat").arrange(carried=(("banana",), (), ()))
    rig.act(Throw("coconut"), rig.to_act[0])
    assert rig.state.carried[0] == ("banana",)


def test_a_throw_is_a_better_lead_than_a_walk_but_not_than_a_card():
    rig = armed().place(1, "library").stack("study")
    assert rig.roll(1, 3).view(None).leads[:2] == ("study", MIDDLE)
    rig = armed().place(1, "library").stack("study")
    assert rig.roll(6, 6).view(None).leads[0] not in ("study", MIDDLE)


def test_later_players_start_with_more_pies():
    assert [len(pies) for pies in caper(6).state.carried] == [0, 1, 1, 2, 2, 2]
    assert not any(Rig(6, "quick").state.carried)


def test_next_door_means_what_the_mansion_shows():
    board = edition_of().board
    near = {room.id for room in board.rooms if is_next_door(board, "hall", room.id)}
    assert near == {"hall", "study", "lounge", MIDDLE}


def test_a_throw_needs_a_pie_and_a_rival_in_reach_with_something_to_read():
    assert TakeAim(1) in armed().legal()
    for rig in (
        armed().place(1, "kitchen"),
        armed().place(1, "x7-y4"),
        armed().arrange(carried=((), (), ())),
        armed().arrange(read=(("green", "lounge"), (), ())),
    ):
        assert TakeAim(1) not in rig.legal()


def test_a_hit_shows_the_thrower_alone_the_newest_clue_and_the_turn_goes_on():
    rig = armed().arrange(carried=(("banana", "coconut"), (), ())).act(TakeAim(1)).act(LetFly(True, 40, 60))
    assert [look.things for look in looks(rig, 0)] == [("lounge",)]
    assert not looks(rig, 2)
    assert not rig.view(0).secrets.notebook.allows("lounge") and rig.view(2).secrets.notebook.allows("lounge")
    assert rig.state.hands[1] == ("green", "lounge")
    assert list(rig.state.lying.values()) == ["banana"]
    assert rig.legal() == [Roll()]


def test_a_miss_leaves_the_pie_to_the_rival():
    rig = armed().act(TakeAim(1)).act(LetFly(False))
    assert (rig.state.carried, rig.state.lying) == (((), ("banana",), ()), {})
    assert not looks(rig, 0)


@pytest.mark.parametrize("odds", HANDICAPS)
def test_the_die_hits_on_as_many_sides_as_the_handicap_says_and_the_handicap_follows_form(odds):
    hits = 0
    for side in range(6):
        rig = armed().arrange(handicaps=(odds, 4, 4)).act(TakeAim(1))
        hit = bool(rig.act(LetFly(), chance=RecordedChance([side, 0, 0, 0])).happened(ev.Hit))
        assert rig.state.handicaps == (max(2, odds - 1) if hit else min(5, odds + 1), 4, 4)
        hits += hit
    assert hits == odds


@pytest.mark.parametrize("throw", [LetFly(True, 101, 0), LetFly(True, 50.0, 50), LetFly(1), TakeAim(1), EndTurn()])
def test_once_aim_is_taken_only_a_proper_throw_will_do(throw):
    with pytest.raises(IllegalAction):
        armed().act(TakeAim(1)).act(throw)


def test_in_the_scramble_each_turn_ends_by_dropping_the_older_half_of_a_hand():
    rig = scramble(2, 3, 0)
    assert rig.happened(ev.ScrambleBegan) and not rig.happened(ev.Dropped) and not rig.view().cards_left
    hand = rig.state.hands[1]
    rig.enter(MIDDLE).act(EndTurn())
    assert (rig.happened(ev.Dropped)[0].clues, rig.state.hands[1]) == (hand[:2], hand[2:])


def test_a_wrong_accusation_is_heard_by_all_and_costs_a_pie_and_a_turn():
    rig = caper(2).accuse(WRONG)
    assert not looks(rig, 0) and rig.view(0).secrets.pouch is None
    assert rig.state.splats[0][0].missile == WRONG.pie
    assert rig.view(1).secrets.notebook.ruled_out == (WRONG,)
    rig.enter(MIDDLE).act(EndTurn())
    assert rig.happened(ev.MissedTurn) and rig.state.turn == 1
    rig.enter(MIDDLE).act(EndTurn()).act(Accuse(POUCH))
    assert (rig.outcome.winners, rig.outcome.wrong_accusations) == ((0,), 1)


def test_a_rivals_mistake_can_settle_the_answer_and_the_hint_says_so():
    rig = caper().arrange(revealed=tuple(Shown(2, clue) for clue in CLUES if clue != WRONG.pie)).accuse(WRONG)
    assert rig.view(1).secrets.notebook.answers == [POUCH]
    findings = {each.key: each for each in KIT.detective(rig.edition, "ABC").findings(rig.view(1))}
    assert "It was not Professor Plum" in findings[WRONG.pie].argue().facts[0].text
    assert any("Wrong accusations" in fact.text for fact in findings[POUCH.pie].argue().facts)


@pytest.mark.parametrize("preset", ["caper", "quick", "classic"])
def test_the_winning_pouch_is_no_secret(preset):
    assert not looks(Rig(3, preset).accuse(POUCH), 0)


def test_a_card_is_drawn_at_once_unless_there_is_a_reason_to_decline():
    one_to_go = {**Rig().state.clues_found_in, "study": len(CLUES) - 1}
    assert Rig().enter("hall").view().draws_at_once
    assert caper().arrange(clues_found_in=one_to_go).enter("hall").view().draws_at_once
    assert not Rig().arrange(clues_found_in=one_to_go).enter("hall").view().draws_at_once
    assert not Rig().draw_last_clue(0, 0, 0).enter(MIDDLE).view().draws_at_once
    assert not finding("green", "splat").view().draws_at_once


def test_a_sleuth_and_the_hint_push_their_luck_only_while_the_odds_favour_it():
    rig = finding("green", "study", "lounge", "splat")
    lead = KIT.detective(rig.edition, "ABC").lead
    assert rig.choices("sleuth") == {Draw()} and "favour" in lead(rig.view(0)).conclusion.text
    rig.act(Draw())
    assert rig.choices("sleuth") == {EndTurn()} and "Stop" in lead(rig.view(0)).conclusion.text
    assert rig.choices("rookie") == {Draw(), EndTurn()}


def test_only_a_master_saves_its_pie_for_the_end():
    assert armed().choices("sleuth") == {TakeAim(1)}
    assert armed().choices("master") == {Roll()}


def test_only_a_master_guesses_at_long_odds_and_only_when_a_rival_is_about_to_win():
    rig = scramble(3, 0, 0).arrange(carried=((), (), ())).place(0, MIDDLE).enter(MIDDLE)
    assert {type(choice) for choice in rig.choices("master")} == {Accuse}
    assert rig.choices("sleuth") == {EndTurn()}
    assert rig.place(0, "kitchen").choices("master") == {EndTurn()}


def test_a_house_needs_a_room_for_each_loose_pie():
    rules = edition_of().rules
    preset = replace(rules.presets["caper"], options=edition_of("caper", loose_pies=10).options)
    (flaw,) = rules_flaws(replace(rules, presets={"caper": preset}))
    assert flaw.where[-1] == "loose_pies" and "to 9" in flaw.message


def test_a_deal_with_pies_in_no_room_is_refused():
    rig = caper()
    lineup = lineup_of(KIT, rig.edition, 3)
    dealt = rig.game.deal(lineup, rig.chance)
    with pytest.raises(IllegalAction):
        rig.game.setup(lineup, replace(dealt, lying=dict.fromkeys("abc", "banana")))


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {"forfeits": True, "everyone_throws": True, "spent_cards_return": True, "mess": "slime"}),
        (3, {"showdown": True, "reveal_cards": 9, "all_reveal_cards": 9}),
        (4, {"second_chances": False}),
        (5, {"push_your_luck": False, "loose_pies": 9}),
        (6, {"loose_pies": 0}),
    ],
)
def test_games_finish_however_the_options_are_mixed_and_lose_no_card(players, options):
    (match,) = simulate(KIT, edition_of("caper", **options), (LEVELS * 2)[:players], games=1, seed=players)
    assert match.outcome.winners
    assert cards_in(match.state) == cards_in(match.game.setup(match.lineup, match.record.deal).state)


def small_caper():
    return with_fewer_clues(edition_of("caper", COTTAGE, cards_per_room=2))


def test_the_contract_holds():
    edition = small_caper()
    match = check_contract(KIT, edition, lineup_of(KIT, edition, 3), 3, redeal=redeal, turns_up=ev.DrewAction)
    assert {ev.Hit, ev.Missed, ev.Spilled, ev.Dropped, ev.AccusedWrongly} <= set(map(type, match.log))


@pytest.mark.privacy
@pytest.mark.parametrize("kind", [ev.SawHaul, ev.ReadClue])
def test_a_secret_event_made_public_is_caught(kind):
    edition = small_caper()
    with pytest.raises(AssertionError, match="an event leaks"):
        lineup = lineup_of(KIT, edition, 3)
        check_contract(made_public(KIT, kind), edition, lineup, 2, redeal=redeal, turns_up=ev.DrewAction)
