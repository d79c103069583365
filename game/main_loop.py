"""Opens the window, and feeds the program its input and its time."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.app import App
from game.core.faults import BadInput
from game.match.match import Match
from game.program import Program
from game.storage.error_log import error_report, write_error_log
from game.storage.paths import ASSETS
from game.ui.audio import Audio
from game.ui.housekeeping import settle_in_for_phones, tune_process
from game.ui.window import Window
from game.words import tr

FRAMES_A_SECOND = 60
_LOOKS_A_SECOND_AT_REST = 20
_FRAMES_UNTIL_REST = 60
_LONGEST_STEP = 0.1
"""After a stall, animation goes on from where it was and does not jump."""


def run(match: Match | None = None, phones: str | None = None, announce: Callable[[str], object] = print) -> int:
    """Opens the window on the title screen, or on `match`.

    `phones` turns them on, and is a `Phones.listen`. Then `announce` is given the address to join.
    """
    try:
        _run(match, phones, announce)
    except BadInput:
        raise
    except Exception as error:
        _give_up(error)
        return 1
    return 0


def _give_up(error: Exception) -> None:
    """For an error that leaves the game unable to draw its own apology."""
    logging.getLogger(__name__).error("%s", error_report(error))
    apology = tr("Footprint Manor has to close. Your saved games are safe.")
    log = write_error_log(error)
    with suppress(pygame.error):
        pygame.display.message_box("Footprint Manor", f"{apology}\n{log or ''}", message_type="error")


def _run(match: Match | None, phones: str | None, announce: Callable[[str], object]) -> None:
    app = App(Audio(ASSETS))
    settings = app.settings
    if phones is not None:
        app.phones.listen = phones
        app.phones.turn_on()
    try:
        window = Window(
            "Footprint Manor", ASSETS / "icons/app.svg", settings.window_size, settings.full_screen, high_dpi=True
        )
    except pygame.error as error:
        raise BadInput.one("", f"cannot open a window ({error}). Start the game from a desktop.") from None
    if settings.window_position:
        window.move_to(settings.window_position)
    program = Program(app, match)
    if app.phones.party:
        from game.scenes.phones.lobby import PhonesScene  # Late, as phones are usually off.

        app.stage.push(PhonesScene(app))
        announce(f"http://{app.phones.party.server.addresses[0]}/")
    program.show_first_frame(window.surface)
    window.flip()
    tune_process()

    clock, quiet_frames, began = pygame.Clock(), 0, 0.0
    while app.running:
        rate = FRAMES_A_SECOND if quiet_frames < _FRAMES_UNTIL_REST else _LOOKS_A_SECOND_AT_REST
        if app.phones.party:
            settle_in_for_phones()
            program.serve_phones(until=began + 1 / rate)
        seconds = min(clock.tick(0 if app.phones.party else rate) / 1000, _LONGEST_STEP)
        began = time.perf_counter()
        events = window.events()
        if repainted := program.frame(window.surface, events, seconds):
            window.flip()
        quiet_frames = 0 if repainted or events or app.stage.animating or app.display.is_waiting else quiet_frames + 1
        window.set_full_screen(settings.full_screen)
        window.keep_awake(app.stage.top.keeps_screen_awake or app.phones.are_in_play)
        window.place_input_method(app.display.inputs.field_pixels)
    if not settings.full_screen:
        settings.window_size, settings.window_position = window.size, window.position
    program.close()
    window.close()
