"""The half of set-up that picks a preset and its options."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.core.schema import Rulebook
from game.games import GAMES
from game.scenes.setup.preset_cards import PresetCards
from game.storage.settings import Setup
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, segments, switch
from game.ui.theme import LABEL, NOTE, PAPER
from game.widgets.backdrop import dialog
from game.widgets.thumbnail import box_lid
from game.words import tr

OptionValue = bool | int | str

SMALLEST_ROW, SMALLEST_ROW_FOR_A_CHILD = 56, 65
_GAP, _USUAL_ROW, _LEAST_FOR_PRESETS = 4, 80, 160
_BESIDE_WORDS, _SECOND_LINE = 90, 38


class Dial(NamedTuple):
    """An option with a few named values."""

    name: str
    values: Sequence[tuple[OptionValue, str]]


class RulesPanel:
    def __init__(
        self,
        rules: Rulebook[Any],
        remembered: Setup | None,
        dials: Mapping[str, Dial],
        smallest_row: float = SMALLEST_ROW,
        *,
        for_newcomer: bool = False,
    ) -> None:
        self.rules, self.dials, self._smallest_row = rules, dials, smallest_row
        self._presets = rules.presets
        """All of them, even while `rules` holds only those that suit the table."""
        self.preset = next(iter(rules.presets))
        self.changes: dict[str, OptionValue] = {}
        if remembered and remembered.preset in rules.presets:
            self.preset = remembered.preset
            self.changes = {name: value for name, value in remembered.options.items() if self._offers(name, value)}
        self.is_plain = for_newcomer and not self.changes
        """While it is, set-up holds back the choices that mean nothing until the game has been played."""

    @property
    def options(self) -> Any:
        return replace(self._presets[self.preset].options, **self.changes)

    def value(self, option: str) -> Any:
        return self.changes.get(option, getattr(self._presets[self.preset].options, option))

    def draw(self, canvas: Canvas, area: Area) -> None:
        body = dialog(canvas, area, self.rules.title)
        cards = PresetCards(self.rules.presets, self.preset, self.choose, canvas.large_text)
        if self.is_plain:
            self._draw_plainly(canvas, body, cards)
        else:
            self._draw_in_full(canvas, body, cards)

    def _draw_plainly(self, canvas: Canvas, body: Area, cards: PresetCards) -> None:
        more, body = body.cut_bottom(SMALLEST_ROW_FOR_A_CHILD + 3, 14)
        cards.draw(canvas, self._under_lid(canvas, body, cards.most_height))
        tip = tr("Change single rules, and how much the notebooks help")
        unfold = partial(setattr, self, "is_plain", False)
        button(canvas, "more-choices", more, tr("More choices"), unfold, colour=PAPER, icon="plus", tip=tip)

    def _under_lid(self, canvas: Canvas, body: Area, needed: float) -> Area:
        if (spare := body.h - needed) > 120:
            lid, body = body.cut_top(spare - 20, 14)
            box_lid(canvas, lid, self.rules.game, GAMES[self.rules.game].faces_at)
        return body

    def _draw_in_full(self, canvas: Canvas, body: Area, cards: PresetCards) -> None:
        switches, dials = len(self.rules.switches), len(self.dials)
        pitch = canvas.grown(self._smallest_row, SMALLEST_ROW_FOR_A_CHILD) + _GAP
        free = [(option, words) for option, words in self.rules.switches.items() if not self._is_fixed(option)]
        line = Area(0, 0, body.w - _BESIDE_WORDS, _SECOND_LINE)
        extras = [_SECOND_LINE * canvas.is_cramped(words.about, line, NOTE) for _, words in free]
        # The switches give up their explanations before the presets do.
        across = 1 if cards.least_height + _GAP + pitch * (switches + dials) + sum(extras) <= body.h else 2
        count = -(-switches // across) + dials
        extras = extras + [0] * (count - len(extras)) if across == 1 else [0] * count
        usual, least = (each * count + sum(extras) for each in (_USUAL_ROW, pitch))
        body = self._under_lid(canvas, body, cards.most_height + usual)
        wanted = max(cards.least_height, min(cards.most_height, body.h - usual))
        top, body = body.cut_top(min(wanted, max(_LEAST_FOR_PRESETS, body.h - _GAP - least)), 2 * _GAP)
        cards.draw(canvas, top)
        rows = _rows(body, extras)
        places = (place for row in rows for place in row.columns(across, _GAP))
        for (option, words), place in zip(free, places, strict=False):
            toggle = partial(self.changes.__setitem__, option, not self.value(option))
            about, tip = (words.about, "") if across == 1 else ("", words.about)
            switch(canvas, f"option:{option}", place, words.name, about, self.value(option), toggle, tip)
        for (option, dial), row in zip(self.dials.items(), rows[count - dials :], strict=True):
            name, control = row.middle(row.w - 10, min(row.h, 72)).cut_left(120, 8)
            canvas.text(dial.name, name, LABEL, LEFT)
            segments(
                canvas, option, control, dial.values, self.value(option), partial(self.changes.__setitem__, option)
            )

    def choose(self, preset: str) -> None:
        """A choice that the presets disagree on goes back to the preset's; the others are kept."""
        self.preset = preset
        for name in list(self.changes):
            if self._is_fixed(name) or len({getattr(each.options, name) for each in self.rules.presets.values()}) > 1:
                del self.changes[name]

    def _is_fixed(self, option: str) -> bool:
        return option in self._presets[self.preset].fixed

    def _offers(self, option: str, value: OptionValue) -> bool:
        if option in self.dials:
            return any(value == offered for offered, _ in self.dials[option].values)
        return option in self.rules.switches and isinstance(value, bool) and not self._is_fixed(option)


def _rows(area: Area, extras: Sequence[int]) -> list[Area]:
    """Equal rows, but for the extra height that each asks for."""
    rows = area.cut_bottom(sum(extras))[1].rows(len(extras), _GAP, 104) if extras else []
    return [row._replace(y=row.y + sum(extras[:n]), h=row.h + extras[n]) for n, row in enumerate(rows)]
