"""The pause menu."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.core.seats import Level
from game.match.public import PublicTable
from game.scenes.dialogs.case_code import CodeWarning
from game.scenes.front.host import Host
from game.scenes.front.settings import SettingsScene
from game.scenes.paper.printing import print_sheets
from game.scenes.phones.lobby import PhonesScene
from game.scenes.phones.signs import phones_label
from game.scenes.table.screens import screens_of
from game.ui.area import Area
from game.ui.canvas import LEFT, TOP, Canvas
from game.ui.controls import OnClick, button, segments
from game.ui.pose import Pose
from game.ui.scene import Scene
from game.ui.theme import BODY, BRASS, HEADING, LABEL, NIGHT, NOTE, PAPER, PARCHMENT, TEAL
from game.widgets.backdrop import dialog, veil
from game.widgets.help_levels import help_choices
from game.widgets.pages import Pages
from game.widgets.portrait import Likeness, portrait
from game.widgets.skill_levels import skill_choices
from game.words import tr

_HELP, _GAP, _SEAT = 560, 30, 104
_LEAST_PICTURE = 150


class PauseScene(Scene):
    opaque = False

    def __init__(
        self,
        host: Host,
        table: PublicTable[Any, Any, Any, Any],
        likenesses: Sequence[Likeness],
        on_guide: OnClick = None,
    ) -> None:
        self.host, self.table, self.likenesses, self._on_guide = host, table, likenesses, on_guide
        self._levels = [seat.computer or "sleuth" for seat in table.seats]
        self._pages = Pages("seats", most=9, each=7)
        host.audio.hush()

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        height = max(980, min(1020, 230 + _SEAT * len(self.table.seats)))
        menu, seats = dialog(canvas, veil(canvas).middle(1840, height), tr("Paused")).cut_left(420, 40)
        spare = seats.h - 80 - _SEAT * len(self.table.seats)
        if spare >= _LEAST_PICTURE:
            lid, seats = seats.cut_top(spare, 14)
            self._draw_lid(canvas, lid)
        else:
            note, menu = menu.cut_bottom(80, 8)
            canvas.text(tr("The game saves itself after every move."), note, NOTE)
        settings = partial(self.host.stage.push, SettingsScene(self.host))
        entries: list[tuple[str, str, str, OnClick]] = [
            ("resume", tr("Carry on"), "next", self.close),
            ("settings", tr("Settings"), "sound", settings),
            ("sheets", tr("Print sheets"), "papers", self._print_sheets),
            ("case-code", tr("Case code"), "lock", partial(self.host.stage.push, CodeWarning(self.table.case_code))),
            ("title", tr("Title screen"), "home", self.host.show_title),
            ("quit", tr("Quit"), "door", self.host.quit),
        ]
        if screens_of(self.table.game_id).presenter:
            phones = partial(self.host.stage.push, PhonesScene(self.host))
            entries.insert(2, ("phones", phones_label(self.host), "phone", phones))
        if self._on_guide:
            entries.insert(1, ("guide", tr("How to play"), "question", self._on_guide))
        for (id, label, icon, on_click), row in zip(entries, menu.rows(len(entries), 12, 116), strict=True):
            first = id == "resume"
            button(canvas, id, row, label, on_click, icon=icon, colour=TEAL if first else PAPER, default=first)

        heading, seats = seats.cut_top(60, 8)
        helping, leaving = heading.inset(10, 0).cut_right(_HELP, _GAP)
        has_computer = any(seat.computer for seat in self.table.seats)
        levels = tr("Notebook help and skill") if has_computer else tr("Notebook help")
        players = tr("Someone has to leave?") if len(self.table.people) > 1 else tr("Who is playing?")
        for words, place in (players, leaving), (levels, helping):
            canvas.text(words, place, HEADING.at_size(38).in_colour(TEAL), TOP)
        for seat, row in self._pages.rows(canvas, seats, len(self.table.seats), 8, _SEAT - 8):
            canvas.fill(row, PARCHMENT, 22)
            self._draw_seat(canvas, row.inset(10, max(0, row.h - 80) / 2), seat)

    def _print_sheets(self) -> None:
        edition = self.table.edition
        print_sheets(self.host, edition.rules, edition.options, self.table.seats, self.likenesses)

    def _set_level(self, seat: int, level: Level) -> None:
        self._levels[seat] = level
        self.table.hand_over(seat, level)

    def _draw_lid(self, canvas: Canvas, area: Area) -> None:
        canvas.panel(area, NIGHT, 22)
        lid, sign = area.inset(16).cut_left(min(area.w * 0.6, area.h * 2), 20)
        canvas.panel(lid, BRASS, 10)
        canvas.cover(f"scenery/box-{self.table.game_id}.svg", lid.inset(8), keep=0.3)
        sign = sign.middle(sign.w, min(sign.h, 400))
        if sign.h > 300:
            glass, sign = sign.cut_top(190, 10)
            canvas.picture("table/glow.svg", glass.middle(260), Pose(opacity=0.4))
            canvas.picture("icons/hourglass.svg", glass.inset(20))
        saved, title = sign.cut_bottom(sign.h * 0.5)
        canvas.text(tr("The mystery can wait"), title, HEADING.at_size(44).in_colour(BRASS))
        canvas.text(tr("The game saves itself after every move."), saved, BODY.in_colour(PAPER), TOP)

    def _draw_seat(self, canvas: Canvas, area: Area, seat: int) -> None:
        face, rest = area.cut_left(area.h, 14)
        helping, rest = rest.cut_right(_HELP, _GAP)
        control, name = rest.cut_right(380, 12)
        if level := self.table.seats[seat].computer:
            skill_choices(canvas, f"level-{seat}", helping, level, partial(self._set_level, seat))
        else:
            help_choices(canvas, f"help-{seat}", helping, self.table.help(seat), partial(self.table.set_help, seat))
        portrait(canvas, self.likenesses[seat], face)
        canvas.text(self.table.seats[seat].name, name, LABEL, LEFT)
        players = [(None, tr("Person")), (self._levels[seat], tr("Computer"))]
        segments(
            canvas,
            f"seat-{seat}",
            control,
            players,
            self.table.seats[seat].computer,
            partial(self.table.hand_over, seat),
        )
