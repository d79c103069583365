"""Every screen of every tour, with the longest names, at each size of window and of text."""

from importlib import import_module
from itertools import cycle

import pytest
from msgspec.structs import replace

from game.scenes.dialogs.notice import Notice
from game.scenes.setup.roster import LONGEST_NAME
from game.storage.settings import Setup
from game.ui.area import Area
from game.ui.scene import Scene
from game.ui.theme import BODY, BRASS, PAPER
from tests.access.measuring import Inspector
from tools.screenshots import TOURS
from tools.tour.driver import Driver

pytestmark = pytest.mark.access

NAMES = "Wolfeschlegelsteinhausen", "Максимилиана-Шереметьева", "Maria Wilhelmina Mowbray"
SMALLEST_TARGET, SMALLEST_FOR_A_CHILD = 44, 64


@pytest.fixture(scope="module")
def inspector():
    # A number may take the place of a name's last letters.
    return Inspector(long_names=[name[:-4] for name in NAMES])


def give_long_names(driver):
    begin = driver.app.begin

    def begin_renamed(game, setup, *rest):
        names = (name[: LONGEST_NAME - len(str(n))] + str(n) for n, name in zip(range(99), cycle(NAMES)))
        seats = tuple(seat if len(seat.members) > 1 else rename(seat, next(names)) for seat in setup.seats)
        begin(game, replace(setup, seats=seats), *rest)

    def rename(seat, name):
        return replace(seat, name=name, members=(name,) * len(seat.members))

    driver.app.begin = begin_renamed


def smallest_target(driver, screen):
    game = driver.app.match.kit.id if driver.app.match else getattr(driver.scene, "game", screen.split("-")[0])
    if game == "cake":
        return lambda id: SMALLEST_FOR_A_CHILD
    # A room can be clicked in place of a square.
    return lambda id: 0 if game in ("pie", "manor") and id.startswith("space:") else SMALLEST_TARGET


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_meets_the_figures(tour, inspector):
    driver = Driver(painted=False)
    give_long_names(driver)
    faults = {}
    for screen in import_module(f"tools.tour.{tour}").tour(driver):
        if screen not in faults:
            faults[screen] = inspector.faults(driver, smallest_target(driver, screen))
    assert len(faults) >= 4
    report = [f"{screen}: {fault}" for screen, found in faults.items() for fault in found]
    assert not report, "\n".join(report)


@pytest.mark.parametrize("game", ["cake", "pie"])
def test_a_full_set_up_holds_the_longest_names(game, inspector):
    driver = Driver(painted=False)
    driver.click(f"game:{game}", *["add"] * 4)
    for index, name in zip(range(6), cycle(NAMES)):
        driver.click(f"name-{index}")
        driver.type(name)
    assert [len(player.name.text) for player in driver.scene.roster.players] == [LONGEST_NAME] * 6
    assert inspector.faults(driver, smallest_target(driver, "setup")) == []


@pytest.mark.parametrize("last", ["together-hard", "family"])
def test_the_fullest_list_of_presets_suits_a_child(last, inspector):
    driver = Driver(painted=False)
    driver.app.settings.setups["cake"] = Setup((), last)
    driver.click("game:cake")
    assert inspector.faults(driver, smallest_target(driver, "setup")) == []


class Shoddy(Scene):
    def draw(self, canvas):
        canvas.fill(canvas.bounds, PAPER)
        canvas.text("Far too much to say in so little room", Area(0, 0, 90, 30), BODY)
        canvas.text("One", Area(0, 100, 200, 60), BODY)
        canvas.text("Two", Area(0, 110, 200, 60), BODY)
        canvas.text("Pale", Area(0, 300, 200, 60), BODY.in_colour(BRASS))
        canvas.text("Gone", Area(-150, 400, 200, 60), BODY)
        canvas.text("Boxed in", Area(0, 500, 200, 22), BODY)
        canvas.text("Barely grows", Area(0, 550, 300, 26), BODY.at_size(24))
        canvas.target("speck", Area(600, 600, 30, 30), self.close)


def test_the_inspector_finds_each_kind_of_fault_and_no_other(inspector):
    driver = Driver(painted=False)
    driver.app.stage.push(Shoddy())
    faults = inspector.faults(driver, lambda id: 44)
    kinds = {fault.replace(":", ",").split(",")[0] for fault in faults}
    assert kinds == {
        "cut off",
        "overlap",
        "faint text",
        "off the screen",
        "small target",
        "faint control",
        "stays small",
    }
    assert "stays small, 22 then 22 px: 'Boxed in' (1920x1080, text 150%)" in faults
    assert "stays small, 24 then 26 px: 'Barely grows' (1920x1080, text 150%)" in faults
    driver.app.show_title()
    driver.app.stage.push(Notice("All is well", "Nothing is amiss."))
    assert inspector.faults(driver, lambda id: 44) == []
