"""One side against par (D21 to D24)."""

import pytest
from msgspec.structs import replace

from game.core.contract import IllegalAction
from game.core.faults import BadInput
from game.match.match import Match
from game.rules.disguise import actions as act
from game.rules.disguise import events as ev
from game.rules.disguise.kit import KIT
from game.rules.disguise.view import Score
from game.scenes.disguise.parlour.solo import SoloScene
from game.storage.stars import STARS, award
from tests.disguise.tables import edition, lineup
from tests.support.contract import check_contract
from tools.tour.disguise import step
from tools.tour.driver import Driver
from tools.tour.playing import like_the_computer, play_out


def begin(case="blue-2", seed=1, *teams):
    return Match.begin(KIT, edition(case, preset="solo"), lineup(*teams or (1,)), seed)


def do(match, *actions):
    for action in actions:
        match.act(0, action)
    return match


@pytest.mark.parametrize("case", ["blue-1", "red-6"])
def test_it_keeps_the_contract(case):
    def redeal(state, seat, random):
        """Shuffles the pile under the cards on offer."""
        return replace(state, pile=(*state.pile[:4], *random.sample(state.pile[4:], len(state.pile[4:]))))

    assert check_contract(KIT, edition(case, preset="solo"), lineup(1), 1, redeal=redeal, wildness=0.05).outcome


def test_d21_a_case_code_deals_the_mystery_that_a_party_gets_but_no_disguise():
    alone, party = begin(seed=7), Match.begin(KIT, edition("blue-2"), lineup(1, 1), 7)
    assert (alone.record.deal.mystery, alone.case) == (party.record.deal.mystery, party.case)
    assert (alone.record.deal.identities, party.record.deal.par) == ({}, None)
    with pytest.raises(BadInput, match="one side"):
        begin("blue-2", 1, 1, 1)


def test_d22_every_move_is_open_between_showings_and_the_cards_on_offer_stay_in_their_places():
    match = do(begin(), act.FinishWatching())
    assert {type(each) for each in match.legal(0)} == {act.PlayOn, act.Take, act.Replay, act.Accuse, act.TakeHint}
    before = match.state.pile
    do(match, act.Take(1))
    assert (match.state.sides[0].hand[-1], match.state.pile[:4]) == (before[1], (before[0], before[4], *before[2:4]))
    while match.state.pile:
        do(match, act.Take(0))
    assert sorted(match.state.sides[0].hand) == list(range(28))
    with pytest.raises(IllegalAction):
        do(match, act.Take(0))


def test_d23_cards_replays_and_hints_cost_points_and_new_scenes_do_not():
    watched = act.FinishWatching()
    match = do(begin(), watched, act.PlayOn(), watched, act.Take(0), act.Replay(1), watched, act.TakeHint())
    score = match.view(None).score
    assert (score.cards, score.replays, score.hints, score.points) == (1, 1, 1, 4)


@pytest.mark.parametrize("case", ["blue-1", "blue-3", "red-6"])
def test_d23_sound_play_makes_par_and_needs_most_of_it(case):
    match = begin(case)
    while not match.outcome:
        do(match, like_the_computer(match))
    (score,) = (each.score for each in match.log if isinstance(each, ev.Scored))
    assert score.par - 5 <= score.points <= score.par


@pytest.mark.parametrize(
    ("points", "help", "stars"),
    [(10, None, 3), (11, "manual", 2), (15, "manual", 2), (16, "manual", 1), (0, "record", 2), (0, "deduce", 1)],
)
def test_d24_stars(points, help, stars):
    assert Score(10, points, 0, 0).stars(help) == stars


def test_each_member_of_a_team_keeps_their_best_and_a_wrong_accusation_wins_nothing():
    driver = Driver(painted=False)
    for right in False, True:
        driver.app.play(begin("blue-2", 1, 2))
        match = do(driver.match, act.FinishWatching())
        do(match, act.Accuse(match.state.mystery.solution) if right else match.legal(0)[-2])
        driver.app.keeper.finish()
        assert match.outcome and bool(STARS.read()) == right
    one, other = match.lineup.seats[0].members
    award(driver.app.people, one, "blue-2", 1)
    assert [driver.app.people.page(STARS, name).best for name in (one, other)] == [{"blue-2": 3}] * 2


def test_from_play_alone_through_a_restart_to_stars_in_the_casebook():
    driver = Driver(painted=False)
    driver.click("alone", "pastime:par", "case:blue-2", "onward", "done", "watch", "skip", "skip-yes")
    driver.click("done", "take:2", "done")
    view = driver.match.view(0)
    driver = Driver(painted=False)
    driver.click("continue")
    assert isinstance(driver.scene, SoloScene) and driver.match.view(0) == view
    assert not {"curtain", "interrogation"} & set(play_out(driver, step))
    stars = driver.match.view(0).score.stars(None)
    driver.click("casebook")
    assert f"Detective: {stars} of 54" in driver.words
    driver.click("back")
    assert f"{stars} stars" in driver.words
    assert driver.app.settings.setups == {}


def test_a_newcomer_gets_the_lesson_and_a_wrong_accusation_ends_with_the_truth():
    def rashly(match):
        wrong = (each for each in match.legal(0) if isinstance(each, act.Accuse))
        return next(wrong, act.FinishWatching())

    driver = Driver(painted=False)
    driver.click("alone", "pastime:par", "onward")
    assert {"lesson", "red-filter", "denouement"} <= {
        name.removesuffix("-watch") for name in play_out(driver, step, rashly)
    }
    assert "Not this time" in driver.words
    driver.click("again")
    assert driver.match.view(0).score.points == 0


def test_set_up_offers_par_to_one_side_only():
    driver = Driver(painted=False)
    driver.click("game:disguise", "case:blue-2")
    assert "preset:solo" not in driver.clickable()
    driver.click("people:1")
    assert (driver.scene.setup().preset, len(driver.scene.setup().seats)) == ("solo", 1)
    driver.click("people:2")
    assert (driver.scene.setup().preset, len(driver.scene.setup().seats)) == ("classic", 2)
    driver.click("sides:1", "preset:solo", "sides:2")
    assert driver.scene.setup().preset == "classic"
    driver.click("sides:1", "preset:solo", "start")
    assert [len(seat.members) for seat in driver.match.lineup.seats] == [2]
