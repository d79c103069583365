"""A slow disk holds up neither the window nor more than one move."""

from threading import Event, Timer

import pytest

from game.games import kit_for
from game.storage import autosave
from game.storage.settings import load_settings
from tests.support.screens import new_match
from tools.tour.driver import Driver


@pytest.fixture
def stuck(monkeypatch):
    """A game whose disk has stopped, until `stuck.disk` is set."""
    driver, write = Driver(painted=False), autosave.write_through
    driver.open(new_match("pie"))
    driver.click("skip")
    driver.patient, driver.disk, driver.written = False, Event(), []

    def slowly(path, data):
        assert driver.disk.wait(20)
        write(path, data)
        driver.written.append(data)

    monkeypatch.setattr(autosave, "write_through", slowly)
    yield driver
    driver.disk.set()
    driver.app.scribe.finish()


def test_a_move_is_shown_while_it_is_being_saved_but_the_next_waits(stuck):
    stuck.click("roll")
    assert (stuck.match.moves_made, stuck.written) == (1, [])
    Timer(0.2, stuck.disk.set).start()
    stuck.click(stuck.clickable("space:")[0])
    assert stuck.written


def test_continuing_from_the_title_screen_has_the_last_move(stuck):
    stuck.click("roll")
    Timer(0.2, stuck.disk.set).start()
    stuck.app.show_title()
    stuck.settle()
    stuck.patient = True
    stuck.click("continue")
    assert stuck.match.moves_made == 1


def test_pencil_marks_and_settings_wait_for_nothing_and_only_the_last_of_each_is_written(stuck):
    stuck.click("roll")
    for key in "abc":
        stuck.match.mark(0, key, "tick")
    stuck.app.settings.full_screen = True
    stuck.app.settings_changed()
    assert stuck.written == []
    stuck.disk.set()
    (save,) = stuck.app.saved_games()
    assert len(stuck.written) == 2
    assert autosave.resume(save, kit_for).match.marks(0) == dict.fromkeys("abc", "tick")
    assert load_settings().full_screen
