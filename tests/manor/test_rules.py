"""M1 to M9, and the options."""

import pytest
from msgspec.structs import replace

from game.core.contract import IllegalAction
from game.rules.manor import events as ev
from game.rules.manor.actions import Accuse, Answer, EndTurn, Roll, Show, Stay, Suggest, TakePassage, Walk
from game.rules.manor.kit import KIT
from tests.manor.rigging import DEAL, ENVELOPE, KINDS, Rig
from tests.support.contract import lineup_of

WRONG = "plum", "rope", "library"


@pytest.mark.parametrize(
    ("players", "first", "sizes"),
    [(4, 0, (5, 5, 4, 4)), (4, 3, (5, 4, 4, 5)), (5, 1, (3, 4, 4, 4, 3)), (6, 2, (3,) * 6)],
)
def test_m1_cards_are_dealt_from_the_first_player_on_and_hand_sizes_are_public(players, first, sizes):
    rig = Rig(players, first=first)
    deal = rig.state.deal
    assert (rig.view().hand_sizes, rig.view().secrets, deal.face_up) == (sizes, None, ())
    assert sorted((*deal.envelope, *sum(deal.hands, ()))) == sorted(sum(KINDS, ()))
    assert all(card in kind for card, kind in zip(deal.envelope, KINDS, strict=True))


def test_m2_every_suspect_is_on_its_start_and_the_weapons_are_in_six_rooms():
    rig = Rig(2)
    places = rig.view().places
    assert {suspect: places[suspect] for suspect in KINDS[0]} == rig.edition.board.starts
    assert len({places[weapon] for weapon in KINDS[1]} & set(KINDS[2])) == 6


def test_m3_the_middle_room_is_shut():
    rig = Rig()
    rig.place(scarlet=rig.doors("accusation-room")[0]).roll(4)
    assert rig.view().routes and "accusation-room" not in {*rig.view().routes, *rig.view().towards}


def test_m3_a_suspect_that_nobody_plays_blocks_a_door_and_whoever_is_shut_in_loses_the_move():
    rig = Rig()
    (door,) = rig.doors("study")
    rig.place(scarlet="study", plum=door).roll(6)
    assert rig.happened(ev.BoxedIn) and rig.state.turn == 1


def test_m3_a_passage_is_a_way_out_and_a_way_in():
    rig = Rig().place(scarlet="study").act(TakePassage())
    assert (rig.state.here, rig.kinds_legal()) == ("kitchen", {Suggest, EndTurn, Accuse})


def test_m4_a_suggestion_is_for_the_room_entered_and_brings_both_there():
    rig = Rig()
    rig.place(scarlet=rig.doors("hall")[0]).roll(3).act(Walk("hall"))
    suggestions = [action.cards for action in rig.legal() if isinstance(action, Suggest)]
    assert len(suggestions) == 36 and {cards.room for cards in suggestions} == {"hall"}
    rig.act(Suggest(Answer("plum", "knife", "hall")))
    assert (rig.view().places["plum"], rig.view().places["knife"]) == ("hall", "hall")


def test_m5_the_first_who_holds_any_shows_one_of_their_choice_unseen_by_the_rest():
    rig = Rig().suggest("green", "rope", "hall")
    assert rig.happened(ev.Asked) == [ev.Asked("everyone", (1,), 2)]
    assert (rig.to_act, rig.legal(2)) == ((2,), [Show("green"), Show("rope")])
    with pytest.raises(IllegalAction):
        rig.act(Show("peacock"), 2)
    rig.act(Show("rope"), 2)
    assert [rig.view(seat).record[0].card for seat in (0, 1, 2, None)] == ["rope", None, "rope", None]
    assert [type(event) for event in rig.seen_by(1)] == [ev.Showed]


def test_m5_the_question_stops_at_the_first_who_can_answer_even_with_one_card():
    rig = Rig().suggest("mustard", "rope", "hall")
    assert (rig.to_act, rig.legal(1), rig.view().record[0].passed) == ((1,), [Show("mustard")], ())


def test_m6_a_player_must_leave_and_cannot_come_back_on_the_same_turn():
    rig = Rig().suggest("scarlet", "knife", "hall").act(EndTurn()).arrange(turn=0)
    assert rig.kinds_legal() == {Roll, Accuse}
    assert "hall" not in rig.roll(6).view().routes


def test_m6_a_summoned_player_may_stay_once():
    rig = Rig().suggest("mustard", "knife", "hall").act(Show("mustard"), 1).act(EndTurn())
    assert rig.kinds_legal() == {Roll, Stay, Accuse}
    rig.act(Stay()).act(EndTurn()).arrange(turn=1)
    assert Stay() not in rig.legal()


