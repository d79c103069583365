"""The keyboard alone, and no loudspeaker."""

import logging
from functools import partial

import pygame
import pytest

from game.rules.pie.actions import Accuse, Walk
from game.storage.paths import ASSETS
from game.ui.audio import Audio
from game.ui.theme import BRASS
from tests.support.screens import new_match
from tools.desktop.waiting import wait_for
from tools.tour import cake, disguise, manor, pie
from tools.tour.keyboard import Typist, by_keyboard
from tools.tour.playing import like_the_computer, play_out

pytestmark = pytest.mark.access


@pytest.fixture
def no_device(monkeypatch, caplog):
    """The real `Audio`, after it has looked for a device and found none."""
    was_open = pygame.mixer.get_init()
    pygame.mixer.quit()
    with monkeypatch.context() as patch, caplog.at_level(logging.INFO):
        patch.setenv("SDL_AUDIODRIVER", "none-such")
        audio = Audio(ASSETS)
        audio.switch_on()
        wait_for("the search for a device to end", lambda: "no sound" in caplog.text)
    monkeypatch.setattr(audio, "switch_on", lambda: None)
    yield audio
    assert not pygame.mixer.get_init()
    if was_open:
        pygame.mixer.init(*was_open)


def in_a_hurry(match):
    """Plays The Pie Caper well for a few turns each, and then as one who has peeked in the pouch."""
    view = match.view(None)
    if match.moves_made > 40 and view.phase == "walk":
        goal = match.edition.rules.accusation_room.id
        return Walk(goal if goal in view.routes else view.towards.get(goal, next(iter(view.routes))))
    winning = Accuse(match.state.pouch)
    return winning if winning in match.legal(match.actor) else like_the_computer(match)


@pytest.mark.parametrize(
    ("way_in", "step", "choose"),
    [
        (("game:cake", "start"), cake.step, like_the_computer),
        (("game:pie", "more-choices", "option:forfeits", "start"), pie.step, in_a_hurry),
        (("game:disguise", "case:blue-2", "start"), disguise.step, partial(disguise.in_a_hurry, turns=4)),
        (("game:manor", "preset:parlour", "start"), manor.step, like_the_computer),
    ],
    ids=["cake", "pie", "disguise", "manor"],
)
def test_a_game_is_played_to_its_end_by_keyboard_with_no_sound_device(way_in, step, choose, no_device):
    typist = Typist(painted=False, audio=no_device, coaching=True)
    typist.click(*way_in)
    screens = play_out(typist, by_keyboard(step), choose)
    assert typist.match.outcome.winners
    assert "curtain" in screens


def test_the_focus_shows_and_the_arrows_move_it():
    typist = Typist()
    typist.tab_to("game:cake")
    typist.key(pygame.K_RIGHT)
    assert typist.focus == "game:pie"
    area = next(target.area for target in typist.canvas.targets if target.id == "game:pie")
    on_the_ring = [round(part * typist.canvas.scale) for part in (area.centre[0], area.bottom + 4)]
    assert typist.window.get_at(on_the_ring) == pygame.Color(BRASS)


def test_enter_presses_the_focused_button_even_while_a_name_is_being_typed():
    typist = Typist(painted=False)
    typist.click("game:cake", "add")
    assert typist.focus == "name-2"
    typist.type("Ann")
    typist.click("start")
    assert typist.match.lineup.names[2] == "Ann"


def test_the_first_tab_lands_on_something_that_can_be_pressed():
    typist = Typist(painted=False)
    typist.open(new_match("cake"))
    typist.click("roll")
    typist.key(pygame.K_TAB)
    assert typist.focus in typist.clickable("piece:")
