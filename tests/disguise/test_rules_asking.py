"""D8 to D10: the order of play, and interrogations."""

from msgspec.structs import replace

from game.rules.disguise import actions as act
from game.rules.disguise import events as ev
from game.rules.disguise.view import Showing
from tests.disguise.tables import do, events, idle, kinds, question, refused, start, until


def test_d8_scene_then_interrogations_then_turns_and_only_turns_after_scene_5():
    match, story = start((1, 1), first=1), []
    while match.state.round_number < 8:
        state = match.state
        if state.showing and state.showing.occasion == "first":
            story.append(f"scene{state.showing.scene}")
        elif state.phase in ("ask", "turn"):
            story.append(f"{state.phase}{state.turn}")
        idle(match)
    with_questions = [step for scene in range(1, 5) for step in (f"scene{scene}", "ask1", "ask0", "turn1", "turn0")]
    assert story == [*with_questions, "scene5", *["turn1", "turn0"] * 4]


def test_d8_a_teams_members_take_turns_to_ask():
    match = start((3, 1))
    for _ in range(4):
        do(until(match, "ask", 0), act.Ask(3, question(match).id))
    assert [each.asker.name for each in match.view(None).interrogations] == ["A1", "A2", "A3", "A1"]


def test_d8_people_not_computers_say_when_a_scene_is_over():
    match = start()
    match.hand_over(0, "sleuth")
    assert (match.view(None).showing, match.actor) == (Showing(1, "first"), 1)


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
    assert {each.scene for each in match.view(None).questions} == {None, 1}
    assert refused(match, act.Ask(1, question(match).id))
    assert refused(match, act.Ask(2, next(each.id for each in match.state.questions if each.scene == 2)))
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
