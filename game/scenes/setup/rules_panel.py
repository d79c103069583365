"""The half of set-up that picks a preset and its options."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.core.schema import Rulebook
from game.storage.settings import Setup
from game.ui.area import Area
from game.ui.canvas import LEFT, TOP, Canvas
from game.ui.controls import choice, segments, switch
from game.ui.theme import BODY, HEADING, LABEL, NOTE
from game.widgets.backdrop import dialog
from game.widgets.thumbnail import box_lid
from game.words import trn

OptionValue = bool | int | str

_MOST_IN_FULL = 3
"""More presets than this show only their names."""
_ROOM_FOR_HOURGLASS = 250


class Dial(NamedTuple):
    """An option with a few named values."""

    name: str
    values: Sequence[tuple[OptionValue, str]]


class RulesPanel:
    def __init__(self, rules: Rulebook[Any], remembered: Setup | None, dials: Mapping[str, Dial]) -> None:
        self.rules, self.dials = rules, dials
        self.preset = next(iter(rules.presets))
        self.changes: dict[str, OptionValue] = {}
        if remembered and remembered.preset in rules.presets:
            self.preset = remembered.preset
            self.changes = {name: value for name, value in remembered.options.items() if self._offers(name, value)}

    @property
    def options(self) -> Any:
        return replace(self.rules.presets[self.preset].options, **self.changes)

    def value(self, option: str) -> Any:
        return self.changes.get(option, getattr(self.rules.presets[self.preset].options, option))

    def draw(self, canvas: Canvas, area: Area) -> None:
        body = dialog(canvas, area, self.rules.title)
        spare = body.h - 236 - 88 * (len(self.rules.switches) + len(self.dials))
        if spare > 120:
            lid, body = body.cut_top(spare, 16)
            box_lid(canvas, lid, self.rules.game)
        presets, body = body.cut_top(210, 12)
        count = len(self.rules.presets)
        across, draw = (count, self._draw_preset) if count <= _MOST_IN_FULL else (-(-count // 2), self._draw_briefly)
        for id, cell in zip(self.rules.presets, presets.grid(count, across, 14), strict=True):
            draw(canvas, cell, id)
        rows = iter(body.rows(len(self.rules.switches) + len(self.dials), 8, 104))
        for option, words in self.rules.switches.items():
            toggle = partial(self.changes.__setitem__, option, not self.value(option))
            switch(canvas, f"option:{option}", next(rows), words.name, words.about, self.value(option), toggle)
        for option, dial in self.dials.items():
            row = next(rows)
            name, control = row.middle(row.w - 10, min(row.h, 72)).cut_left(120, 8)
            canvas.text(dial.name, name, LABEL, LEFT)
            segments(
                canvas, option, control, dial.values, self.value(option), partial(self.changes.__setitem__, option)
            )

    def _draw_preset(self, canvas: Canvas, area: Area, id: str) -> None:
        preset = self.rules.presets[id]
        inside = choice(canvas, f"preset:{id}", area, id == self.preset, partial(self.choose, id))
        name, rest = inside.inset(6, 4).cut_top(58)
        length, about = rest.cut_bottom(44)
        canvas.text(preset.name, name, HEADING.at_size(40))
        canvas.text(preset.about, about, BODY.at_size(26), TOP)
        if length.w >= _ROOM_FOR_HOURGLASS:
            icon, length = length.middle(_ROOM_FOR_HOURGLASS, length.h).cut_left(40, 4)
            canvas.picture("icons/hourglass.svg", icon)
        canvas.text(_about(preset.minutes), length, NOTE)

    def _draw_briefly(self, canvas: Canvas, area: Area, id: str) -> None:
        preset = self.rules.presets[id]
        tip = f"{preset.about}\n{_about(preset.minutes)}"
        inside = choice(canvas, f"preset:{id}", area, id == self.preset, partial(self.choose, id), tip)
        canvas.text(preset.name, inside, HEADING.at_size(36))

    def choose(self, preset: str) -> None:
        """A choice that the presets disagree on goes back to the preset's; the others are kept."""
        self.preset = preset
        for name in list(self.changes):
            if len({getattr(each.options, name) for each in self.rules.presets.values()}) > 1:
                del self.changes[name]

    def _offers(self, option: str, value: OptionValue) -> bool:
        if option in self.dials:
            return any(value == offered for offered, _ in self.dials[option].values)
        return option in self.rules.switches and isinstance(value, bool)


def _about(minutes: int) -> str:
    return trn("About 1 minute", "About {minutes} minutes", minutes, minutes=minutes)
