"""The main screen of The Missing Cake."""

from collections.abc import Callable
from functools import partial

from game.core.events import Event
from game.match.public import PublicTable
from game.rules.cake.actions import CakeAction, EndTurn, Roll
from game.rules.cake.schema import CakeOptions, CakeRules
from game.rules.cake.view import CakeView
from game.scenes.cake import speech
from game.scenes.cake.opening import Story
from game.scenes.cake.show import CakeShow
from game.scenes.cake.sidebar import draw_status
from game.scenes.front.host import Host
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.scene import Script, linger
from game.ui.theme import BERRY, PAPER, TEAL
from game.widgets.backdrop import wallpaper
from game.widgets.sidebar import Prompt, SeatLine, turn_panel
from game.words import tr

_SIDEBAR = 440
_TIME_TO_READ = 3
"""Seconds for which the opening stays up if the computer is to begin."""


class CakeBoardScene(CakeShow):
    def __init__(self, host: Host, table: PublicTable[CakeRules, CakeOptions, CakeAction, CakeView]) -> None:
        super().__init__(host, table)
        self.coach.track = lambda: [self.house.widget.space_area(space.id) for space in self.house.board.spaces]
        self._story: Story | None = None

    def script(self) -> Script:
        if not self.table.moves_made:
            players = [self.likeness(seat) for seat in range(len(self.table.seats))]
            self._story = Story(self.host.audio, self.rules, players)
            yield from self._story.tell(self.crier.say)
            if not (self._story.skipped or self.is_person(self.view.turn)):
                yield linger(_TIME_TO_READ)
        yield from super().script()

    def animate(self, event: Event) -> Script:
        self._story = None
        return super().animate(event)

    # What a person can do

    def computer_moves(self, seat: int) -> Script:
        self.house.put_down()
        if self.view.phase != "decide":
            self.prompt = Prompt("", tr("{name} is thinking…", name=self.name(seat)))
        self.table.think_ahead(seat)
        yield from super().computer_moves(seat)

    def prepare(self, seat: int) -> Script:
        self._prompt_person()
        yield from ()

    def _prompt_person(self) -> None:
        view = self.view
        walking = speech.IN_THE_WAY if self.house.making_way else speech.PICK_SPACE
        picking = speech.PICK_CLUE if self.options.brisk and self.house.walks.any_news(view) else speech.PICK_WALKER
        idle = speech.LAST_GUESS if view.sealed else speech.NONE_LEFT if view.out_of_clues else speech.NO_CLUE
        lines = {
            "roll": speech.roll_for(view),
            "look": speech.LOOK_YELLOW if view.face == "yellow" else speech.LOOK_WHITE,
            "walk": walking if self.house.walker else picking,
        }
        self._announce(lines.get(view.phase, speech.DECIDE if view.lifted else idle))

    def _rolling(self) -> Callable[[], object] | None:
        """A person need not hear the opening out."""
        story, seat = self._story, self.view.turn
        if self.waiting_for is not None or not story or self.table.moves_made or not self.is_person(seat):
            return self.acting(Roll())

        def interrupt() -> None:
            story.skip()
            self.table.act(seat, Roll())

        return interrupt

    def on_rest(self, target: str) -> None:
        self.crier.mention(tr(speech.BUTTONS.get(target, "")) or self.house.name_of(target))

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        area = wallpaper(canvas)
        frame = self.house.widget.frame_within(area.cut_right(_SIDEBAR, 22)[1])
        sidebar, house = area.middle(frame.w + _SIDEBAR + 22, max(frame.h, 1024)).cut_right(_SIDEBAR, 22)
        acting = None if self.waiting_for is None else self.acting
        self.house.ticked = self.is_person(self.view.turn)
        self.house.draw(canvas, house, self.view, acting)
        if self._story:
            self._story.draw(canvas, self.house.widget.window)
        self._draw_sidebar(canvas, sidebar)

    def _draw_sidebar(self, canvas: Canvas, sidebar: Area) -> None:
        turn = self.view.turn
        body = turn_panel(canvas, sidebar, self.likeness(turn), tr("{name}'s turn", name=self.name(turn)))
        buttons, status = body.cut_bottom(262, 14)
        seats = [self._seat_line(seat) for seat in range(len(self.table.seats))]
        tumble = (self._tumble[0], self._tumble[1].t) if self._tumble else None
        roll = self._rolling() if self.view.phase == "roll" else None
        self.coach.place = draw_status(
            canvas, status, self.rules, self.view, seats, self.prompt, tumble, roll, self.options
        )
        self._draw_buttons(canvas, buttons)

    def _seat_line(self, seat: int) -> SeatLine:
        out, playing = seat in self.view.out, seat == self.view.turn
        status = tr("out") if out else tr("resting") if seat in self.view.resting else tr("playing") if playing else ""
        return SeatLine(self.name(seat), self.likeness(seat), status, playing, not self.is_person(seat), out)

    def _draw_buttons(self, canvas: Canvas, area: Area) -> None:
        words = {id: tr(label) for id, label in speech.BUTTONS.items()}
        main, rest = area.cut_top(92, 10)
        accuse, row = rest.rows(2, 10)
        phase, busy = self.view.phase, tr("Wait a moment") if self.waiting_for is None else ""
        # Ending the last turn throws the game away, so a guess is then the thing to click.
        last_chance = phase == "decide" and self.view.must_guess
        if phase == "roll":
            button(canvas, "roll", main, words["roll"], self._rolling(), icon="die", tip=busy, default=True, sound="")
        else:
            end = self.acting(EndTurn()) if phase == "decide" else None
            tip = busy or ("" if end else tr("Make your move in the house first"))
            colour = PAPER if last_chance else TEAL
            button(
                canvas,
                "end-turn",
                main,
                words["end-turn"],
                end,
                colour=colour,
                icon="next",
                tip=tip,
                default=not last_chance,
            )
        speak_up = self.on_click(partial(self.visit, "accusation")) if phase == "decide" or self.options.brisk else None
        tip = busy or ("" if speak_up else tr("You can say so at the end of your turn"))
        label, colour = (tr(speech.GUESS), BERRY) if last_chance else (words["accuse"], PAPER)
        if not self.draw_awaited_phone(canvas, accuse):
            button(
                canvas, "accuse", accuse, label, speak_up, colour=colour, icon="accuse", tip=tip, default=last_chance
            )
        small, book = row.cut_right(164, 10)
        read = self.on_click(partial(self.visit, "notebook"))
        button(canvas, "notebook", book, words["notebook"], read, colour=PAPER, icon="notebook", tip=busy, sound="page")
        self.draw_table_buttons(canvas, *small.columns(2, 10))
