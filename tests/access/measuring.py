"""Holds the screen on show against the figures in docs/reference/access.md."""

from itertools import combinations
from typing import NamedTuple

import numpy as np
import pygame

from game.storage.paths import ASSETS
from game.ui.area import Area
from game.ui.cache import SurfaceCache
from game.ui.canvas import CENTRE, Canvas
from game.ui.images import Images
from game.ui.strokes import paint
from game.ui.targets import Attention
from tools.tour.sketch import BlankImages, Sketch

SIZES = (1024, 640), (1366, 768), (1920, 1080), (3840, 2160)
TEXT_SCALES = 1, 1.5
SMALLEST_TEXT = 18
DESIGN_SIZE, SMALLEST_LARGE_TEXT, LEAST_GROWTH = (1920, 1080), 26, 1.2
TEXT_CONTRAST, CONTROL_CONTRAST = 4.5, 3
_EDGE = 14
"""How far either side of a control's edge to look for its outline."""
_STRAY_PIXELS = 5
"""The percentage of the ground under some text that may be darker or lighter, such as a rounded corner."""


class _Text(NamedTuple):
    words: str
    ink: Area
    size: float
    covers_before: int


class _Ruler(Sketch):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.texts, self.covers, self.cut_off = [], [], []

    def fill(self, area, colour, radius=0, opacity=1):
        if self.live and opacity >= 0.75:
            self.covers.append(area)

    def text(self, text, area, style, align=CENTRE):
        used, block = super().text(text, area, style, align), self._block(text, style, area)
        if block.cut_off and text:
            self.cut_off.append(text)
        # Only a board that is zoomed in clips, and what lies outside it can be dragged into view.
        in_view = self._clip.size == self.pixel_size(self.bounds) or self._clip.contains(self._edges(used))
        if self.live and text.strip() and in_view:
            size = block.size / self.scale
            self.texts.append(_Text(text, used.inset(1, size * 0.2), size, len(self.covers)))
        return used


class _LightMeter(Canvas):
    """Reads the real pixels under each text, just before it is written."""

    def __init__(self, window, images):
        super().__init__(window.size, images, Attention())
        self.window, self.contrasts = window, []

    def text(self, text, area, style, align=CENTRE):
        ground = list(self.strokes) if self.live else []
        used = super().text(text, area, style, align)
        box = self._clip.clip(self._edges(used.inset(0, min(used.h / 4, style.size * 0.2))))
        if ground and text.strip() and box.w and box.h:
            paint(self.window, ground, box)
            ink = _luminance(np.array(pygame.Color(style.colour)[:3]))
            self.contrasts.append((text, np.percentile(_ratio(ink, self.light_in(box)), _STRAY_PIXELS)))
        return used

    def light_in(self, box):
        return _luminance(pygame.surfarray.array3d(self.window.subsurface(box)))

    def outline_contrast(self, area):
        """The best of its four sides."""
        sides = [Area.around(area.at(x, 0.5), 2 * _EDGE, 4) for x in (0, 1)]
        sides += [Area.around(area.at(0.5, y), 4, 2 * _EDGE) for y in (0, 1)]
        boxes = (self.window.get_rect().clip(self._edges(side)) for side in sides)
        lights = (self.light_in(box) for box in boxes if box.w and box.h)
        return max(_ratio(light.min(), light.max()) for light in lights)


def _luminance(rgb):
    share = rgb / 255
    return np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4) @ (0.2126, 0.7152, 0.0722)


def _ratio(one, other):
    return (np.maximum(one, other) + 0.05) / (np.minimum(one, other) + 0.05)


def _meet(one, other):
    shared = one.overlap(other)
    return shared if shared.w > 1 and shared.h > 1 else None


class Inspector:
    def __init__(self, long_names=(), growth=True):
        """With `growth`, each text must grow at 150%, unless it holds one of `long_names`."""
        self._long_names, self._growth = long_names, growth
        self._blanks, self._pictures = BlankImages(), Images(ASSETS, SurfaceCache(120_000_000))

    def faults(self, driver, smallest_target):
        """Each fault, with the first layout that has it."""
        found = {}
        for size in SIZES:
            rulers = [_Ruler(size, self._blanks, Attention(), text_scale) for text_scale in TEXT_SCALES]
            for ruler in rulers:
                driver.app.stage.draw(ruler)
                for fault in (*_text_faults(ruler), *_target_faults(ruler, smallest_target)):
                    found.setdefault(fault, f"{size[0]}x{size[1]}, text {ruler.text_scale:.0%}")
            # In other windows, whole pixels make the sizes a little more or less.
            if self._growth and size == DESIGN_SIZE:
                found.update(dict.fromkeys(_growth_faults(*rulers, self._long_names), "1920x1080, text 150%"))
        found.update(dict.fromkeys(self._contrast_faults(driver), "any size"))
        # A scene may remember where it last drew things.
        driver.rest_pointer()
        return [f"{fault} ({where})" for fault, where in found.items()]

    def _contrast_faults(self, driver):
        window = pygame.Surface(SIZES[0])
        meter = _LightMeter(window, self._pictures)
        driver.app.stage.draw(meter)
        for words, ratio in meter.contrasts:
            if ratio < TEXT_CONTRAST:
                yield f"faint text, {ratio:.1f}:1: {words!r}"
        paint(window, meter.strokes, window.get_rect())
        for target in meter.targets:
            if target.on_click and (ratio := meter.outline_contrast(target.area)) < CONTROL_CONTRAST:
                yield f"faint control, {ratio:.1f}:1: {target.id}"


def _text_faults(ruler):
    yield from (f"cut off: {words!r}" for words in ruler.cut_off)
    for text in ruler.texts:
        if text.size < SMALLEST_TEXT - 0.01:
            yield f"small text: {text.words!r}"
        if text.ink.kept_in(ruler.bounds) != text.ink:
            yield f"off the screen: {text.words!r}"
    for under, over in combinations(ruler.texts, 2):
        if shared := _meet(under.ink, over.ink):
            between = ruler.covers[under.covers_before : over.covers_before]
            # A dialog or a tip is meant to lie over what was there, but no larger plate is an excuse.
            if not any(cover.contains(shared.centre) and min(cover.w, cover.h) > 200 for cover in between):
                yield f"overlap: {under.words!r} and {over.words!r}"


def _growth_faults(usual, large, long_names):
    before = {text.words: text.size for text in sorted(usual.texts, key=lambda text: -text.size)}
    for text in large.texts:
        was = before.get(text.words, 0)
        # Type comes in even sizes, and is rounded down to one.
        grown = was * LEAST_GROWTH // 2 * 2 if was < SMALLEST_LARGE_TEXT else 0
        if text.size < max(SMALLEST_LARGE_TEXT, grown) and not any(name in text.words for name in long_names):
            yield f"stays small, {was:.0f} then {text.size:.0f} px: {text.words!r}"


def _target_faults(ruler, smallest):
    for target in ruler.targets:
        if target.on_click and (side := min(target.area.w, target.area.h)) < smallest(target.id) - 0.5:
            yield f"small target, {side:.0f} px: {target.id}"
