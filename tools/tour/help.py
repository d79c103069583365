"""The guides, and the first games with their coach."""

from collections.abc import Iterator

from game.scenes.table.scene import TableScene
from game.scenes.table.screens import screens_of
from tools.tour import cake, manor, pie
from tools.tour.driver import Driver
from tools.tour.playing import Step, Tour, like_the_computer, play

_GUIDES = (
    ("cake", "classic"),
    ("cake", "family"),
    ("cake", "riddles"),
    ("cake", "together-hard"),
    ("pie", "caper"),
    ("pie", "quick"),
    ("disguise", "party"),
    ("manor", "brisk"),
    ("manor", "parlour"),
)
_STEPS_COACHED = 90


def tour(driver: Driver) -> Tour:
    for game, preset in _GUIDES:
        rules = driver.app.rules(game)
        driver.app.stage.push(guide := screens_of(game).guide(driver.audio, rules, rules.presets[preset].options))
        driver.settle()
        for page in range(len(guide.pages)):
            yield f"{game}-{preset}-{page + 1}"
            driver.click("next" if "next" in driver.clickable() else "done")

    driver.click("settings", "coaching:True", "hold_to_peek:True", "done", "game:cake", "start")
    while "open" not in driver.clickable():
        cake.step(driver, like_the_computer)
    yield "curtain-hold"
    driver.hold("open")
    yield "held"
    driver.let_go()
    yield "curtain-let-go"
    driver.click("menu", "title", "settings", "hold_to_peek:False", "tips-again", "done")
    for game, step in ("cake", cake.step), ("pie", pie.step), ("manor", manor.step):
        driver.click(f"game:{game}", "start")
        yield from (f"{game}-tip-{tip}" for tip in coached(driver, step))
        driver.app.show_title()
        driver.settle()


def coached(driver: Driver, step: Step) -> Iterator[str]:
    """Plays the opening of a game, yielding each tip on show before a step."""
    for _ in zip(range(_STEPS_COACHED), play(driver, step), strict=False):
        if isinstance(scene := driver.scene, TableScene) and scene.coach.showing:
            yield scene.coach.showing.id
