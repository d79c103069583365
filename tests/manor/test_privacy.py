import pytest
from msgspec.structs import replace

from game.rules.manor.actions import Accuse, Answer, EndTurn, Show, Suggest
from game.scenes.manor.board import ManorBoardScene
from game.scenes.manor.form import SuggestScene
from tests.manor.rigging import DEAL, HANDS
from tests.support.privacy import first_difference, plant_on_the_easel_path, public_record, twin
from tests.support.screens import new_match
from tools.tour.manor import step

pytestmark = pytest.mark.privacy

OTHER = replace(
    DEAL,
    envelope=Answer("peacock", "pipe", "kitchen"),
    hands=(
        HANDS[0],
        ("mustard", "green", "rope", "dining-room", "library", "ballroom"),
        ("white", "plum", "revolver", "wrench", "conservatory", "billiard-room"),
    ),
)
MOVES = (
    Suggest(Answer("white", "rope", "hall")),
    EndTurn(),
    Suggest(Answer("green", "revolver", "conservatory")),
    EndTurn(),
    Accuse(Answer("scarlet", "knife", "study")),
)
"""Who passes and who shows is the same in both deals. The cards shown, and the number that match, are not."""


def records(moves=MOVES, **options):
    def play(driver):
        def choose(match):
            made = sum(not isinstance(move.action, Show) for move in match.record.moves)
            return match.legal(match.actor)[0] if match.state.phase == "show" else moves[made]

        def is_done():
            made = sum(not isinstance(move.action, Show) for move in driver.match.record.moves)
            return made == len(moves) and isinstance(driver.scene, SuggestScene)

        driver.click("skip")
        while not is_done():
            step(driver, choose)
        driver.click("cancel", "notebook", "open", "hint", "hint-done", "done", "history", "done")

    match = new_match("manor", 3, preset="parlour", **options)
    return [public_record(twin(match, deal), play) for deal in (DEAL, OTHER)]


@pytest.mark.parametrize(("show_for_me", "stays"), [(True, 8), (False, 10)])
def test_suggesting_showing_and_accusing_wrongly_look_and_sound_the_same_whatever_the_cards(show_for_me, stays):
    one, other = records(show_for_me=show_for_me)
    assert first_difference(one, other) is None
    assert one.count(("secret",)) == stays and ("sound", "sounds/wrong.ogg") in one


def test_the_corner_cards_do_not_show():
    match = new_match("manor", 2, preset="brisk")
    deal, rehearsal = match.record.deal, twin(match, match.record.deal)
    while not any(rehearsal.state.looked.values()):
        action = rehearsal.computer_choice(seat := rehearsal.actor)
        rehearsal.act(seat, EndTurn() if isinstance(action, Suggest) else action)
    moves, (first, *rest) = rehearsal.record.moves, deal.corners.values()

    def play(driver):
        driver.click("skip")
        while driver.match.moves_made < len(moves) or not isinstance(driver.scene, SuggestScene):
            step(driver, lambda match: moves[match.moves_made].action)

    turned = replace(deal, corners=dict(zip(deal.corners, (*rest, first), strict=True)))
    assert first_difference(*(public_record(twin(match, each), play) for each in (deal, turned))) is None


def test_a_planted_leak_is_caught(monkeypatch):
    plant_on_the_easel_path(monkeypatch, ManorBoardScene, lambda match: str(match.state.deal.envelope))
    assert first_difference(*records(moves=()))[1][0] == "frame"
