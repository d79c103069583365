"""D5 to D18 and the options."""

from random import Random

import pytest
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.contract import IllegalAction
from game.core.faults import BadInput
from game.match.match import Match
from game.rules.disguise import actions as act
from game.rules.disguise import events as ev
from game.rules.disguise.kit import KIT
from game.rules.disguise.people import draw_identities, people_at
from game.rules.disguise.reasoner import Reasoner
from game.rules.disguise.view import Showing
from tests.disguise.tables import (
    RULES,
    THINGS,
    cards_with,
    cards_without,
    do,
    edition,
    events,
    idle,
    kinds,
    lineup,
    mystery,
    question,
    right,
    slip,
    start,
    unmask_all,
    until,
    wrong,
)


def refused(match, action, seat=None):
    before = match.state
    with pytest.raises(IllegalAction):
        match.act(match.actor if seat is None else seat, action)
    return match.state == before


def test_the_row_is_read_out_before_play():
    match = start(case="red-6")
    assert match.game.describe(match.log[0], match.lineup.names).endswith(
        "5 murders, by 4 murderers (1 also killed), in 4 rooms, with 4 weapons, leaving 2 innocent survivors."
    )


def test_d5_a_team_shares_a_hand_a_turn_and_its_identities():
    match = start((3, 1))
    view = match.view(0)
    assert [(each.name, each.seat) for each in view.people] == [("A1", 0), ("A2", 0), ("A3", 0), ("B", 1)]
    assert (view.hand_sizes, view.order) == ((3, 3), (0, 1))
    assert view.sheet.identities == {person: match.state.identities[person] for person in range(3)}


@pytest.mark.parametrize("teams", [(1,), (1,) * 10, (11, 10)])
def test_d5_two_to_nine_sides_and_twenty_people_at_most(teams):
    with pytest.raises(BadInput, match=r"2 to 9 sides|up to 20 people"):
        Match.begin(KIT, edition(), lineup(*teams), 0)


def test_d6_each_person_draws_a_different_secret_identity():
    match = Match.begin(KIT, edition(), lineup(2, 1, 4), 5)
    identities = match.state.identities
    assert sorted(identities) == list(range(7))
    assert len(set(identities.values()) & set(THINGS.suspects)) == 7
    assert [each.suspect for each in events(match, ev.IdentityDrawn, 1)] == [identities[2]]
    assert not events(match, ev.IdentityDrawn)
    assert match.state.mystery == Match.begin(KIT, edition(), lineup(1, 1), 5).state.mystery


@pytest.mark.parametrize("teams", [(19, 1), (3, 3, 3, 3), (12, *[1] * 8)])
def test_d6_beyond_ten_people_some_have_none_but_every_side_has_one(teams):
    for seed in range(10):
        identities = draw_identities(lineup(*teams), THINGS.suspects, Chance(Random(seed)))
        with_one = [each for each in people_at(lineup(*teams), identities) if each.has_identity]
        assert len(with_one) == 10
        assert {each.seat for each in with_one} == set(range(len(teams)))


def test_d6_someone_with_no_identity_is_known_and_is_neither_asked_nor_unmasked():
    match = until(start((1, 12)), "ask")
    masked = {each.index for each in match.view(None).people if each.has_identity and each.seat == 1}
    assert len(masked) == 9
    assert {each.person for each in match.legal(0) if isinstance(each, act.Ask)} == masked
    do(until(match, "decide"), right(match))
    assert {each.index for each in match.view(None).masked} == masked


def test_d7_three_cards_each_and_the_rest_in_the_pile():
    match = start((1,) * 9)
    assert (match.view(None).hand_sizes, match.view(None).pile) == ((3,) * 9, 1)
    assert sorted([*match.state.pile, *(card for side in match.state.sides for card in side.hand)]) == list(range(28))
    assert [each.card.id for each in events(match, ev.CardSeen, 1)] == [3, 4, 5]


def test_d8_scene_then_interrogations_then_turns_and_only_turns_after_scene_5():
    match, story = start((1, 1), first=1), []
    while match.state.round_number < 8:
        state = match.state
        if state.showing and state.showing.occasion == "first":
            story.append(f"scene{state.showing.scene}")
        elif state.phase in ("ask", "turn"):
            story.append(f"{state.phase}{state.turn}")
        idle(match)
    with_questions = [step for scene in range(5) for step in (f"scene{scene}", "ask1", "ask0", "turn1", "turn0")]
    assert story == [*with_questions, "scene5", *["turn1", "turn0"] * 3]


def test_d8_a_teams_members_take_turns_to_ask():
    match = start((3, 1))
    for _ in range(4):
        do(until(match, "ask", 0), act.Ask(3, question(match).id))
    assert [each.asker.name for each in match.view(None).interrogations] == ["A1", "A2", "A3", "A1"]


