"""The main screen of The Manor Murder: what a person can do, and where it all goes."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.core.events import Event
from game.rules.manor.actions import Accuse, EndTurn, ManorAction, Roll, Stay, Suggest, TakePassage, Walk
from game.rules.manor.schema import ManorOptions, ManorRules
from game.rules.manor.view import ManorView
from game.scenes.front.host import Host
from game.scenes.manor.finale import finale
from game.scenes.manor.form import SuggestScene
from game.scenes.manor.lone import LoneNotes, LoneSheet
from game.scenes.manor.looks import CONSTABLE, ManorTable
from game.scenes.manor.mansion import ManorMansion
from game.scenes.manor.opening import OpeningScene
from game.scenes.manor.prompts import prompt_for
from game.scenes.manor.record import in_words
from game.scenes.manor.scoreboard import draw_scoreboard
from game.scenes.manor.show import ManorShow
from game.scenes.table.house import HouseScene
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import OnClick, button
from game.ui.scene import Drawing, Scene, Script, Tween
from game.ui.theme import BERRY, PAPER, TEAL
from game.widgets.die import dice_tray
from game.widgets.portrait import Likeness, figure
from game.widgets.sidebar import Prompt, SeatLine, prompt_text, turn_panel
from game.words import tr, trn

_MOST_ROWS, _MOST_CHOICES = 3, 6
_BETWEEN_MOVES = 0.02
"""Seconds. A computer does its thinking while its last move is being shown."""


class _Choice(NamedTuple):
    id: str
    label: str
    icon: str
    click: OnClick
    colour: str = TEAL
    """When it comes first."""


class ManorBoardScene(HouseScene[ManorRules, ManorOptions, ManorAction, ManorView]):
    mansion: ManorMansion

    def __init__(self, host: Host, table: ManorTable, lone_notes: LoneNotes) -> None:
        super().__init__(host, table)
        self.show = ManorShow(self)
        self.cast, self.mansion = self.show.cast, self.show.mansion
        self.prompt = Prompt("")
        self._legal: frozenset[ManorAction] = frozenset()
        self._may_accuse = False
        self._form_offered_at = self._thinking_at = -1
        self._use_notebooks: set[int] = set()
        """The seats that chose their last suggestion behind the curtain."""
        self._lone_notes = lone_notes
        self._read_lone_sheet()

    def _read_lone_sheet(self) -> None:
        notes = self._lone_notes(self.table)
        self._lone_sheet = notes and LoneSheet(self.rules, notes)

    @property
    def lone(self) -> LoneSheet | None:
        """A seat can change hands, or take a phone, at any moment."""
        sheet, people = self._lone_sheet, self.table.people
        return sheet if sheet and people == [sheet.view.seat] and not self.on_phone(people[0]) else None

    def likeness(self, seat: int) -> Likeness:
        return self.cast.players[seat].likeness

    def script(self) -> Script:
        if not self.table.moves_made:
            yield OpeningScene(self.host.audio, self.cast)
        yield from super().script()

    def coming(self) -> Iterator[Drawing]:
        yield self.draw  # The opening hides it at first.

    def animate(self, event: Event) -> Script:
        self.prompt = Prompt("")
        self._think_ahead()
        self._read_lone_sheet()
        return self.show.animate(event)

    def finale(self) -> Scene:
        return finale(self.host, self.table, self.cast)

    def computer_moves(self, seat: int) -> Script:
        self._think_ahead()
        yield Tween(_BETWEEN_MOVES)
        if self.table.actor == seat and not self.is_person(seat):
            self.table.let_computer_act(seat)

    def _think_ahead(self) -> None:
        seat = self.table.actor
        if seat is not None and not self.is_person(seat) and self._thinking_at != self.table.moves_made:
            self._thinking_at = self.table.moves_made
            self.table.think_ahead(seat)

    # What a person can do

    def prepare(self, seat: int) -> Script:
        self._read_lone_sheet()
        self._legal = frozenset(self.table.legal(seat))
        self._may_accuse = any(isinstance(action, Accuse) for action in self._legal)
        self.prompt = prompt_for(self.view, self._legal, self.name(seat))
        if self.view.phase == "suggest" and not self.on_phone(seat) and self._form_offered_at != self.table.moves_made:
            self._form_offered_at = self.table.moves_made
            yield from self._suggest(seat)

    def notebook_click(self) -> Callable[[], None] | None:
        """On a player's own turn, the notebook can lead to a move."""
        return self.on_click(partial(self.visit, "own-turn")) or super().notebook_click()

    def _suggest(self, seat: int) -> Script:
        moves = self.table.moves_made
        if seat in self._use_notebooks and self.table.curtains_due and not self.on_phone(seat):
            yield from self.visit("suggestion-as-before", seat)
            if self.table.moves_made != moves or not self.is_person(seat) or self.on_phone(seat):
                return
        self._use_notebooks.discard(seat)
        if self.table.curtains_due or self.on_phone(seat):
            room = self.view.here if self.options.walking else ""
            form = SuggestScene(self.cast, self.name(seat), room, self.view.face_up)
            yield form
            if form.suggestion:
                self.table.act(seat, Suggest(form.suggestion))
            if not form.wants_notebook:
                return
        yield from self.visit("suggestion", seat)
        if self.table.moves_made != moves:
            self._use_notebooks.add(seat)

    @property
    def _accuse(self) -> OnClick:
        return self.on_click(partial(self.visit, "accusation")) if self._may_accuse else None

    def _offer(self, action: ManorAction) -> Callable[[], None] | None:
        return self.acting(action) if action in self._legal else None

    def _choices(self) -> Iterator[_Choice]:
        view, thing = self.view, self.rules.thing
        if view.phase == "roll":
            yield _Choice("roll", tr("Roll"), "die", self._offer(Roll()))
            if stay := self._offer(Stay()):
                yield _Choice("stay", tr("Suggest here"), "speech", stay)
            if take := self._offer(TakePassage()):
                beyond = thing[self.mansion.board.passage_from[view.here]]
                yield _Choice("passage", tr("To the {room}", room=beyond.name), "passage", take)
        elif view.phase == "walk":
            for room in (thing[stop] for stop in sorted(view.in_reach, key=self.mansion.marks.__contains__)):
                label = tr("Into the {room}", room=room.name) if len(view.in_reach) <= _MOST_ROWS else room.name
                yield _Choice(f"signpost:{room.id}", label, room.picture, self._offer(Walk(room.id)))
        elif view.phase == "show":
            yield _Choice("errand", tr("Carry on"), "next", self.on_click(self.offer_choice))
        else:
            if view.phase == "suggest":
                yield _Choice("suggest", tr("Suggest"), "speech", self.on_click(self._suggest))
            elif view.unanswered:
                yield _Choice("accuse", tr("Accuse"), "accuse", self._accuse, BERRY)
            yield _Choice("end-turn", tr("End turn"), "next", self._offer(EndTurn()))

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        (scoreboard, house, sidebar), view, lone = self.lay_out(canvas), self.view, self.lone
        if lone:
            view = replace(view, record=lone.view.record[: len(view.record)])
        is_choosing_a_way = lone and view.turn == lone.view.seat and view.phase in ("roll", "walk")
        self.mansion.marks = lone.room_marks(canvas) if lone and is_choosing_a_way else {}
        self.mansion.draw(canvas, house, view, self._offer)
        seats = [self._seat_line(seat) for seat in range(len(view.tokens))]
        draw_scoreboard(canvas, scoreboard, self.cast, view, seats, lone.hand if lone else ())
        body = turn_panel(canvas, sidebar, self.likeness(view.turn), tr("{name}'s turn", name=self.name(view.turn)))
        tools, body = body.cut_bottom(148, 12)
        news, body = body.cut_bottom(156, 12)
        accusing, body = body.cut_bottom(64, 10)
        choices, body = body.cut_bottom(196, 6)
        words, tray = body.cut_bottom(canvas.grown(112, 150), 6)
        self._draw_tray(canvas, tray)
        prompt_text(canvas, words, self.prompt)
        self._draw_choices(canvas, choices)
        if self.waiting_for is None or not view.unanswered:  # Or else it is the first of the choices.
            tip = "" if self._accuse else tr("You may accuse at any point in your own turn")
            button(canvas, "accuse", accusing, tr("Accuse"), self._accuse, colour=BERRY, icon="accuse", tip=tip)
        self.draw_tools(canvas, tools, view.turn, self.mansion.token_of(view, view.turn), view.here)
        latest = in_words(self.cast, view.record[-1]) if view.record else ""
        told = self.show.news or latest or tr("Who killed Mr. Boddy, with what, and where?")
        self.draw_news(canvas, news, CONSTABLE, told, spare=scoreboard.inset(8).cut_bottom(canvas.grown(180, 220))[0])

    def _seat_line(self, seat: int) -> SeatLine:
        out = seat in self.view.retired
        status = tr("Retired") if out else trn("1 card", "{count} cards", self.view.hand_sizes[seat])
        return SeatLine(
            self.name(seat), self.likeness(seat), status, seat == self.view.turn, not self.is_person(seat), out
        )

    def _draw_tray(self, canvas: Canvas, area: Area) -> None:
        view, tumbled = self.view, self.show.tumble.t if self.show.tumble else None
        if self.options.walking and (view.faces or view.phase == "roll"):
            dice_tray(canvas, area, self.rules.die, self.options.dice, view.faces, self._offer(Roll()), tumbled)
        else:
            figure(canvas, self.likeness(view.turn), area, "pleased")

    def _draw_choices(self, canvas: Canvas, area: Area) -> None:
        choices = [] if self.waiting_for is None else list(self._choices())[:_MOST_CHOICES]
        if not choices:
            canvas.picture(
                "icons/hourglass.svg" if self.waiting_for is None else "icons/footprints.svg", area.middle(110)
            )
        count = len(choices)
        places = area.rows(count, 6, 96) if count <= _MOST_ROWS else area.grid(count, 2, 6)
        for (id, label, icon, click, colour), place in zip(choices, places, strict=True):
            first, icon = id == choices[0].id, icon if count <= _MOST_ROWS else ""
            button(canvas, id, place, label, click, colour=colour if first else PAPER, icon=icon, default=first)
