"""Opens the window, and feeds the program its input and its time."""

import pygame

from game.app import App
from game.core.faults import BadInput
from game.match.match import Match
from game.storage.paths import ASSETS
from game.ui.audio import Audio
from game.ui.window import Window

FRAMES_A_SECOND = 60
_LONGEST_STEP = 0.1
"""After a stall, animation goes on from where it was and does not jump."""


def run(match: Match | None = None) -> int:
    """Opens the window on the title screen, or on `match`."""
    app = App(Audio(ASSETS))
    settings = app.settings
    try:
        window = Window(
            "Footprint Manor", ASSETS / "icons/app.svg", settings.window_size, settings.full_screen, high_dpi=True
        )
    except pygame.error as error:
        raise BadInput.one("", f"cannot open a window ({error}). Start the game from a desktop.") from None
    if match:
        app.play(match)
    else:
        app.show_title()
    app.frame(window.surface, (), 0)
    window.flip()
    app.audio.switch_on()

    clock = pygame.Clock()
    while app.running:
        seconds = min(clock.tick(FRAMES_A_SECOND) / 1000, _LONGEST_STEP)
        events = window.events()
        for event in events:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                app.quit()
            elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
                settings.full_screen = not settings.full_screen
        if app.frame(window.surface, events, seconds):
            window.flip()
        window.set_full_screen(settings.full_screen)
    if not settings.full_screen:
        settings.window_size = window.size
    app.settings_changed()
    window.close()
    return 0
