"""Draws the stage into a window: only when something may have changed, and only a frame that is complete."""

import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from pathlib import Path
from typing import Any

import pygame
from pygame import Rect, Surface

from game.ui.afterimage import Afterimage
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.cache import SurfaceCache
from game.ui.canvas import Canvas
from game.ui.compositor import Compositor
from game.ui.controls import focus_ring, tooltip
from game.ui.easel import Easel
from game.ui.images import Images
from game.ui.inputs import Inputs, presses
from game.ui.stage import Stage
from game.ui.stills import Recent
from game.ui.theme import NIGHT
from game.words import language_in_use

_WINDOWS_OF_PICTURES, _WINDOWS_OF_SECRETS, _WINDOWS_OF_POSES = 5, 1, 1
"""How many windows' worth of pixels each cache holds."""
_FEWEST_PIXELS = 1_500_000
_RESIZE_REST = 0.15
"""Seconds that the size must hold still before the screen is drawn for it."""
_OUT_OF_STEP = 0.05
"""Seconds by which a voice may run ahead of its pictures. Stopping it for less would be a stutter."""
_LARGE_TARGET = 300


class Display:
    def __init__(self, stage: Stage, audio: Audio, assets: Path) -> None:
        self.stage, self.inputs, self._audio = stage, Inputs(stage, audio), audio
        self.images = Images(assets, SurfaceCache())
        self.secret_images = Images(assets, SurfaceCache(lender=self.images.cache))
        """Kept apart, and forgotten with the secret, so that they never decide what another screen waits for."""
        self.images.poses, self.secret_images.poses = SurfaceCache(), SurfaceCache()
        self.text_scale = 1.0
        self.patience = 0.012
        """Seconds for which a frame waits for its pictures, before the window is seen to again."""
        self.canvas_type = Canvas
        self.canvas: Canvas | None = None
        """The latest frame, which is on show unless `is_waiting`."""
        self._compositor = Compositor()
        self._on_show: Afterimage | None = None
        self._last_public: Afterimage | None = None
        self._size = (0, 0)
        self._stale, self._targets_are_old, self._just_shown = True, False, False
        self._repeats, self._repeats_made_for = Recent(), object()
        self._scene_drawn = self._scene_shown = self._resets = -1
        self._resized_at = -_RESIZE_REST
        self._waiting_since: float | None = None
        self.wanted_ahead: list[Future[Any]] = []
        """What is being got ready for a screen that is likely to come."""

    def use_easels(self, easel: Callable[[], Easel]) -> None:
        self.images.easel, self.secret_images.easel = easel(), easel()

    def close(self) -> None:
        for easel in filter(None, (self.images.easel, self.secret_images.easel)):
            easel.close()

    @property
    def is_waiting(self) -> bool:
        """Whether the last frame stays up because the next is not ready. Time stands still for the scenes meanwhile."""
        return self._waiting_since is not None

    def frame(self, window: Surface, events: Iterable[pygame.Event], seconds: float) -> list[Rect]:
        """Handles input, lets time pass, and returns the parts of `window` that it repainted."""
        self.inputs.pass_time(seconds)
        for event in events:
            self._handle(event)
        if not self.is_waiting:
            self._stale |= self.stage.advance(seconds)
        if self.stage.changes != self._scene_drawn:
            self._change_scene()
        if window.size != self._size:
            self._resize(window.size)
        if not (self._stale or self.is_waiting):
            self._draw_ahead()
            return []
        dragged = self.inputs.now < self._resized_at + _RESIZE_REST
        canvas = None if dragged else self._complete_frame()
        return self._present(window, canvas) if canvas else self._hold(window, dragged)

    def target_at(self, pixel: tuple[int, int]) -> str:
        """Its id, or empty."""
        if self.canvas is None:
            return ""
        point = pixel[0] / self.canvas.scale, pixel[1] / self.canvas.scale
        return next((each.id for each in reversed(self.canvas.targets) if each.is_under(point)), "")

    def refresh(self) -> None:
        """After a change that came by no event. The scenes catch up before the next click can meet them."""
        self.stage.advance(0)
        self._stale = self._targets_are_old = True

    def press(self, id: str) -> None:
        """A target of the latest frame, as if it had been clicked."""
        for target in self.canvas.targets if self.canvas else ():
            if target.id == id and target.on_click:
                target.on_click()

    def draw_scenes(self, canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, NIGHT)
        self.stage.draw(canvas)

    def draw_attention(self, canvas: Canvas) -> None:
        attention = self.inputs.attention
        if target := self.inputs.current:
            if attention.focused:
                focus_ring(canvas, target.area)
            if target.tip and self.inputs.wants_tip:
                follow = target.area.h > _LARGE_TARGET and not attention.focused
                canvas.live = False
                tooltip(canvas, target.tip, Area.around(attention.pointer, 40) if follow else target.area)

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._compositor.forget()
            if self._on_show:
                self._on_show.forget()
        if self.is_waiting and self.stage.changes != self._scene_shown and presses(event):
            return  # It would press something that nobody has seen.
        if self._targets_are_old and event.type != pygame.KEYUP:
            self._compose()  # An event must meet the targets that the one before it left behind.
        self.inputs.handle(event)
        self._stale = True
        if event.type in (pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.WINDOWFOCUSLOST) and self.canvas:
            self.stage.advance(0)
            self._targets_are_old = True

    def _change_scene(self) -> None:
        self._scene_drawn, self._stale, self._resized_at = self.stage.changes, True, -_RESIZE_REST
        self._compositor.forget()
        if not self.stage.shows_secret:
            self.secret_images.forget()
            if self._on_show is not self._last_public and self._last_public:
                # A secret goes at once, even if what follows it is not ready.
                self._on_show = self._last_public
                self._on_show.forget()
        if self._resets != self.stage.resets:
            self._resets = self.stage.resets
            if self.images.files.notice_edits() | self.secret_images.files.notice_edits():
                self.images.forget()

    def _resize(self, size: tuple[int, int]) -> None:
        self._size, self._stale = size, True
        self._compositor.forget()
        window = 4 * max(_FEWEST_PIXELS, size[0] * size[1])
        self.images.cache.budget = round(_WINDOWS_OF_PICTURES * window)
        self.secret_images.cache.budget = round(_WINDOWS_OF_SECRETS * window)
        self.images.poses.budget = self.secret_images.poses.budget = round(_WINDOWS_OF_POSES * window)
        if self._on_show:
            self._resized_at = self.inputs.now

    def _complete_frame(self) -> Canvas | None:
        deadline = time.monotonic() + self.patience
        canvas = self._compose() if self._stale or not self.canvas else self.canvas
        self._stale = False
        while canvas.images.missing:
            if wait(canvas.images.missing, max(0, deadline - time.monotonic())).not_done:
                return None
            canvas = self._compose()
        return canvas

    def _present(self, window: Surface, canvas: Canvas) -> list[Rect]:
        self._stale, self._waiting_since, self._scene_shown = canvas.wants_another_frame, None, self.stage.changes
        self._audio.hold_voice(False)
        self._on_show, self._just_shown = Afterimage(canvas), True
        if not self.stage.shows_secret:
            self._last_public = self._on_show
        canvas.images.cache.trim()
        canvas.images.poses.trim()
        return self._compositor.present(window, canvas.strokes)

    def _hold(self, window: Surface, dragged: bool) -> list[Rect]:
        if self._waiting_since is None or dragged:
            self._waiting_since = self.inputs.now
        waited = self.inputs.now - self._waiting_since
        self._audio.hold_voice(self.stage.top.lip_synced and (dragged or waited >= _OUT_OF_STEP))
        if repainted := self._on_show.show(window, waited) if self._on_show else []:
            self._compositor.forget()
        return repainted

    def _draw_ahead(self) -> None:
        """Spends a tick with nothing to show on what is likely to be shown soon, until that is complete."""
        if not self.canvas or self.stage.shows_secret:
            return
        if self._just_shown:
            self._just_shown = False
            self.stage.top.draw_next(self.canvas.unseen())
        coming = self.stage.coming
        if coming and all(each.done() for each in self.wanted_ahead):
            self.images.begin_frame()
            coming[0](unseen := self.canvas.unseen())
            self.wanted_ahead = unseen.images.missing
            if not self.wanted_ahead:
                coming.popleft()

    def _compose(self) -> Canvas:
        self._targets_are_old = False
        canvas = self._draw_stage()
        if self.inputs.take_targets(canvas):
            canvas = self._draw_stage()
        self.draw_attention(canvas)
        self.canvas = canvas
        return canvas

    def _draw_stage(self) -> Canvas:
        images = self.secret_images if self.stage.shows_secret else self.images
        images.begin_frame()
        canvas = self.canvas_type(self._size, images, self.inputs.attention, self.text_scale)
        setting = self.stage.changes, self._size, self.text_scale, language_in_use()
        if setting != self._repeats_made_for:
            self._repeats, self._repeats_made_for = Recent(), setting
        canvas.repeats = self._repeats
        self.draw_scenes(canvas)
        return canvas
