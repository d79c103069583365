"""Works the program as a person does: by posting mouse and key events, and letting time pass."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import wait
from itertools import product
from typing import ClassVar
from weakref import WeakSet

import pygame

from game.app import App
from game.match.match import Match
from game.program import Program
from game.scenes.dialogs.wait import WaitScene
from game.scenes.front.safety_net import SafetyNet
from game.storage.paths import ASSETS
from game.storage.settings import Speed
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.easel import Easel
from game.ui.scene import Scene
from game.ui.targets import Target
from tools.tour.referee import Referee
from tools.tour.sketch import BlankImages, Sketch

_BETWEEN_CLICKS = 0.6
"""Longer than a double click."""
_MOST_FRAMES = 5000


class Loudspeaker(Audio):
    """Lists what would have been heard."""

    def __init__(self) -> None:
        super().__init__(ASSETS)
        self.heard: list[str] = []

    def switch_on(self) -> None:
        pass

    def play(self, effect: str) -> None:
        self.heard.append(f"sounds/{effect}.ogg")

    def speak(self, clip: str, *, recurring: bool = False) -> None:
        self.heard.append(clip)

    def play_theme(self, theme: str) -> None:
        self.heard += [f"music/{theme}.ogg"] if theme else []


class SeededApp(App):
    seed = 0

    def fresh_seed(self) -> int:
        self.seed += 1
        return self.seed


class _NoNet(SafetyNet):
    def catch(self, error: Exception) -> None:
        raise error


class Driver:
    every: ClassVar[WeakSet["Driver"]] = WeakSet()
    patient = True
    """Whether each frame waits for the program's other threads, which makes a run the same every time."""
    patience: float = 60
    preload = False
    referee: Referee | None = None
    easel: Callable[[], Easel] = Easel

    def __init__(
        self,
        size: tuple[int, int] = (1024, 640),
        *,
        seed: int = 0,
        speed: Speed = "instant",
        frame_seconds: float = 0.1,
        coaching: bool = False,
        painted: bool = True,
        audio: Audio | None = None,
    ) -> None:
        """Unless `painted`, screens are laid out but `window` stays blank, which is many times quicker."""
        pygame.display.init()
        if not pygame.display.get_surface():
            pygame.display.set_mode((1, 1))
        pygame.event.clear()
        self.audio = Loudspeaker()
        self.app = SeededApp(audio or self.audio)
        self.app.phones.listen = "127.0.0.1:0"
        if not painted:
            display = self.app.display
            display.canvas_type, display.images, display.secret_images = Sketch, BlankImages(), BlankImages()
        self.app.seed, self.app.settings.speed = seed, speed
        self.app.settings.coaching = coaching
        self.app.settings_changed()
        self.window = pygame.Surface(size)
        self.frame_seconds = frame_seconds
        self.on_frame: Callable[[], object] | None = None
        self.wiring = Program(self.app, preload=self.preload, net=_NoNet, easel=type(self).easel)
        self.every.add(self)
        self.wiring.show_first_frame(self.window)
        self.settle()

    @property
    def scene(self) -> Scene:
        return self.app.stage.top

    @property
    def match(self) -> Match:
        assert self.app.match
        return self.app.match

    @property
    def canvas(self) -> Canvas:
        assert self.app.display.canvas
        return self.app.display.canvas

    @property
    def words(self) -> list[str]:
        """The text of the top scene."""
        return [writing.text for writing in self.canvas.writings]

    def clickable(self, prefix: str = "") -> list[str]:
        return [target.id for target in self.canvas.targets if target.on_click and target.id.startswith(prefix)]

    def frame(self, seconds: float | None = None) -> list[pygame.Rect]:
        events = [event for event in pygame.event.get() if getattr(event, "posted", False)]
        if self.patient:
            self.app.display.patience = self.patience
        repainted = self._frame(events, self.frame_seconds if seconds is None else seconds)
        if self.patient:
            repainted += self._wait_for_threads()
        if self.on_frame:
            self.on_frame()
        return repainted

    def _frame(self, events: Sequence[pygame.Event], seconds: float) -> list[pygame.Rect]:
        repainted = self.wiring.frame(self.window, events, seconds)
        if self.referee:
            self.referee.judge(self.window, repainted=bool(repainted))
        return repainted

    def _wait_for_threads(self) -> list[pygame.Rect]:
        repainted = []
        while isinstance(self.scene, WaitScene):
            time.sleep(0.001)
            repainted += self._frame((), 0)
        wait(self.app.display.wanted_ahead)
        self.app.keeper.finish()
        return repainted

    def settle(self) -> None:
        """Waits until the game is waiting for us."""
        for _ in range(_MOST_FRAMES):
            self.frame(max(self.frame_seconds, self.app.stage.lingering))
            if not (self.app.stage.animating or self.app.display.is_waiting):
                self.frame(_BETWEEN_CLICKS)
                return
        raise TimeoutError(f"{type(self.scene).__name__} never came to rest")

    def post(self, kind: int, **details: object) -> None:
        pygame.event.post(pygame.Event(kind, {"posted": True, **details}))

    def spot(self, id: str) -> tuple[int, int]:
        """A pixel at which the pointer is on that target and no other."""
        targets, scale = self.canvas.targets, self.canvas.scale
        wanted = next((target for target in targets if target.id == id), None)
        if wanted is None:
            raise LookupError(f"no '{id}' in {type(self.scene).__name__}, only {[each.id for each in targets]}")
        shares = 0.5, 0.7, 0.3, 0.85, 0.15, 0.95, 0.05
        for across, down in product(shares, shares):
            x, y = (round(part * scale) for part in wanted.area.at(across, down))
            if _topmost(targets, (x / scale, y / scale)) is wanted:
                return x, y
        raise LookupError(f"'{id}' is covered by other targets")

    def point_at(self, id: str) -> None:
        self.post(pygame.MOUSEMOTION, pos=self.spot(id))
        self.frame()

    def press(self, pixel: tuple[int, int]) -> None:
        """One click, with no time passing after it."""
        self.post(pygame.MOUSEMOTION, pos=pixel)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=pygame.BUTTON_LEFT)
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=pygame.BUTTON_LEFT)

    def click(self, *ids: str) -> None:
        for id in ids:
            if id not in self.clickable():
                raise LookupError(f"cannot click '{id}' in {type(self.scene).__name__}, only {self.clickable()}")
            self.press(self.spot(id))
            self.settle()

    def hold(self, id: str) -> None:
        pixel = self.spot(id)
        self.post(pygame.MOUSEMOTION, pos=pixel)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=pygame.BUTTON_LEFT)
        self.settle()

    def let_go(self) -> None:
        pixel = tuple(round(part * self.canvas.scale) for part in self.app.display.inputs.attention.pointer)
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=pygame.BUTTON_LEFT)
        self.settle()

    def key(self, key: int, mod: int = 0) -> None:
        self.post(pygame.KEYDOWN, key=key, mod=mod)
        self.post(pygame.KEYUP, key=key, mod=mod)
        self.settle()

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)
        self.settle()

    def resize(self, size: tuple[int, int]) -> None:
        self.window = pygame.Surface(size)
        self.settle()
        self.settle()

    def rest_pointer(self) -> None:
        """Takes the pointer out of the window."""
        self.post(pygame.WINDOWLEAVE)
        self.frame()

    def open(self, match: Match) -> None:
        self.app.play(match)
        self.settle()


def _topmost(targets: Sequence[Target], point: tuple[float, float]) -> Target | None:
    return next((target for target in reversed(targets) if target.is_under(point)), None)
