"""D11 and D12: a turn, and asking for cards."""

from game.rules.disguise import actions as act
from game.rules.disguise import events as ev
from game.rules.disguise.view import Showing
from tests.disguise.tables import cards_with, cards_without, do, events, kinds, question, refused, start, until


def test_d11_a_turn_is_one_of_four_things():
    match = until(start(), "turn")
    assert kinds(match.legal(0)) == {act.Request, act.Replay, act.Ask, act.Draw}
    assert refused(match, act.Replay(2))
    assert refused(match, act.Replay(0))
    assert refused(match, act.Draw(), seat=1)
    do(match, act.Replay(1))
    assert (match.view(None).showing, match.game.to_act(match.state)) == (Showing(1, "replay"), (0, 1, 2))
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
