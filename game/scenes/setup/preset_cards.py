"""The presets as set-up shows them: a card each, or one card for all the levels of one way to play."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.core.schema import Preset
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import choice
from game.ui.theme import BODY, HEADING, LABEL, NOTE, TEAL, TWO_LARGE_LINES
from game.words import trn

_GAP, _LEVELS = 6, 70
_ONE_LINE, _TWO_LINES, _ROOMIEST, _BRIEF = 78, 94, 112, 72
_LETTERS_IN_A_LINE = 40
_ABOUT = BODY.at_size(24)
_SUITS = LABEL.at_size(26).in_colour(TEAL)


class PresetCards:
    def __init__(
        self, presets: Mapping[str, Preset[Any]], chosen: str, choose: Callable[[str], object], large_text: bool = False
    ) -> None:
        """With `large_text`, the cards share one description: that of the one pointed at, or else the chosen."""
        self._footnote = TWO_LARGE_LINES if large_text else 0
        self._presets, self._chosen, self._choose = presets, chosen, choose
        cards: dict[tuple[str, str], list[str]] = {}
        for id, preset in presets.items():
            cards.setdefault((preset.card, "" if preset.card else id), []).append(id)
        self._cards = list(cards.values())
        self._with_levels = sum(len(ids) > 1 for ids in self._cards)

    @property
    def least_height(self) -> float:
        """In which every card can be shown in full."""
        wraps = any(len(each.about) > _LETTERS_IN_A_LINE for each in self._presets.values())
        return self._height(_TWO_LINES if wraps and not self._footnote else _ONE_LINE)

    @property
    def most_height(self) -> float:
        return self._height(_ROOMIEST)

    def draw(self, canvas: Canvas, area: Area) -> None:
        if area.h < self.least_height:
            count, down = len(self._presets), max(1, int(area.h // (_BRIEF + _GAP)))
            for id, cell in zip(self._presets, area.grid(count, max(2, -(-count // down)), _GAP), strict=True):
                self._draw_briefly(canvas, cell, id)
            return
        each = (area.h - self._height(0)) / len(self._cards)
        if self._footnote:
            footnote, area = area.cut_bottom(self._footnote)
            shown = next((id for id in self._presets if canvas.is_hovered(f"preset:{id}")), self._chosen)
            canvas.text(self._presets[shown].about, footnote.inset(16, 0), _ABOUT, LEFT)
        for ids in self._cards:
            card, area = area.cut_top(each + _LEVELS * (len(ids) > 1), _GAP)
            self._draw_card(canvas, card, ids)

    def _height(self, each: float) -> float:
        return (each + _GAP) * len(self._cards) - _GAP + _LEVELS * self._with_levels + self._footnote

    def _draw_card(self, canvas: Canvas, area: Area, ids: list[str]) -> None:
        pointed_at = [id for id in ids if canvas.is_hovered(f"preset:{id}")]
        shown = next(iter(pointed_at), self._chosen if self._chosen in ids else ids[0])
        preset, has_levels = self._presets[shown], len(ids) > 1
        target = f"presets:{ids[0]}" if has_levels else f"preset:{shown}"
        inside = choice(canvas, target, area, self._chosen in ids, partial(self._choose, shown)).inset(6, -4)
        levels, inside = inside.cut_bottom(_LEVELS * has_levels)
        if self._footnote:
            suits, top = inside.cut_bottom(inside.h * 0.45 if preset.suits else 0)
            length, name = top.cut_right(260, 12)
        else:
            left, right = inside.cut_left(190, 18)
            name, length = left.cut_top(left.h * 0.6)
            suits, about = right.cut_top(min(36, right.h * 0.42) if preset.suits else 0)
        # The narrator reads out the first words written on a card.
        canvas.text(preset.card if has_levels else preset.name, name, HEADING.at_size(38), LEFT)
        if not self._footnote:
            canvas.text(preset.about, about, _ABOUT, LEFT)
        icon, length = length.cut_left(24, 4)
        canvas.picture("icons/hourglass.svg", icon)
        canvas.text(_minutes(preset.minutes), length, NOTE.at_size(22), LEFT)
        if preset.suits:
            canvas.text(preset.suits, suits, _SUITS, LEFT)
        for id, cell in zip(ids if has_levels else (), levels.inset(0, 2.5).columns(len(ids), _GAP), strict=False):
            inside = choice(canvas, f"preset:{id}", cell, id == self._chosen, partial(self._choose, id))
            canvas.text(self._presets[id].level or self._presets[id].name, inside.inset(0, -5), LABEL)

    def _draw_briefly(self, canvas: Canvas, area: Area, id: str) -> None:
        preset = self._presets[id]
        tip = f"{preset.about}\n{_minutes(preset.minutes)}"
        inside = choice(canvas, f"preset:{id}", area, id == self._chosen, partial(self._choose, id), tip).inset(0, -5)
        suits, name = inside.cut_bottom(inside.h * 0.42 if preset.suits else 0)
        canvas.text(preset.name, name, HEADING.at_size(34))
        if preset.suits:
            canvas.text(preset.suits, suits, _SUITS.at_size(22))


def _minutes(minutes: int) -> str:
    return trn("About 1 minute", "About {minutes} minutes", minutes, minutes=minutes)
