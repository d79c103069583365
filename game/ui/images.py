"""Hands out pictures at the size shown: from a cache, drawn on the spot, or later if the frame has no time."""

import time
from collections.abc import Callable, Hashable
from copy import copy
from functools import partial
from pathlib import Path
from weakref import WeakValueDictionary, ref

import pygame
from pygame import Surface

from game.ui.cache import SurfaceCache
from game.ui.easel import Easel
from game.ui.picture_files import Part, PictureFiles, Size
from game.ui.pose import UPRIGHT, Pose, in_pose, without_margins

_SECONDS_A_FRAME, _SECONDS_FOR_TEXT = 0.01, 0.006
_MOST_WORDS = 2000
NOTHING = Surface((1, 1), pygame.SRCALPHA)
"""The stand-in when there is no time for any."""


class Images:
    def __init__(self, root: Path, cache: SurfaceCache) -> None:
        self.root, self.cache = root, cache
        self._files = PictureFiles(root)
        self.exists, self.aspect = self._files.exists, self._files.aspect
        self.poses = cache
        """May be given a cache of its own, so that an animation's many frames do not push out the pictures."""
        self.easel: Easel | None = None
        """With one, a picture that would hold up the frame is drawn later, and a stand-in is given meanwhile."""
        self.stand_ins_given = 0
        self._deadline, self._rehearsing = 0.0, False
        self._text_deadline: float | None = None
        self._words_set: set[Hashable] = set()
        self._last_drawn: WeakValueDictionary[tuple[str, Part | None], Surface] = WeakValueDictionary()

    def get(self, picture: str, size: Size, part: Part | None = None, pose: Pose = UPRIGHT) -> Surface:
        upright = self.cache.find((picture, size, part)) or self._fresh(picture, size, part)
        return upright if pose is UPRIGHT else self.posed(upright, pose)

    def at_once(self, picture: str, size: Size) -> Surface:
        """Never a stand-in."""
        return self.cache.get((picture, size, None), partial(self._draw, picture, size, None))

    def when_ready(self, key: Hashable, draw: Callable[[], Surface]) -> Surface | None:
        """For a picture made in code, which may come a frame or two late."""
        if self.easel is None:
            return self.cache.get(key, draw)
        if not (surface := self.cache.find(key)):
            self.stand_ins_given += 1
            if not self.easel.stand_in_for(key):
                self.easel.order(key, draw, self.cache, NOTHING)
        return surface

    def has_time_to_set(self, words: Hashable) -> bool:
        """New text is slow, since its letters must be loaded. A screenful of it may take a few frames to come."""
        words = self.cache, words  # So that secret words never hasten public ones.
        if self.easel is None or words in self._words_set:
            return True
        if self._text_deadline is None:
            self._text_deadline = time.perf_counter() + _SECONDS_FOR_TEXT
        if time.perf_counter() > self._text_deadline:
            self.stand_ins_given += 1
            return False
        if len(self._words_set) > _MOST_WORDS:
            self._words_set.clear()
        self._words_set.add(words)
        return True

    def ahead_of_need(self) -> "Images":
        """The same pictures, for a canvas that nobody sees: whatever it lacks goes to the easel."""
        rehearsal = copy(self)
        rehearsal._deadline, rehearsal._rehearsing, rehearsal._text_deadline = 0, True, None
        return rehearsal

    def begin_frame(self) -> None:
        self._deadline, self._text_deadline = time.perf_counter() + _SECONDS_A_FRAME, None

    def hurry(self) -> None:
        """This frame has much else to do, so leaves more to the easel."""
        self._deadline -= _SECONDS_A_FRAME / 2

    @property
    def out_of_time(self) -> bool:
        return self.easel is not None and time.perf_counter() > self._deadline

    def posed(self, upright: Surface, pose: Pose) -> Surface:
        if pose == UPRIGHT or upright is NOTHING:
            return upright
        # A weak key, or a pose would keep alive a picture that has been dropped.
        key = ref(upright), pose
        if kept := self.poses.find(key):
            return kept
        if not (self.easel and self._rehearsing):
            return self.poses.put(key, in_pose(upright, pose))
        self.stand_ins_given += 1
        # A copy, since a surface cannot be painted with while another thread reads it.
        return self.easel.stand_in_for(key) or self.easel.order(
            key, partial(in_pose, upright.copy(), pose), self.poses, NOTHING, urgent=True
        )

    def _fresh(self, picture: str, size: Size, part: Part | None) -> Surface:
        key = picture, size, part
        if self.easel is None or not (self.easel.stand_in_for(key) or self._would_overrun(picture, size)):
            return self.cache.put(key, self._draw(*key))
        self.stand_ins_given += 1
        if on_order := self.easel.stand_in_for(key):
            return on_order
        self.cache.expect(key, size)
        return self.easel.order(key, partial(self._draw, *key), self.cache, self._stand_in(*key))

    def _would_overrun(self, picture: str, size: Size) -> bool:
        return self.out_of_time or time.perf_counter() + self._files.seconds_to_draw(picture, size) > self._deadline

    def _stand_in(self, picture: str, size: Size, part: Part | None) -> Surface:
        """The same picture at another size, stretched; or a rough one; or nothing."""
        other, rough = self._last_drawn.get((picture, part)), (max(1, size[0] // 4), max(1, size[1] // 4))
        if other is None and not self._would_overrun(picture, rough):
            other = self._draw(picture, rough, part)
        return pygame.transform.scale(other, size) if other else NOTHING

    def _draw(self, picture: str, size: Size, part: Part | None) -> Surface:
        surface = self._last_drawn[picture, part] = without_margins(self._files.draw(picture, size, part))
        return surface
