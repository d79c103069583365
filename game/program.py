"""The program with all its threads, short of a window and a clock. The tests and the tools start it here too."""

import time
from collections.abc import Callable, Sequence

import pygame

from game.app import App
from game.built_in import Loader
from game.match.match import Match
from game.scenes.front.safety_net import SafetyNet
from game.storage.paths import cache_folder
from game.storage.scribe import Scribe
from game.ui.easel import Easel
from game.ui.gallery import Gallery


class Program:
    def __init__(
        self,
        app: App,
        match: Match | None = None,
        *,
        preload: bool = True,
        net: type[SafetyNet] = SafetyNet,
        easel: Callable[[], Easel] = Easel,
    ) -> None:
        """Opens on the title screen, or on `match`. With `preload`, the games are loaded while the title waits."""
        self.app, self._net = app, net(app, app.frame)
        app.loader, app.scribe = Loader(unasked=preload and match is None), Scribe()
        app.display.use_easels(easel)
        app.display.images.gallery = Gallery(cache_folder())
        try:
            if match:
                app.play(match)
            else:
                app.show_title()
        except Exception as error:
            self._net.catch(error)

    def show_first_frame(self, window: pygame.Surface) -> None:
        """There is no last screen to keep up, so this waits for its pictures. Only then is the sound switched on."""
        while not self.frame(window, (), 0):
            pass
        self.app.audio.switch_on()

    def frame(self, window: pygame.Surface, events: Sequence[pygame.Event], seconds: float) -> list[pygame.Rect]:
        """Returns the parts of `window` that it repainted."""
        for event in events:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.app.quit()
            elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
                self.app.settings.full_screen = not self.app.settings.full_screen
            elif event.type in (pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED):
                self.app.audio.on_device_event(event)
        return self._net.frame(window, events, seconds)

    def serve_phones(self, until: float) -> None:
        """Rests until that `perf_counter`, but sends each page as soon as it is built. A tap ends the rest."""
        if not (party := self.app.phones.party):
            return
        if not self.app.display.is_waiting:
            party.press.carry_on()
        while not party.has_messages and (left := until - time.perf_counter()) > 0:
            if party.stirred.wait(left):
                party.stirred.clear()
                try:
                    self.app.phones.send_pages()
                except Exception as error:
                    self._net.catch(error)
        party.press.give_way()

    def close(self) -> None:
        self.app.phones.turn_off()
        self.app.settings_changed()
        self.app.keeper.finish()
        self.app.display.close()
