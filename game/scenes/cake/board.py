"""The main screen of The Missing Cake."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.core.events import Event
from game.match.public import PublicTable
from game.rules.cake import events as ev
from game.rules.cake.actions import Answer, CakeAction, EndTurn, Roll
from game.rules.cake.schema import CakeOptions, CakeRules, Face
from game.rules.cake.view import CakeView
from game.scenes.cake import speech
from game.scenes.cake.finale import CakeFinaleScene
from game.scenes.cake.house import CakeHouse, Lift
from game.scenes.cake.sidebar import draw_status
from game.scenes.cake.wrong import WrongGuessScene
from game.scenes.dialogs.notice import Notice
from game.scenes.front.host import Host
from game.scenes.guide import art
from game.scenes.guide.art import Art
from game.scenes.table.scene import TableScene
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.scene import Scene, Script, Tween, linger
from game.ui.theme import BERRY, PAPER, TEAL
from game.widgets.backdrop import wallpaper
from game.widgets.card import Subject
from game.widgets.journey import Journey, strides
from game.widgets.portrait import animal_name
from game.widgets.sidebar import Prompt, SeatLine, turn_panel
from game.words import tr

_SIDEBAR = 440
_A_SHORT_LINE = 1.8
"""Seconds for the narrator to say one."""


class CakeBoardScene(TableScene[CakeRules, CakeOptions, CakeAction, CakeView]):
    def __init__(self, host: Host, table: PublicTable[CakeRules, CakeOptions, CakeAction, CakeView]) -> None:
        super().__init__(host, table)
        self.house = CakeHouse(table.edition.board, self.rules, self.options, self._prompt_person)
        self.coach.track = lambda: [self.house.widget.space_area(space.id) for space in self.house.board.spaces]
        self.prompt = Prompt("")
        self._tumble: tuple[Face, Tween] | None = None

    # What the table sees happen

    def animate(self, event: Event) -> Script:
        audio = self.host.audio
        self.house.put_down()
        match event:
            case ev.TurnBegan():
                self.catch_up("turn", "face", "phase")
                self.prompt = Prompt("")
                audio.play("turn")
            case ev.Rolled(face=face):
                audio.play("roll")
                self._tumble = face, Tween(0.65)
                yield self._tumble[1]
                self._tumble = None
                self.catch_up("face")
            case ev.Walked(character=character, route=route):
                self._tell(event)
                journey = Journey(strides(self.house.board, route), audio)
                self.house.journey = character, journey
                yield journey.tween
                self.house.journey = None
                self.catch_up("positions")
            case ev.Lifted(seat=seat, piece=piece):
                self._tell(event)
                audio.play("lift")
                self.house.lift = Lift(piece, Tween(0.5 if self.is_person(seat) else 0.9))
                yield self.house.lift.tween
                self.house.lift = None
            case ev.Saw(seat=seat) if not self.is_person(seat):
                # The find goes on the shared sheet, which is read at a person's help level.
                yield from self.visit("find", next(iter(self.table.people), seat))
            case ev.Accused(seat=seat, answer=answer):
                yield from self._hear_accusation(seat, answer)
            case ev.WasWrong(seat=seat, is_out=is_out):
                audio.play("wrong")
                yield self._wrong_guess(seat, is_out)
            case ev.TurnMissed(seat=seat):
                self.view = replace(self.view, turn=seat, face=None)
                audio.play("drop")
                self._announce(speech.RESTING)
                yield linger(_A_SHORT_LINE)
            case ev.BellRang():
                self.view = replace(self.view, face=None, turns_to_bell=0)
                self.prompt = Prompt(self.table.describe(event), picture="cake/bell.svg")
                audio.play("bell")
                yield linger(0.9)

    def _tell(self, event: Event) -> None:
        self.prompt = Prompt("", self.table.describe(event))

    def _say(self, line: str, seat: int) -> str:
        """Returns the line as it is written, which has the player's name in place of their animal."""
        self.crier.say(tr(line, animal=self._animal(seat)))
        return tr(line, animal=self.name(seat))

    def _announce(self, line: speech.SpokenPrompt) -> None:
        turn, steps = self.view.turn, self.view.face if isinstance(self.view.face, int) else 0
        if (prompt := line.shown(animal=self.name(turn), steps=steps)) != self.prompt:
            self.prompt = prompt
            self.crier.say(line.spoken(animal=self._animal(turn), steps=steps))

    def _animal(self, seat: int) -> str:
        return animal_name(self.table.seats[seat].portrait, seat)

    def _hear_accusation(self, seat: int, answer: Answer) -> Script:
        self.host.audio.play("accuse")
        self._say(speech.ACCUSED, seat)
        cards = [Subject.of(self.rules.thing[part], "shocked") for part in answer.parts]
        title = tr("{name} knows who did it!", name=self.name(seat))
        words = tr("“It was {answer}!”", answer=self.rules.spell_out(answer))
        yield Notice(title, words, who=self.likeness(seat), cards=cards, onward=tr("Is it true?"), colour=BERRY)

    def _wrong_guess(self, seat: int, is_out: bool) -> Scene:
        now = self.table.view()
        if now.ending:
            line, picture = speech.OUT_AND_OVER, "icons/magnifier.svg"
        elif is_out:
            line, picture = speech.OUT, "icons/eye.svg"
        elif self.options.together:
            line, picture = speech.BELL_NEARER, "cake/bell.svg"
        else:
            line, picture = speech.MISS_A_TURN, "icons/hourglass.svg"
        guess = [Subject.of(self.rules.thing[part]) for part in now.wrong_answers[-1].parts]
        return WrongGuessScene(self.name(seat), self.likeness(seat), guess, self._say(line, seat), picture)

    def illustrate(self, event: Event) -> Sequence[Art]:
        match event:
            case ev.Rolled(face=face):
                return [art.collage((art.rolled(face), 0.5, 0.48, 0.8))]
            case ev.Walked(character=character):
                return [art.tile(Subject.of(self.rules.thing[character])), art.icon("footprints")]
            case ev.Lifted(piece=piece):
                return [art.icon("magnifier"), art.tile(Subject.of(self.rules.thing[piece]))]
            case ev.Accused():
                return [art.icon("accuse")]
            case ev.WasWrong():
                return [art.icon("cross")]
            case ev.TurnMissed():
                return [art.icon("hourglass")]
        return ()

    def finale(self) -> Scene:
        ending = self.view.ending
        assert ending
        if self.options.together:
            title = self._say(speech.WON_TOGETHER if ending.solved else speech.BELL_RANG, 0)
        elif ending.winners:
            self._say(speech.WON, ending.winners[0])
            title = tr("{name} wins!", name=self.name(ending.winners[0]))
        else:
            title = tr("Nobody wins")
        return CakeFinaleScene(self.host, self.table, title, [self.likeness(seat) for seat in ending.winners])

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
        lines = {
            "roll": speech.LAST_ROLL if view.turns_to_bell == 1 else speech.ROLL,
            "look": speech.LOOK_YELLOW if view.face == "yellow" else speech.LOOK_WHITE,
            "walk": walking if self.house.walker else speech.PICK_WALKER,
        }
        self._announce(lines.get(view.phase, speech.DECIDE if view.lifted else speech.NO_CLUE))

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
        self._draw_sidebar(canvas, sidebar)

    def _draw_sidebar(self, canvas: Canvas, sidebar: Area) -> None:
        turn = self.view.turn
        body = turn_panel(canvas, sidebar, self.likeness(turn), tr("{name}'s turn", name=self.name(turn)))
        buttons, status = body.cut_bottom(262, 14)
        seats = [self._seat_line(seat) for seat in range(len(self.table.seats))]
        tumble = (self._tumble[0], self._tumble[1].t) if self._tumble else None
        roll = self.acting(Roll()) if self.view.phase == "roll" else None
        self.coach.place = draw_status(canvas, status, self.rules, self.view, seats, self.prompt, tumble, roll)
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
        # Ending the last turn loses the game, so a guess is then the thing to click.
        last_chance = phase == "decide" and self.view.turns_to_bell == 1
        if phase == "roll":
            button(
                canvas, "roll", main, words["roll"], self.acting(Roll()), icon="die", tip=busy, default=True, sound=""
            )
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
        speak_up = self.on_click(partial(self.visit, "accusation")) if phase == "decide" else None
        tip = busy or ("" if speak_up else tr("You can say so at the end of your turn"))
        label, colour = (tr(speech.GUESS), BERRY) if last_chance else (words["accuse"], PAPER)
        button(canvas, "accuse", accuse, label, speak_up, colour=colour, icon="accuse", tip=tip, default=last_chance)
        small, book = row.cut_right(164, 10)
        read = self.on_click(partial(self.visit, "notebook"))
        button(canvas, "notebook", book, words["notebook"], read, colour=PAPER, icon="notebook", tip=busy, sound="page")
        self.draw_table_buttons(canvas, *small.columns(2, 10))
