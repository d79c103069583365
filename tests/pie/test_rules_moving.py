"""P5 to P7."""

from itertools import pairwise
from random import Random

import pytest

from game.core.contract import IllegalAction
from game.core.routes import RouteFinder
from game.rules.pie import events as ev
from game.rules.pie.actions import Draw, EndTurn, Roll, TakePassage, Walk
from tests.pie.plans import COTTAGE
from tests.pie.rigging import Rig, edition_of


def stops(rig):
    assert rig.legal() == [Walk(to) for to in rig.view().routes]
    return set(rig.view().routes)


def every_route(board, route, roll, tokens):
    """The rules read literally, with no pruning."""
    in_a_room = len(route) > 1 and board.space[route[-1]].kind == "room"
    onward = [
        there
        for there in board.neighbours[route[-1]]
        if there not in route and (there not in tokens or board.space[there].kind == "room")
    ]
    if in_a_room or len(route) > roll or not onward:
        yield route
    else:
        for there in onward:
            yield from every_route(board, (*route, there), roll, tokens)


def test_p5_the_whole_roll_is_used_with_no_diagonals_and_no_square_twice():
    rig = Rig(2, plan="1..#2 ...##").roll(2)
    assert stops(rig) == {"x2-y0", "x1-y1"}
    with pytest.raises(IllegalAction):
        rig.act(Walk("x1-y0"))


def test_p5_a_detour_may_use_up_the_roll():
    rig = Rig(2, plan="1.#2 ..##").roll(3)
    assert rig.view().routes["x1-y0"] == ("x0-y0", "x0-y1", "x1-y1", "x1-y0")


def test_p5_another_token_is_neither_crossed_nor_stopped_on():
    assert stops(Rig(2, plan="..12..").roll(1)) == {"x1-y0"}
    assert stops(Rig(2, plan="..12..").roll(2)) == {"x0-y0"}


def test_p5_who_cannot_use_the_whole_roll_goes_as_far_as_any_route_allows():
    assert stops(Rig(2, plan=".1...2").roll(6)) == {"x4-y0"}


def test_p5_a_door_at_the_end_of_the_longest_route_is_further_still():
    assert stops(Rig(2, plan=".1.H2").roll(6)) == {"hall"}
    assert stops(Rig(2, plan="...1H2").roll(6)) == {"hall", "x0-y0"}


def test_p5_a_boxed_in_token_loses_its_turn():
    rig = Rig(3, plan="213.").roll(4)
    assert rig.happened(ev.BoxedIn)
    assert (rig.state.positions[0], rig.state.turn, rig.state.phase) == ("x1-y0", 1, "roll")


def test_p5_stopping_on_a_square_ends_the_turn():
    rig = Rig(2, plan="1...2").roll(2).act(Walk("x2-y0"))
    assert rig.happened(ev.Walked)[0].route == ("x0-y0", "x1-y0", "x2-y0")
    assert (rig.state.positions[0], rig.state.turn, rig.view().faces) == ("x2-y0", 1, ())


@pytest.mark.parametrize("plan", [None, COTTAGE], ids=["mansion", "cottage"])
def test_p5_the_pruned_search_finds_just_what_trying_every_route_finds(plan):
    board, random = edition_of(plan=plan).board, Random(1)
    finder = RouteFinder(board)
    for roll in list(range(1, 13)) * 8:
        origin = random.choice(board.spaces).id
        tokens = (origin, *random.sample(list(board.shortest_routes(origin, limit=5)), 4))
        routes = [route for route in every_route(board, (origin,), roll, tokens) if len(route) > 1]
        longest = max(map(len, routes), default=0)
        allowed = {route for route in routes if len(route) == longest or board.space[route[-1]].kind == "room"}
        found = finder.routes(origin, roll, tokens)
        assert set(found) == {route[-1] for route in allowed}
        assert all(route in allowed and route[-1] == stop for stop, route in found.items())


def test_routes_take_the_fewest_bends_and_go_straight_into_rooms():
    rig = Rig(2, plan="1...#2 ..H.## ....## ....##").roll(6)
    points = [rig.edition.board.space[space].centre for space in rig.view().routes["x3-y3"]]
    headings = [(x2 - x1, y2 - y1) for (x1, y1), (x2, y2) in pairwise(points)]
    assert sum(one != other for one, other in pairwise(headings)) == 1
    assert len(rig.view().routes["hall"]) - 1 == 4


def test_each_far_room_has_a_stop_that_leads_towards_it():
    view = Rig(2, plan="S....H1.....K2").roll(2).view()
    assert "hall" in view.routes
    assert view.towards == {"study": "x4-y0", "kitchen": "x8-y0"}


def test_p6_a_door_takes_one_pip_and_ends_the_move():
    assert "hall" not in stops(Rig(2, plan="1.H.....2").roll(2))
    for roll in 3, 6:
        assert Rig(2, plan="1.H.....2").roll(roll).view().routes["hall"] == ("x0-y0", "x1-y0", "x2-y0", "hall")


def test_p6_no_route_passes_through_a_room():
    assert stops(Rig(2, plan="1H#H...2").roll(4)) == {"hall"}


def test_p6_a_room_holds_any_number_of_tokens():
    rig = Rig(3, plan="1H23").place(1, "hall").place(2, "hall").roll(2).act(Walk("hall"))
    assert rig.state.positions == ("hall",) * 3


def test_p6_nobody_re_enters_the_room_just_left():
    rig = Rig(2, plan="1..HH...2").place(0, "hall").roll(3)
    assert stops(rig) == {"x1-y0", "x2-y0", "x5-y0", "x6-y0"}


def test_a_blocked_door_keeps_tokens_out_and_in():
    assert "study" not in stops(Rig(2).place(0, "x7-y4").place(1, "x6-y4").roll(6))
    shut_in = Rig(2).place(0, "study").place(1, "x6-y4")
    assert TakePassage() in shut_in.legal()
    assert shut_in.roll(6).happened(ev.BoxedIn)
    assert shut_in.state.turn == 1


@pytest.mark.parametrize(
    ("room", "far"),
    [("study", "kitchen"), ("kitchen", "study"), ("lounge", "conservatory"), ("conservatory", "lounge")],
)
def test_p7_a_passage_instead_of_rolling_enters_the_far_room(room, far):
    rig = Rig().place(0, room)
    assert (rig.legal(), rig.view().passage) == ([Roll(), TakePassage()], far)
    rig.act(TakePassage())
    assert (rig.state.positions[0], rig.legal()) == (far, [Draw(), EndTurn()])


def test_p7_no_passage_from_other_rooms_or_after_rolling():
    assert Rig().place(0, "hall").legal() == [Roll()]
    rolled = Rig().place(0, "study").roll(1)
    assert rolled.view().passage is None
    with pytest.raises(IllegalAction):
        rolled.act(TakePassage())
