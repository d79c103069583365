"""The options and the presets."""

import pytest

from game.rules.disguise import actions as act
from game.rules.disguise import events as ev
from game.rules.disguise.schema import DisguiseOptions
from tests.disguise.tables import RULES, THINGS, cards_with, do, events, kinds, question, refused, right, start, until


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


@pytest.mark.parametrize(
    ("preset", "switched_on"),
    [
        ("classic", {"own_answers", "everyone_asks"}),
        ("party", {"own_answers", "everyone_asks", "withholding", "unmasking"}),
        ("relaxed", {"everyone_asks", "withholding", "free_replays", "tape_notes"}),
    ],
)
def test_the_presets(preset, switched_on):
    options = RULES.presets[preset].options
    assert {name for name in options.__struct_fields__ if getattr(options, name) is True} == switched_on
    assert options.tape_hints


def test_options_that_a_save_or_a_rules_file_lacks_keep_the_first_rules():
    options = DisguiseOptions()
    assert (options.everyone_asks, options.withholding, options.unmasking) == (False, True, False)
    assert options.tape_hints is None


def naming(match, person, *, rightly=True):
    truth = match.state.identities[person]
    return act.Unmask(person, truth if rightly else next(each for each in THINGS.suspects if each != truth))


def test_d19_needs_its_option():
    match = until(start(), "ask")
    assert refused(match, naming(match, 1))


@pytest.mark.parametrize(("rightly", "hands"), [(True, (4, 2, 3)), (False, (2, 4, 3))])
def test_d19_an_unmasking_spends_the_question_and_moves_one_card_that_only_the_two_sides_see(rightly, hands):
    match = until(start(preset="party"), "ask")
    view = do(match, naming(match, 1, rightly=rightly)).view(None)
    assert (view.hand_sizes, view.out, view.turn, view.phase) == (hands, (), 1, "ask")
    assert [len(events(match, ev.CardSeen, seat)) for seat in (0, 1, 2, None)] == [4, 4, 3, 0]


def test_d19_the_card_won_is_the_most_telling():
    cards = start().state.mystery.cards
    best = next(card.id for card in cards if card.says[0].holds and len(card.tags) == 3)
    lesser = [card.id for card in cards if not card.says[0].holds or len(card.tags) == 2]
    match = until(start(preset="party", top=(*lesser[:4], best, lesser[4])), "turn")
    do(match, naming(match, 1))
    assert (match.view(0).sheet.hand[-1], match.state.phase) == (best, "decide")


def test_d19_the_pile_pays_for_a_side_with_no_card():
    match = until(start((4, 1), preset="party"), "ask")
    do(match, *[naming(match, 4, rightly=False)] * 4)
    assert (match.view(None).hand_sizes, match.view(None).pile) == ((0, 7), 21)


def test_d19_a_mask_stays_off_but_a_wrong_guess_must_be_made_good():
    match = until(start(preset="party"), "ask")
    do(match, naming(match, 2, rightly=False), naming(match, 0))
    assert refused(match, naming(match, 0)) and refused(match, act.AskAloud(0))
    assert [each.index for each in do(until(match, "decide", 0), right(match)).state.masked] == [1, 2]


def test_d19_a_side_with_nobody_left_to_ask_is_passed_over_and_wins_on_the_murders():
    match = until(start((2, 1), preset="party"), "ask")
    assert do(match, naming(match, 2)).state.turn == 1
    assert kinds(until(match, "turn", 0).legal(0)) == {act.Draw, act.Request, act.Replay}
    assert until(match, "ask").state.turn == 1
    assert do(until(match, "decide", 0), right(match)).state.ending.victory == "unmasked"


def test_d20_tape_hints_are_counted_for_each_side_announced_and_kept_to_its_own_go():
    match = until(start(tape_hints=2, top=cards_with("M")[:6]), "turn")
    assert refused(match, act.TakeHint(), seat=1)
    do(match, act.TakeHint(), act.Request(1, "M"))
    assert refused(match, act.TakeHint())
    do(match, match.legal(1)[0], act.TakeHint())
    assert refused(match, act.TakeHint())
    assert [(each.seat, each.left) for each in events(match, ev.HintTaken)] == [(0, 1), (0, 0)]
    assert do(match, act.EndTurn(), act.TakeHint()).view(None).hints_taken == (2, 1, 0)
