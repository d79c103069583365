"""What playing any of the games by mouse has in common."""

from collections.abc import Callable, Iterator
from typing import Any

from game.match.match import Match
from game.scenes.table.finale import FinaleScene
from tools.tour.driver import Driver

Choose = Callable[[Match], Any]
"""Decides a person's next action. The driver must then find the clicks for it."""
Step = Callable[[Driver, Choose], None]
"""Makes the next click or two of a game."""
Tour = Iterator[str]
"""Yields a name each time that a screen worth looking at is on show."""

_MOST_STEPS = 5000


def like_the_computer(match: Match) -> Any:
    assert match.actor is not None
    return match.computer_choice(match.actor)


def stop_target(match: Match, space: str) -> str:
    """What to click in a mansion, to walk there."""
    return f"{'room' if match.edition.board.space[space].kind == 'room' else 'space'}:{space}"


def screen_name(driver: Driver) -> str:
    name = type(driver.scene).__name__.removesuffix("Scene")
    phase = getattr(getattr(driver.scene, "view", None), "phase", "")
    return "".join(f"-{letter.lower()}" if letter.isupper() else letter for letter in name)[1:] + (
        phase and f"-{phase}"
    )


def play(driver: Driver, step: Step, choose: Choose = like_the_computer) -> Tour:
    """Plays to the finale, yielding the name of the screen before each step."""
    for _ in range(_MOST_STEPS):
        yield screen_name(driver)
        if isinstance(driver.scene, FinaleScene):
            return
        step(driver, choose)
    raise TimeoutError("the game did not end")


def play_out(driver: Driver, step: Step, choose: Choose = like_the_computer) -> list[str]:
    return list(play(driver, step, choose))


def fill_form(driver: Driver, parts: tuple[str, ...]) -> None:
    driver.click(*(f"entry:{part}" for part in parts))
