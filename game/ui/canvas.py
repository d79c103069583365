"""What a scene draws on. It takes design units and records strokes in the window's real pixels."""

import math
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

import pygame
from msgspec.structs import replace
from pygame import Rect, Surface

from game.ui import placing
from game.ui.area import Area, Point
from game.ui.fonts import font
from game.ui.images import NOTHING, Images, Painting
from game.ui.picture_files import Part, Size
from game.ui.pose import UPRIGHT, Pose
from game.ui.stills import Recent, Still, Writing
from game.ui.strokes import Blit, Pixels, Stroke, Tiling, paint
from game.ui.targets import Attention, Feel, Target
from game.ui.text import LINE_HEIGHT, Block
from game.ui.theme import INK, LARGE_CAPTION, LARGEST_TEXT_SCALE, SMALLEST_TEXT, Style

Result = TypeVar("Result")

DESIGN_SIZE = 1920, 1080
"""Always fits in the window. A window of another shape gives more room one way."""

LEFT, CENTRE, RIGHT, TOP_LEFT, TOP = (0, 0.5), (0.5, 0.5), (1, 0.5), (0, 0), (0.5, 0)


class Canvas:
    def __init__(self, size: Size, images: Images, attention: Attention, text_scale: float = 1) -> None:
        self.scale = min(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1])
        self.bounds = Area(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.images, self.attention, self.text_scale = images, attention, text_scale
        self.strokes: list[Stroke] = []
        self.targets: list[Target] = []
        self.writings: list[Writing] = []
        self.last: list[Callable[[], object]] = []
        """Drawing that must lie over everything else."""
        self.keep_clear = Area(0, 0, 0, 0)
        """Tooltips stay off it."""
        self.live = True
        """False while drawing a scene that lies under another."""
        self.wants_another_frame = False
        self.repeats = Recent()
        self.senses: set[str] = set()
        """The targets that would look different under the pointer."""
        self._clip = Rect((0, 0), size)

    def fill(self, area: Area, colour: str, radius: float = 0, opacity: float = 1) -> None:
        if patch := placing.patch(area, colour, radius, opacity, self.scale):
            if self._clip.contains(patch.box):
                self.strokes.append(patch)
            elif box := self._clipped(patch.box):
                self.strokes.append(replace(patch, box=box))

    def panel(
        self, area: Area, colour: str, radius: float = 22, outline: str = INK, line: float = 4, shadow: float = 0
    ) -> None:
        shaded, inside, line = placing.panel_layers(area, line, shadow, self.scale)
        if shadow:
            self.fill(shaded, "#120b1a", radius, 0.35)
        self.fill(area, outline, radius)
        self.fill(inside, colour, max(0, radius - line))

    def picture(self, picture: str, area: Area, pose: Pose = UPRIGHT, part: Part | None = None) -> Area:
        """Draws it as large as fits, and returns where. To animate its size, keep `area` and change `pose`."""
        aspect = self.images.aspect(picture) * (part[2] / part[3] if part else 1)
        area, size, centre = placing.fitting(area, aspect, self.scale)
        self.surface(self.images.get(picture, size, part, pose), centre)
        return area

    def stretch(self, picture: str, area: Area, pose: Pose = UPRIGHT) -> None:
        self.surface(self.images.get(picture, self.pixel_size(area), None, pose), area.centre)

    def cover(self, picture: str, area: Area, keep: float = 0.5) -> None:
        """Fills `area`, cropping the picture. `keep` is 0 to keep its top and 1 to keep its bottom."""
        aspect = self.images.aspect(picture)
        width = max(area.w, area.h * aspect) + 2
        whole = area.middle(width, width / aspect)
        with self.clipped(area):
            self.stretch(picture, whole.moved(0, (whole.h - area.h) * (0.5 - keep)))

    def tile(self, picture: str, area: Area, w: float, h: float) -> None:
        tile = self.images.get(picture, self.pixel_size(Area(0, 0, w, h)))
        shape = self._edges(area)
        if tile is not NOTHING and (box := self._clipped(shape)):
            self.strokes.append(Tiling(box, tile, shape[:2]))

    def surface(self, surface: Surface, centre: Point) -> None:
        x, y = centre[0] * self.scale - surface.width / 2, centre[1] * self.scale - surface.height / 2
        self._blit(surface, math.floor(x + 0.5), math.floor(y + 0.5))

    def measure(self, text: str, style: Style, w: float, h: float = 2000) -> tuple[float, float]:
        block = self._block(text, style, Area(0, 0, w, h))
        return (block.width + 1) / self.scale, (block.height + 1) / self.scale

    def text(self, text: str, area: Area, style: Style, align: Point = CENTRE) -> Area:
        """Wraps the text, shrinks it if it must, and returns where it went."""
        block, used, middles = placing.setting(text, area, style, align, self.scale, self.text_scale)
        for line, middle in zip(block.lines, middles, strict=True):
            surface = self._line(line, style, block.size)
            x = used.x * self.scale + (block.width - surface.width) * align[0]
            self._blit(surface, round(x), round(middle - surface.height / 2))
        if self.live:
            self.writings.append(Writing(text, used, block.cut_off))
        return used

    def spans(self, text: str, area: Area, style: Style, start: int, end: int) -> list[Area]:
        """Where `text[start:end]` lies, line by line, when the text is drawn in `area` with LEFT."""
        block = self._block(text, style, area)
        measure, pitch = font(style.face, block.size), block.size * LINE_HEIGHT / self.scale
        top, spans = area.centre[1] - block.height / self.scale / 2, []
        for number, line in enumerate(block.lines):
            left, right = (measure.width(line[: max(0, edge)]) / self.scale for edge in (start, end))
            if right > left:
                spans.append(Area(area.x + left, top + number * pitch, right - left, pitch))
            start, end = start - len(line) - 1, end - len(line) - 1
        return spans

    def fits(self, text: str, area: Area, style: Style) -> bool:
        return not self._block(text, style, area).cut_off

    @property
    def large_text(self) -> bool:
        return self.text_scale > 1

    def grown(self, usual: float, largest: float) -> float:
        """A measure that is `usual` at the usual text size, and goes evenly to `largest` at the largest."""
        return usual + (largest - usual) * (self.text_scale - 1) / (LARGEST_TEXT_SCALE - 1)

    def is_cramped(self, text: str, area: Area, style: Style) -> bool:
        """Whether larger text was asked for, but would stay small in `area`."""
        wanted = math.floor(self.grown(SMALLEST_TEXT, LARGE_CAPTION) * self.scale)
        return self.large_text and self._block(text, style, area).size < wanted

    def size_for_one_line(self, line: str, style: Style, area: Area) -> float:
        """The size of style at which it needs no wrapping, or else the smallest."""
        size = self._block(line, style, area).size
        while size > SMALLEST_TEXT * self.scale and font(style.face, size).width(line) > area.w * self.scale - 1:
            size -= 1
        return size / self.scale / self.text_scale

    def offsets(self, line: str, area: Area, style: Style) -> list[float]:
        """How far from the start of a single line each gap between its letters lies, the two ends included."""
        measure = font(style.face, self._block(line, style, area).size)
        return [measure.width(line[:end]) / self.scale for end in range(len(line) + 1)]

    def target(
        self,
        id: str,
        area: Area,
        on_click: Callable[[], object] | None,
        tip: str = "",
        *,
        sound: str = "click",
        default: bool = False,
        shape: Callable[[Point], bool] | None = None,
        held: bool = False,
        typing: bool = False,
    ) -> Feel:
        """Makes `area` clickable. Where targets overlap, the later one wins."""
        if not self.live:
            return Feel()
        area = placing.within(area, tuple(self._clip), self.scale)
        if not (area.w and area.h):
            return Feel()
        if not (on_click or tip or shape):
            # It is there only to cover, and the keyboard must not reach under it any more than the mouse can.
            self.targets[:] = [each for each in self.targets if not area.contains(each.area.centre)]
        self.targets.append(Target(id, area, on_click, tip, sound, default, shape, held, typing))
        hovered = on_click is not None and self.is_hovered(id)
        return Feel(hovered, hovered and self.attention.pressed == id)

    def label_of(self, target: Target) -> str:
        """The first words written on it, or else its tip."""
        return next((each.text for each in self.writings if target.area.contains(each.area.centre)), target.tip)

    def is_hovered(self, id: str) -> bool:
        """For drawing that must come before the target itself is made."""
        self.senses.add(id)
        return self.live and self.attention.current == id

    @contextmanager
    def clipped(self, area: Area) -> Iterator[None]:
        outer, self._clip = self._clip, self._clip.clip(self._edges(area))
        yield
        self._clip = outer

    @contextmanager
    def group(self, area: Area, pose: Pose = UPRIGHT, mask: str = "") -> Iterator[Area]:
        """Draws several things as one picture, to pose it or cut it to the shape of `mask`.

        Draw within the area that this yields. It holds no targets.
        """
        size, strokes, missing = self.pixel_size(area), list[Stroke](), len(self.images.missing)
        with self._diverted(size, strokes) as inside:
            yield inside
        key = *(stroke.fingerprint() for stroke in strokes), size, mask
        flat = (len(self.images.missing) == missing and self.images.cache.find(key)) or self._joined(
            key, size, strokes, mask, missing
        )
        self.surface(self.images.posed(flat, pose), area.centre)

    def memo(
        self, key: Hashable, area: Area, draw: Callable[[Area], object], pose: Pose = UPRIGHT, mask: str = ""
    ) -> None:
        """Like `group`, but `draw` is not even called again for the same `key` and size."""
        size, images = self.pixel_size(area), self.images
        flat = images.cache.find((key, size, self.text_scale))
        if flat is None:
            strokes, missing = list[Stroke](), len(images.missing)
            with self._diverted(size, strokes) as inside:
                draw(inside)
            flat = self._joined((key, size, self.text_scale), size, strokes, mask, missing)
        self.surface(images.posed(flat, pose), area.centre)

    def painting(self, painting: Painting, area: Area) -> None:
        self.surface(self.images.painted(painting, self.pixel_size(area)), area.centre)

    def result(self, work: Future[Result]) -> Result | None:
        """For a screen that shows what another thread is working out. While this is None, it is not shown."""
        if self.images.easel and not work.done():
            self.images.missing.append(work)
            return None
        return work.result()

    def still(self, key: Hashable, draw: Callable[[], object], *, unless: object = False) -> None:
        """Only calls `draw`."""
        draw()

    def repeat(self, draw: Callable[..., object], *values: Hashable) -> None:
        """Calls `draw(canvas, *values)`, unless a recent frame did. It must depend on nothing else, not even hover."""
        key = draw, values, self.live, *self._clip
        if kept := self.replay(self.repeats.get(key), partial(draw, self, *values)):
            self.repeats.put(key, kept)

    def replay(self, kept: Still | None, draw: Callable[[], object]) -> Still | None:
        """Adds `kept` or, without it, draws. Returns what was added, if it is complete."""
        if kept:
            self.strokes += kept.strokes
            self.targets += kept.targets
            self.writings += kept.writings
            return kept
        strokes, targets, writings = len(self.strokes), len(self.targets), len(self.writings)
        missing = len(self.images.missing)
        draw()
        added = Still(self.strokes[strokes:], self.targets[targets:], self.writings[writings:])
        return added if len(self.images.missing) == missing else None

    def soon(self, draw: Callable[["Canvas"], object]) -> None:
        """Says what a later frame of this animation will show, so that it does not stumble there. Nothing is drawn."""
        if self.images.easel and self.live:
            later = self.unseen()
            later.images.only_orders = True
            draw(later)

    def unseen(self) -> "Canvas":
        """One to draw on ahead of time. Nothing shows, but the pictures that it lacks are begun."""
        return type(self)(self.pixel_size(self.bounds), self.images.ahead_of_need(), Attention(), self.text_scale)

    def pixel_size(self, area: Area) -> Size:
        return placing.size_in_pixels(area, self.scale)

    @contextmanager
    def _diverted(self, size: Size, strokes: list[Stroke]) -> Iterator[Area]:
        outer = self.strokes, self._clip, self.live
        self.strokes, self._clip, self.live = strokes, Rect((0, 0), size), False
        yield Area(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.strokes, self._clip, self.live = outer

    def _joined(self, key: Hashable, size: Size, strokes: list[Stroke], mask: str, missing_before: int) -> Surface:
        stencil = self.images.get(mask, size) if mask else None
        if len(self.images.missing) > missing_before or self.images.only_orders:
            return NOTHING
        surface = Surface(size, pygame.SRCALPHA)
        paint(surface, strokes, surface.get_rect())
        if stencil:
            surface.blit(stencil, special_flags=pygame.BLEND_RGBA_MULT)
        return self.images.cache.put(key, surface)

    def _block(self, text: str, style: Style, area: Area) -> Block:
        return placing.block_of(text, style, self.pixel_size(area), self.scale, self.text_scale)

    def _line(self, line: str, style: Style, size: int) -> Surface:
        key, cache = (line, style.face, size, style.colour), self.images.cache
        return cache.find(key) or cache.put(key, font(style.face, size).render(line, style.colour))

    def _edges(self, area: Area) -> Pixels:
        return placing.edges(area, self.scale)

    def _clipped(self, box: Pixels) -> Pixels | None:
        x, y, w, h = self._clip.clip(box)
        return (x, y, w, h) if w and h else None

    def _blit(self, surface: Surface, x: int, y: int) -> None:
        if box := surface.get_clip().move(x, y).clip(self._clip):
            self.strokes.append(Blit((box.x, box.y, box.w, box.h), surface, (x, y)))