def test_d8_people_not_computers_say_when_a_scene_is_over():
    match = start()
    match.hand_over(0, "sleuth")
    assert (match.view(None).showing, match.actor) == (Showing(0, "first"), 1)


def test_d9_everyone_hears_a_true_answer():
    for truth in ("yes", "no"):
        match = until(start(), "ask")
        offered = (each for each in match.view(None).questions if len(each.fits) > 1)
        asked = next(each for each in offered if (match.state.identities[2] in each.fits) == (truth == "yes"))
        do(match, act.Ask(2, asked.id))
        (heard,) = events(match, ev.Answered)
        assert (heard.interrogation.question, heard.interrogation.reply) == (asked, truth)
        assert match.view(None).record == (heard.interrogation,)
        assert (match.state.phase, match.state.turn) == ("ask", 1)


def test_d9_only_another_side_and_only_scenes_already_shown():
    match = until(start((2, 1)), "ask")
    assert {each.scene for each in match.view(None).questions} == {None, 0}
    assert refused(match, act.Ask(1, question(match).id))
    assert refused(match, act.Ask(2, next(each.id for each in match.state.questions if each.scene == 1)))
    assert refused(match, act.AskAloud(2, "Do you like cheese?"))


def test_d10_a_question_that_fits_one_is_declined_and_the_asker_asks_again_or_passes():
    match = until(start(), "turn")
    pointed = act.Ask(1, question(match, sole=True).id)
    do(match, pointed)
    assert match.view(None).record[-1].reply == "declined"
    assert kinds(match.legal(0)) == {act.Ask, act.Pass}
    assert refused(match, pointed)
    do(match, replace(pointed, person=2), act.Pass())
    assert (match.state.phase, match.state.turn) == ("decide", 0)


def test_d11_a_turn_is_one_of_four_things():
    match = until(start(), "turn")
    assert kinds(match.legal(0)) == {act.Request, act.Replay, act.Ask, act.Draw}
    assert refused(match, act.Replay(1))
    assert refused(match, act.Draw(), seat=1)
    do(match, act.Replay(0))
    assert (match.view(None).showing, match.game.to_act(match.state)) == (Showing(0, "replay"), (0, 1, 2))
    assert do(match, act.FinishWatching()).state.phase == "decide"
    assert do(match, act.EndTurn(), act.Ask(0, question(match).id)).state.phase == "decide"
    assert do(match, act.EndTurn(), act.Draw()).state.phase == "decide"
    assert match.view(2).sheet.hand == (6, 7, 8, 9)


def test_d11_drawing_lasts_as_long_as_the_pile():
    match = do(until(start((1,) * 9), "turn"), act.Draw(), act.EndTurn())
    assert match.view(None).pile == 0
    assert refused(match, act.Draw())


def test_d12_the_side_asked_chooses_a_card_with_the_letter_and_only_the_two_see_it():
    first, second, *_ = cards_with("W")
    others = cards_without("W")
    match = until(start(top=(*others[:4], first, second)), "turn")
    do(match, act.Request(1, "W"))
    assert (match.actor, match.legal(1)) == (1, [act.Give(first), act.Give(second)])
    assert refused(match, act.Give(others[3]))
    do(match, act.Give(second))
    assert second in match.view(0).sheet.hand
    assert second not in match.view(1).sheet.hand
    assert second in [card.id for card in match.view(1).sheet.cards]
    assert second not in [each.card.id for each in events(match, ev.CardSeen, 2)]
    assert (match.state.phase, match.view(None).hand_sizes) == ("decide", (4, 2, 3))


def test_d12_a_side_with_one_fitting_card_still_gets_to_choose():
    match = until(start(top=(*cards_without("W")[:5], cards_with("W")[0])), "turn")
    assert do(match, act.Request(1, "W")).legal(1) == [act.Give(cards_with("W")[0])]


def test_d12_after_a_refusal_the_asker_tries_again_or_gives_up_the_turn():
    match = until(start(top=cards_without("W")[:6]), "turn")
    do(match, act.Request(1, "W"))
    assert not match.view(None).record[-1].granted
    assert kinds(match.legal(0)) == {act.Request, act.Pass}
    assert {act.Request(1, "M"), act.Request(2, "W")} <= set(match.legal(0))
    assert refused(match, act.Request(1, "W"))
    assert do(match, act.Pass()).state.phase == "decide"
    assert act.Request(1, "W") in until(match, "turn", 0).legal(0)


def test_d12_a_card_already_held_does_not_count():
    only_one = cards_with("W")[0]
    match = until(start((1, 1), top=(*cards_without("W")[:5], only_one)), "turn")
    do(match, act.Request(1, "W"), act.Give(only_one), act.EndTurn(), act.Request(0, "W"))
    assert (match.state.phase, match.view(None).record[-1].granted) == ("request", False)