def test_m6_being_named_where_you_stand_is_no_summons():
    rig = Rig().place(mustard="hall").suggest("mustard", "knife", "hall").act(Show("mustard"), 1).act(EndTurn())
    assert Stay() not in rig.legal()


def test_m6_a_summoned_player_who_is_shut_in_may_still_suggest():
    rig = Rig()
    rig.place(scarlet="study", plum=rig.doors("study")[0]).arrange(summoned=(0,)).roll(2)
    assert Suggest in rig.kinds_legal(0)


@pytest.mark.parametrize("when", [lambda rig: rig, lambda rig: rig.roll(3), lambda rig: rig.suggest(*ENVELOPE)])
def test_m7_an_accusation_is_made_aloud_at_any_point_in_the_turn_and_right_wins(when):
    rig = when(Rig()).accuse(*ENVELOPE)
    assert rig.outcome.winners == (0,) and ev.Accused("everyone", 0, ENVELOPE) in rig.events


def test_m7_nobody_accuses_on_another_players_turn():
    rig = Rig().suggest("mustard", "rope", "hall")
    assert rig.kinds_legal(1) == {Show} and not rig.legal(0) and not rig.legal(2)


def test_m8_a_wrong_accuser_looks_alone_takes_no_turns_but_shows_cards_and_is_summoned():
    rig = Rig().accuse(*WRONG)
    assert [rig.view(seat).secrets.envelope for seat in range(3)] == [ENVELOPE, None, None]
    rig.suggest("scarlet", "pipe", "library")
    assert (rig.to_act, rig.view().places["scarlet"]) == ((0,), "library")
    rig.act(Show("scarlet"), 0).act(EndTurn()).suggest(*ENVELOPE).act(EndTurn())
    assert rig.state.turn == 1


def test_m8_a_wrong_accusers_token_blocks_nobody():
    rig = Rig()
    rig.place(scarlet=rig.doors("study")[0], mustard="study").accuse(*WRONG).roll(3)
    assert rig.view().routes


def test_m8_the_last_player_left_wins():
    rig = Rig().accuse(*WRONG).accuse("plum", "rope", "hall")
    assert (rig.outcome.winners, rig.outcome.wrong_accusations, rig.view().ending.solved) == ((2,), 2, False)


def test_m9_with_two_players_a_card_lies_in_each_corner_room_for_whoever_enters():
    rig = Rig(2)
    corners = rig.state.deal.corners
    assert (set(corners), rig.view().hand_sizes) == ({"study", "kitchen", "lounge", "conservatory"}, (7, 7))
    rig.place(scarlet="study").act(TakePassage())
    assert [rig.view(seat).secrets.corner_cards for seat in (0, 1)] == [{"kitchen": corners["kitchen"]}, {}]
    assert [type(event) for event in rig.seen_by(1)] == [ev.TookPassage, ev.LookedInCorner]
    rig.arrange(turn=1, phase="roll").place(mustard="kitchen").arrange(summoned=(1,)).act(Stay())
    assert rig.view(1).secrets.corner_cards == {"kitchen": corners["kitchen"]}


@pytest.mark.parametrize(("players", "size", "face_up"), [(2, 7, 0), (4, 4, 2), (5, 3, 3), (6, 3, 0)])
def test_brisk_has_two_dice_and_even_hands(players, size, face_up):
    view = Rig(players, "brisk").roll(2, 5).view()
    assert (view.hand_sizes, len(view.face_up), view.faces) == ((size,) * players, face_up, (2, 5))


def test_show_for_me_keeps_a_room_back_unless_the_asker_has_seen_it():
    def shown(rig):
        return rig.view(0).record[-1].card

    assert shown(Rig(preset="brisk").suggest("plum", "pipe", "kitchen")) == "pipe"
    rig = Rig(preset="brisk").suggest("plum", "knife", "kitchen")
    assert (shown(rig.suggest("white", "pipe", "kitchen")), rig.to_act) == ("kitchen", (0,))


def test_parlour_has_no_walking_and_its_corner_cards_lie_face_up():
    rig = Rig(2, "parlour")
    assert rig.kinds_legal() == {Suggest, EndTurn, Accuse}
    assert sum(isinstance(action, Suggest) for action in rig.legal()) == 324
    assert (len(rig.view().face_up), rig.view().corners) == (4, {})


@pytest.mark.parametrize("damage", [{"face_up": ("rope",)}, {"weapons": {}}, {"envelope": Answer(*ENVELOPE[::-1])}])
def test_a_damaged_deal_is_refused(damage):
    rig = Rig()
    with pytest.raises(IllegalAction):
        rig.game.setup(lineup_of(KIT, rig.edition, 3), replace(DEAL, **damage))
