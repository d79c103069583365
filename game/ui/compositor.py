"""Repaints only the pixels that differ between one frame's strokes and the next's."""

from itertools import zip_longest

from pygame import Rect, Surface

from game.ui.strokes import Stroke, paint

_MOST_RECTS = 96
_PIXELS_WORTH_A_RECT = 30_000


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Stroke] | None = None

    def forget(self) -> None:
        """Call when the window's pixels are no longer what was painted."""
        self._shown = None

    def present(self, window: Surface, strokes: list[Stroke]) -> list[Rect]:
        dirty = [window.get_rect()] if self._shown is None else _merged(_differences(self._shown, strokes))
        self._shown = strokes
        if dirty:
            paint(window, strokes, *dirty)
        return dirty


def _differences(old: list[Stroke], new: list[Stroke]) -> list[Rect]:
    if old == new:
        return []
    came_or_went = set(old) ^ set(new)
    stayed = ([stroke for stroke in frame if stroke not in came_or_went] for frame in (old, new))
    reordered = {stroke for pair in zip_longest(*stayed) if pair[0] != pair[1] for stroke in pair if stroke}
    return [Rect(stroke.box) for stroke in came_or_went | reordered]


def _merged(rects: list[Rect]) -> list[Rect]:
    """Joins those that meet, unless that would take in much that has not changed, as two sides of a frame would."""
    merged: list[Rect] = []
    for rect in rects:
        while (mate := _worth_joining(rect, merged)) is not None:
            rect = rect.union(merged.pop(mate))
        merged.append(rect)
    return merged if len(merged) <= _MOST_RECTS else [merged[0].unionall(merged[1:])]


def _worth_joining(rect: Rect, others: list[Rect]) -> int | None:
    for index in rect.collidelistall(others):
        other, both = others[index], rect.union(others[index])
        if both.w * both.h <= rect.w * rect.h + other.w * other.h + _PIXELS_WORTH_A_RECT:
            return index
    return None