def test_d13_an_accusation_is_secret_in_any_order_and_only_at_the_end_of_a_turn():
    match = until(start(), "turn")
    assert refused(match, right(match))
    do(until(match, "decide"), act.Accuse(mystery().solution[::-1]))
    assert match.state.phase == "unmask"
    assert [bool(events(match, ev.Checked, seat)) for seat in (0, 1, None)] == [True, False, False]
    assert (match.view(0).sheet.solution, match.view(1).sheet.solution) == (mystery().solution, None)


def test_d13_the_form_must_be_complete():
    match = until(start(), "decide")
    one, other = mystery().solution
    for murders in (
        (),
        (one,),
        (one, other, one),
        (one, replace(other, room="rope")),
        (one, replace(other, victim="pry")),
    ):
        assert refused(match, act.Accuse(murders))
    assert do(match, act.Accuse((one, one))).state.out == (0,)


def test_d14_a_side_that_is_out_takes_no_turns_but_still_answers_and_gives():
    match = until(start(top=cards_with("M")[:3], own_answers=True), "decide")
    do(match, wrong(match))
    assert (match.view(None).out, match.view(None).order) == ((0,), (1, 2))
    assert do(match, act.Request(0, "M")).actor == 0
    do(match, act.Give(cards_with("M")[0]), act.EndTurn())
    assert do(match, act.Ask(0, question(match).id)).actor == 0
    do(match, act.Answer("no"), act.EndTurn(), act.FinishWatching())
    assert (match.state.phase, match.state.turn) == ("ask", 1)


def test_d14_the_last_side_left_must_still_solve_it_or_nobody_wins():
    match = until(start((1, 1)), "decide")
    do(match, wrong(match))
    do(until(match, "decide"), act.EndTurn())
    assert match.outcome is None
    do(until(match, "decide"), wrong(match))
    assert (match.outcome.winners, match.outcome.turns, match.outcome.wrong_accusations) == ((), 3, 2)


def test_d15_naming_every_opponent_out_or_not_in_any_order_wins():
    match = until(start((1, 2, 2)), "decide")
    do(match, wrong(match))
    do(until(match, "decide"), right(match))
    assert [each.name for each in match.view(None).masked] == ["A", "C1", "C2"]
    assert refused(match, act.Unmask(1, match.state.identities[1]))
    for person in 4, 0, 3:
        assert match.outcome is None
        assert match.view(2).sheet.solution is None
        do(match, act.Unmask(person, match.state.identities[person]))
    assert (match.outcome.winners, match.view(None).ending.victory) == ((1,), "unmasked")
    assert len(events(match, ev.Guessed)) == 3


def in_suspense():
    """Of four sides, the first was wrong and the third has slipped."""
    match = until(start((1, 1, 1, 1)), "decide")
    do(match, wrong(match))
    return slip(do(until(match, "decide", 2), right(match)))


def test_d15_the_first_mistake_starts_the_final_suspense_round_from_the_left():
    view = in_suspense().view(None)
    assert (view.out, view.round, view.phase, view.turn, view.suspense.waiting) == (
        (0, 2),
        "suspense",
        "decide",
        3,
        (1,),
    )


def test_d16_the_first_to_get_everything_right_wins():
    match = in_suspense()
    slip(do(match, right(match)))
    unmask_all(do(match, right(match)))
    assert match.outcome.winners == (1,)


@pytest.mark.parametrize("failure", ["passes", "is wrong", "slips"])
def test_d16_if_none_does_the_first_to_have_the_murders_wins(failure):
    match = in_suspense()
    for _ in range(2):
        assert kinds(match.legal(match.actor)) == {act.Accuse, act.EndTurn}
        do(match, {"passes": act.EndTurn(), "is wrong": wrong(match), "slips": right(match)}[failure])
        if failure == "slips":
            slip(match)
    assert (match.outcome.winners, match.view(None).ending.victory) == ((2,), "first-to-solve")


def test_d16_with_nobody_left_to_try_a_slip_still_wins():
    match = until(start((1, 1)), "decide")
    do(match, wrong(match))
    assert slip(do(until(match, "decide"), right(match))).outcome.winners == (1,)


