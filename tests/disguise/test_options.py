"""The options and the presets."""

from msgspec.structs import replace

from game.rules.disguise import actions as act
from tests.disguise.tables import RULES, do, question, refused, start, until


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
    do(match, act.Replay(1), act.FinishWatching(), act.Replay(1), act.FinishWatching())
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
