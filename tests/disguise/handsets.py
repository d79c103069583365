"""For tests on phones."""

from game.scenes.disguise.ending.finale import ResultScene
from game.scenes.table.curtain import Curtain
from tests.support.phones import room_for
from tools.tour.disguise_phones import step


def seated(match, *names):
    """Those people on socket phones, or else everyone."""
    room = room_for(match)
    return room, {name: room.join(name) for name in names or [each.name for each in match.view(None).people]}


def secrets_shown(driver):
    """Fills with every curtain and secret that the table puts up from now on."""
    shown, push = [], driver.app.stage.push

    def watched(scene):
        shown.extend([scene] * (scene.secret or isinstance(scene, Curtain)))
        push(scene)

    driver.app.stage.push = watched
    return shown


def play_out(driver, phones, choose):
    """Yields before each step."""
    for _ in range(500):
        if isinstance(driver.scene, ResultScene):
            return
        yield
        step(driver, phones, choose)
    raise TimeoutError("the game did not end")
