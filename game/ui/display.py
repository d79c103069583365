"""Draws the stage into a window, and only when something may have changed."""

from collections.abc import Hashable, Iterable
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.cache import SurfaceCache
from game.ui.canvas import Canvas
from game.ui.compositor import Compositor
from game.ui.controls import focus_ring, tooltip
from game.ui.images import Images
from game.ui.inputs import Inputs
from game.ui.stage import Stage
from game.ui.stills import Recent, Still
from game.ui.theme import NIGHT
from game.words import language_in_use

_WINDOWS_CACHED = {"public": 1.5, "secret": 0.6, "poses": 0.5}
"""How many windows' worth of pixels each cache holds."""
_SMALL_KEPT = 150
_FEWEST_PIXELS = 1_500_000
_RESIZE_REST = 0.15
"""Seconds that the size must hold still before everything is drawn sharp again."""
_LONGEST_FADE = 0.3
_LARGE_TARGET = 300


class Display:
    def __init__(self, stage: Stage, audio: Audio, assets: Path) -> None:
        self.stage = stage
        self.inputs = Inputs(stage, audio)
        # Secret pictures are kept apart, so that they never decide what a public screen has to wait for.
        public = SurfaceCache(small_kept=_SMALL_KEPT)
        secret = SurfaceCache(small_kept=_SMALL_KEPT, lender=public)
        self._caches = {"public": public, "secret": secret, "poses": SurfaceCache()}
        self.images = Images(assets, self._caches["public"])
        self.images.poses = self._caches["poses"]
        self.text_scale = 1.0
        self.canvas_type = Canvas
        self.canvas: Canvas | None = None
        """The frame on show."""
        self._has_stand_ins = False
        self._compositor = Compositor()
        self._size = (0, 0)
        self._stale = True
        self._stills: dict[Hashable, Still] = {}
        self._stills_made_at: object = None
        self._pointed_at: str | None = None
        self._repeats, self._repeats_made_for = Recent(), object()
        self._targets_are_old = False
        self._scene_shown = self._resets_shown = -1
        self._secret_on_show = False
        self._fading_until: float | None = None
        self._sharp_at: float | None = None
        self._stretched: tuple[Canvas, Surface] | None = None
        """The last frame and its pixels, for as long as the window is being resized."""

    def frame(self, window: Surface, events: Iterable[pygame.Event], seconds: float) -> list[Rect]:
        """Handles input, lets time pass, and returns the parts of `window` that it repainted."""
        easel = self.images.easel
        if not easel or self._has_stand_ins:
            return self._frame(window, events, seconds)
        easel.between_frames.clear()
        try:
            return self._frame(window, events, seconds)
        finally:
            easel.between_frames.set()

    def _frame(self, window: Surface, events: Iterable[pygame.Event], seconds: float) -> list[Rect]:
        self.images.begin_frame()
        if self.images.easel and self.images.easel.deliver() and self._has_stand_ins:
            self._stale, self._stills = True, {}
        self.inputs.pass_time(seconds)
        for event in events:
            if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                self._compositor.forget()
            if self._targets_are_old and event.type != pygame.KEYUP:
                # An event must meet the targets that the one before it left behind.
                self._compose()
            self.inputs.handle(event)
            self._stale, self._stills = True, {}
            if event.type in (pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.WINDOWFOCUSLOST) and self.canvas:
                self.stage.advance(0)
                self._targets_are_old = True
        self._stale |= self.stage.advance(0 if self.is_fading else seconds)
        if self.stage.changes != self._scene_shown and self._change_scene(window):
            return _dimmed(window)
        if window.size != self._size:
            return self._resized(window)
        if not self._stale or (self._sharp_at is not None and self.inputs.now < self._sharp_at):
            return []
        if self._sharp_at is not None or self.is_fading:
            self._sharp_at = self._stretched = None
            self.images.hurry()
        canvas = self._compose()
        self._stale = canvas.wants_another_frame
        if self._fading_until and self.inputs.now < self._fading_until and not self.is_sharp:
            self._stale = True
            return _dimmed(window)
        self._fading_until, self._secret_on_show = None, self.stage.shows_secret
        return self._compositor.present(window, canvas.strokes)

    @property
    def is_fading(self) -> bool:
        return self._fading_until is not None

    @property
    def is_sharp(self) -> bool:
        """Whether the latest frame has all of its pictures."""
        stretched = self._sharp_at is not None
        return not (stretched or self._has_stand_ins or (self.canvas and self.canvas.wants_another_frame))

    def _change_scene(self, window: Surface) -> bool:
        """Returns whether the last screen begins to fade, which hides the drawing of a wholly new one."""
        afresh = self.stage.resets != self._resets_shown
        self._scene_shown, self._resets_shown = self.stage.changes, self.stage.resets
        self._sharp_at = self._stretched = None
        # A new scene goes up at once and whole, so that nothing of a secret can linger.
        self._compositor.forget()
        self.images.hurry()
        if self.images.easel:
            self.images.easel.between_frames.set()
        self._make_room(afresh)
        if window.size != self._size:
            if self.canvas:
                self._compose()
            return False
        if not (afresh and self.images.easel) or self._secret_on_show:
            return False
        self._fading_until, self._stale, self._targets_are_old = self.inputs.now + _LONGEST_FADE, True, True
        return True

    def _make_room(self, afresh: bool) -> None:
        """Lets go of the last scene's pictures before the next one's are drawn, not after."""
        self._caches["poses"].clear()
        if not self.stage.shows_secret:
            self._caches["secret"].trim(0)
        if afresh and self.images.easel:
            self._caches["public"].trim(0)

    def _resized(self, window: Surface) -> list[Rect]:
        """While the window's edge is being dragged, shows the last frame stretched."""
        self._size, self._stale, self._fading_until = window.size, True, None
        for name, cache in self._caches.items():
            cache.budget = round(_WINDOWS_CACHED[name] * 4 * max(_FEWEST_PIXELS, window.width * window.height))
        self._compositor.forget()
        if self.canvas is None:
            return self._frame(window, (), 0)
        self._sharp_at = self.inputs.now + _RESIZE_REST
        if self._stretched is None or self._stretched[0] is not self.canvas:
            self._stretched = self.canvas, Surface(self.canvas.pixel_size(self.canvas.bounds), 0, window)
            Compositor().present(self._stretched[1], self.canvas.strokes)
        pygame.transform.scale(self._stretched[1], window.size, window)
        return [window.get_rect()]

    def _compose(self) -> Canvas:
        self._targets_are_old = False
        canvas = self._draw_stage()
        if self.inputs.take_targets(canvas):
            canvas = self._draw_stage()
        attention = self.inputs.attention
        if target := self.inputs.current:
            if attention.focused:
                focus_ring(canvas, target.area)
            if target.tip and self.inputs.wants_tip:
                follow = target.area.h > _LARGE_TARGET and not attention.focused
                canvas.live = False
                tooltip(canvas, target.tip, Area.around(attention.pointer, 40) if follow else target.area)
        self.canvas = canvas
        return canvas

    def _draw_stage(self) -> Canvas:
        self.images.cache = self._caches["secret" if self.stage.shows_secret else "public"]
        canvas = self.canvas_type(self._size, self.images, self.inputs.attention, self.text_scale)
        setting = self.stage.changes, self._size, self.text_scale, language_in_use()
        if setting != self._repeats_made_for:
            self._repeats, self._repeats_made_for = Recent(), setting
        moment, pointed_at = (setting, self.stage.steps), self.inputs.attention.current
        if moment != self._stills_made_at:
            self._stills, self._stills_made_at = {}, moment
        elif pointed_at != self._pointed_at:
            moved = pointed_at, self._pointed_at
            self._stills = {key: still for key, still in self._stills.items() if still.senses.isdisjoint(moved)}
        self._pointed_at = pointed_at
        canvas.stills, canvas.repeats, stand_ins = self._stills, self._repeats, self.images.stand_ins_given
        # A backdrop that is not drawn yet must not let the last screen show through.
        canvas.fill(canvas.bounds, NIGHT)
        with self.images.cache.one_frame(), self.images.poses.one_frame():
            self.stage.draw(canvas)
        self._has_stand_ins = self.images.stand_ins_given != stand_ins
        return canvas


def _dimmed(window: Surface) -> list[Rect]:
    return [window.fill((226, 222, 230), special_flags=pygame.BLEND_RGB_MULT)]