def test_d17_pry_solves_one_murder_from_three_facts_after_the_introduction():
    match = do(start(case="blue-1"), act.FinishWatching())
    view = match.view(0)
    assert (view.showing, view.scenes_in_all, view.questions, view.sheet.identities) == (
        Showing(0, "lesson"),
        1,
        (),
        {},
    )
    assert (
        RULES.spell_out(view.lesson.murder) == "Mrs. Peacock killed Professor Plum in the lounge with the candlestick"
    )
    assert [card.text for card in view.lesson.cards] == [
        "The guest who opened the door used the weapon that M. Brunette held.",
        "The candlestick was used on the guest who held up the papers.",
        "Professor Plum died in the room with the bird cage.",
    ]
    facts = [clause for card in view.lesson.cards for clause in card.says]
    assert Reasoner(view.case, THINGS).settles(facts, view.lesson.murder.clause)


def test_d18_the_cards_leave_out_prys_murder_and_the_form_has_it_filled_in():
    match = until(start(case="blue-1"), "decide")
    pry = RULES.lesson.murder
    assert not any(clause.matches(pry) for card in mystery("blue-1").cards for clause in card.says)
    assert pry in next(each for each in match.legal(0) if isinstance(each, act.Accuse)).murders
    assert refused(match, act.Accuse(tuple(replace(each, room="hall") for each in right(match).murders)))


def test_d18_turns_have_no_questions_and_a_right_accusation_wins_at_once():
    match = until(start(case="blue-1", own_answers=True), "turn")
    assert kinds(match.legal(0)) == {act.Request, act.Replay, act.Draw}
    do(until(match, "decide"), wrong(match))
    do(until(until(match, "turn", 2), "decide", 1), right(match))
    assert (match.outcome.winners, match.view(None).ending.victory) == ((1,), "solved")
    assert {each.round for each in events(match, ev.RoundBegan)} == {"turns"}


def test_own_answers_the_person_asked_answers_and_may_be_mistaken():
    match = until(start(own_answers=True), "ask")
    asked = question(match)
    do(match, act.Ask(2, asked.id))
    assert (match.actor, [each.reply for each in match.legal(2)]) == (2, ["yes", "no", "unsure"])
    mistake = "no" if match.state.identities[2] in asked.fits else "yes"
    assert do(match, act.Answer(mistake)).view(None).record[-1].reply == mistake


def test_own_answers_d10_unsure_or_declined_lets_the_asker_go_on():
    match = until(start(own_answers=True), "ask")
    do(match, act.Ask(1, question(match).id), act.Answer("unsure"))
    do(match, act.Ask(2, question(match, sole=True).id), act.Answer("declined"))
    assert (match.state.phase, match.actor) == ("ask", 0)
    assert do(match, act.Ask(1, question(match, sole=True).id), act.Answer("no")).actor == 1


def test_own_answers_a_question_may_be_made_up():
    match = until(start(own_answers=True), "ask")
    assert refused(match, act.AskAloud(0, "Am I?"))
    assert refused(match, act.AskAloud(1, "?" * 201))
    do(match, act.AskAloud(1, "Do you\nsnore?"), act.Answer("yes"))
    sentences = [match.game.describe(event, match.lineup.names) for event in match.log[-3:-1]]
    assert sentences == ['A asks B: "Do you snore?"', "B says yes."]


def test_free_replays_leave_the_turn_to_be_taken():
    match = until(start(free_replays=True), "turn")
    do(match, act.Replay(0), act.FinishWatching(), act.Replay(0), act.FinishWatching())
    assert (match.state.phase, match.state.turn, match.state.turns_taken) == ("turn", 0, 0)


def test_tape_notes_list_the_scenes_watched_and_only_with_the_option():
    assert until(start(), "turn").view(None).notes == ()
    match = start(tape_notes=True)
    assert match.view(None).notes == ()
    (notes,) = until(match, "turn").view(None).notes
    assert any("Mrs. Peacock" in note for note in notes)
    assert len(until(until(match, "ask"), "turn").view(0).notes) == 2


def test_relaxed_adds_free_replays_and_tape_notes_to_classic():
    classic, relaxed = (RULES.presets[name].options for name in ("classic", "relaxed"))
    assert (classic.case, classic.own_answers, classic.free_replays, classic.tape_notes) == ("blue-2", *[False] * 3)
    assert relaxed == replace(classic, free_replays=True, tape_notes=True)


@pytest.mark.parametrize("case", ["blue-1", "green-3", "red-6"])
def test_the_ending_proves_each_murder_from_a_few_cards(case):
    match = until(start((1, 1), case), "decide")
    ending = unmask_all(do(match, right(match))).view(None).ending
    assert (ending.solution, ending.identities) == (mystery(case).solution, match.state.identities)
    assert sorted(proof.murder for proof in ending.proofs) == list(ending.solution)
    reasoner, proved = Reasoner(RULES.case[case], THINGS), []
    for proof in ending.proofs:
        assert len(proof.cards) <= 6
        assert reasoner.settles([*proved, *(c for card in proof.cards for c in card.says)], proof.murder.clause)
        proved.append(proof.murder.clause)
