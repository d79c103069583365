"""The main screen of Murder in Disguise."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.core.events import Event
from game.rules.disguise import actions as act
from game.rules.disguise import events as ev
from game.rules.disguise.actions import DisguiseAction
from game.rules.disguise.programme import opening_for
from game.rules.disguise.schema import DisguiseOptions, DisguiseRules
from game.rules.disguise.view import DisguiseView
from game.scenes.dialogs.notice import Notice
from game.scenes.disguise.ending.denouement import DenouementScene
from game.scenes.disguise.ending.finale import ResultScene
from game.scenes.disguise.parlour import room
from game.scenes.disguise.parlour.announcements import CheckingScene, SuspenseScene, VerdictScene
from game.scenes.disguise.parlour.answering import draw_question
from game.scenes.disguise.parlour.briefing import BriefingScene
from game.scenes.disguise.parlour.emblem import draw_emblem
from game.scenes.disguise.parlour.moves import Moves
from game.scenes.disguise.parlour.opening import OpeningScene
from game.scenes.disguise.parlour.practice import PracticeScene, is_practice_due
from game.scenes.disguise.parlour.prompts import prompt_for, title_for
from game.scenes.disguise.parlour.unmasking import RevealScene
from game.scenes.disguise.parts.dossiers import DossiersScene
from game.scenes.disguise.parts.pictures import CASSETTE, MASK, likeness
from game.scenes.disguise.parts.record import REPLIES, REPLY_ICONS, AnswerScene, RecordScene
from game.scenes.disguise.parts.sides import DisguiseTable, roll_call
from game.scenes.front.host import Host
from game.scenes.table.scene import TableScene
from game.scenes.table.secret import SecretScene
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import OnClick, button
from game.ui.scene import Scene, Script, Tween, linger
from game.ui.theme import BERRY, LEAD, PAPER, TEAL
from game.widgets.backdrop import wallpaper
from game.widgets.sidebar import Prompt, turn_panel
from game.words import tr

_SIDEBAR, _MOST_FOR_BUTTONS = 436, 460
_LETTERS_ON_THE_CURTAIN = 40


class MoveButton(NamedTuple):
    """One of the sidebar's buttons."""

    id: str
    label: str
    icon: str
    on_click: OnClick
    colour: str = TEAL
    why_not: str = ""


class ParlourScene(TableScene[DisguiseRules, DisguiseOptions, DisguiseAction, DisguiseView]):
    def __init__(self, host: Host, table: DisguiseTable) -> None:
        super().__init__(host, table)
        self.room, self.moves = room.Room(table), Moves(host, table, self.on_escape)
        self.prompt = Prompt("")
        self._follows: Callable[[int], Script] | None = None
        """A move that opens by itself, since nothing else could be wanted."""
        self._resumed_at = table.moves_made or None

    def script(self) -> Script:
        if not self.table.moves_made:
            full_cases = {case.id for case in self.rules.cases if not case.introductory}
            yield self._briefing(with_lesson=is_practice_due(self.host, full_cases))
        yield from super().script()

    def _briefing(self, *, with_lesson: bool, watched: bool = False) -> Scene:
        def practise() -> None:
            self.host.stage.push(PracticeScene(self.host, self.rules.cast, self.options))

        case = self.view.case
        lesson = practise if with_lesson and not (case.introductory or self.options.solo) else None
        if opening := opening_for(self.rules, case):
            return OpeningScene(self.host, self.rules, case, opening, lesson, watched=watched, score=self.view.score)
        return BriefingScene(self.rules, case, lesson, self.view.score)

    def in_private(self, seat: int, secret: SecretScene, why: str, optional: bool = False) -> Scene:
        """Guests forget which team they are on, so the curtain calls them by name."""
        names = roll_call(self.table, seat, lambda words: len(words) <= _LETTERS_ON_THE_CURTAIN)
        return super().in_private(seat, secret, tr("{names}: {why}", names=names, why=why) if names else why, optional)

    # What the table sees happen

    def animate(self, event: Event) -> Script:
        audio = self.host.audio
        self._follows = None
        match event:
            case ev.TurnBegan(seat=seat, round=round):
                self.view = replace(self.view, turn=seat, round=round, showing=None)
                audio.play("turn")
            case ev.ShowingBegan(showing=showing) if showing.occasion != "first":
                self._follows = self.moves.watch
            case ev.RoundBegan(round="suspense"):
                audio.play("drumroll")
                yield SuspenseScene(self.table)
            case ev.Answered(interrogation=asked) if not self._has_answered(asked.asked.seat):
                audio.play("clue")
                yield AnswerScene(self.table, asked)
            case ev.Answered(interrogation=asked) if self.on_phone(asked.asked.seat):
                audio.play("clue")
                yield AnswerScene(self.table, asked, brief=True)
            case ev.Requested(request=request):
                if not self.is_person(request.asker):
                    yield from self._tell(event)
            case ev.HandedOver(request=request):
                yield from self._pass_card(event, request.asked, request.asker)
            case ev.Drew(seat=seat):
                yield from self._pass_card(event, None, seat)
            case ev.Passed(seat=seat) if not self.is_person(seat):
                yield from self._tell(event)
            case ev.Accused(seat=seat):
                audio.play("accuse")
                yield from () if self.is_person(seat) else self._tell(event)
                yield from self.wait_for_phone(seat, "solution", partial(CheckingScene, self.table, self.view, seat))
            case ev.WasWrong(seat=seat):
                audio.play("wrong")
                yield VerdictScene(self.table, seat, right=False)
            case ev.WasRight(seat=seat):
                audio.play("clue")
                yield VerdictScene(self.table, seat, right=True)
            case ev.Guessed(guess=guess):
                wins_a_card = any(isinstance(each, ev.Forfeited) for each in self.events_to_come[:1])
                yield RevealScene(audio, self.table, guess, wins_a_card=wins_a_card)
                self.catch_up("guesses")
                self._follows = self.moves.unmask if guess.right and not guess.for_a_card else None
            case ev.Forfeited(giver=giver, taker=taker):
                yield from self._pass_card(event, giver, taker)
            case ev.HintTaken(seat=seat) if self.table.curtains_due:
                audio.play("clue")
                yield Notice(tr("A word from the Inspector"), self.table.describe(event), who=self.likeness(seat))
            case ev.Ended(ending=ending):
                yield DenouementScene(self.host, self.table, ending)

    def _has_answered(self, seat: int) -> bool:
        """A person who gave the answer has let the table hear it already."""
        return self.options.own_answers and self.is_person(seat)

    def _tell(self, event: Event) -> Script:
        self.prompt = Prompt("", self.table.describe(event))
        yield linger(0.9)

    def _pass_card(self, event: Event, giver: int | None, taker: int) -> Script:
        self.prompt = Prompt("", self.table.describe(event))
        self.host.audio.play("card-slide")
        self.room.flight = room.Flight(giver, taker, Tween(0.6))
        yield self.room.flight.tween
        self.room.flight = None

    def finale(self) -> Scene:
        assert self.view.ending
        return ResultScene(self.host, self.table, self.view.ending)

    # What a person can do

    def computer_moves(self, seat: int) -> Script:
        news = "" if self.prompt.headline else self.prompt.detail
        self.prompt = Prompt(tr("{name} is thinking…", name=self.name(seat)), news)
        self.table.think_ahead(seat)
        yield from super().computer_moves(seat)

    def prepare(self, seat: int) -> Script:
        self.prompt = self.prompt_now()
        follows, self._follows = self._follows, None
        self.phones_may_advance = self.view.phase == "watch"
        if follows and (self.view.showing or not self.on_phone(seat)):
            yield from follows(seat)

    def prompt_now(self) -> Prompt:
        resumed = self.table.moves_made == self._resumed_at
        return prompt_for(self.view, self._names(), resumed=resumed, unmasking=self.options.unmasking)

    def _names(self) -> list[str]:
        return [seat.name for seat in self.table.seats]

    def _factsheet_of(self, seat: int) -> OnClick:
        return self.on_click(lambda _: self.visit("factsheet", seat)) if self.is_person(seat) else None

    def _move_buttons(self, seat: int) -> list[MoveButton]:
        view, moves, click, acting = self.view, self.moves, self.on_click, self.acting
        request = MoveButton("request", tr("Ask for a card"), "accuse", click(moves.request))
        accuse = MoveButton("accuse", tr("Accuse"), "accuse", click(partial(self.visit, "accusation")), BERRY)
        give_up = MoveButton("pass", tr("Pass"), "next", acting(act.Pass()), PAPER)
        match view.phase:
            case "watch":
                lesson = view.showing and view.showing.occasion == "lesson"
                label = tr("Hear the lesson") if lesson else tr("Play the tape")
                return [MoveButton("watch", label, "tape/controls/play.svg", click(moves.watch))]
            case "turn":
                draw = MoveButton(
                    "draw", tr("Draw a card"), "cards", self._draw_card(), why_not=tr("The pile is empty")
                )
                label = tr("Free replay") if self.options.free_replays else tr("Replay a scene")
                replay = MoveButton("replay", label, CASSETTE, click(moves.replay))
                return (
                    [draw, request, replay]
                    if view.case.introductory
                    else [draw, request, *self._question_buttons(), replay]
                )
            case "ask":
                return [*self._question_buttons(), give_up]
            case "request":
                more = any(isinstance(each, act.Request) for each in self.table.legal(seat))
                return [request if more else request._replace(on_click=None, why_not=tr("Nobody has any")), give_up]
            case "answer":
                answers = [each for each in self.table.legal(seat) if isinstance(each, act.Answer)]
                return [
                    MoveButton(
                        f"answer:{each.reply}", tr(REPLIES[each.reply]), REPLY_ICONS[each.reply], acting(each), PAPER
                    )
                    for each in answers
                ]
            case "give":
                return [MoveButton("give", tr("Choose a card"), "cards", click(self.offer_choice))]
            case "decide" if view.suspense:
                return [accuse, MoveButton("end-turn", tr("Give up our try"), "next", click(moves.give_up), PAPER)]
            case "decide":
                return [MoveButton("end-turn", tr("End turn"), "next", acting(act.EndTurn())), accuse]
        return [MoveButton("unmask", tr("Unmask a rival"), MASK, click(moves.unmask), BERRY)]

    def _question_buttons(self) -> list[MoveButton]:
        offers = [MoveButton("interrogate", tr("Interrogate"), "speech", self.on_click(self.moves.interrogate))]
        if self.options.unmasking:
            offers.append(MoveButton("unmask", tr("Unmask a rival"), MASK, self.on_click(self.moves.unmask), BERRY))
        if self.view.in_disguise:
            return offers
        return [offers[0]._replace(on_click=None, why_not=tr("Every rival has been unmasked"))]

    def _draw_card(self) -> OnClick:
        return self.acting(act.Draw()) if self.view.phase == "turn" and self.view.pile else None

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        sidebar, parlour = wallpaper(canvas).middle(room.SIZE[0] + _SIDEBAR + 26, room.SIZE[1]).cut_right(_SIDEBAR, 26)
        if (asking := self.view.asking) and self.is_person(asking.asked.seat):
            draw_question(canvas, parlour, self.table, asking)
        else:
            self._draw_room(canvas, parlour)
        self.room.draw_flight(canvas, parlour)
        self._draw_sidebar(canvas, sidebar)

    def _draw_room(self, canvas: Canvas, area: Area) -> None:
        view, show = self.view, self.host.stage.push
        clicks = room.Clicks(
            suspects=partial(show, DossiersScene(self.rules.cast)),
            case=lambda: show(self._briefing(with_lesson=True, watched=True)),
            record=partial(show, RecordScene(self.table, view.interrogations)),
            draw=self._draw_card(),
            factsheet=self._factsheet_of,
        )
        self.room.draw(canvas, area, view, self.prompt.detail, clicks)

    def _draw_sidebar(self, canvas: Canvas, area: Area) -> None:
        view, seat, cast = self.view, self.waiting_for, self.rules.cast
        who = likeness(cast, cast.host.id) if view.showing else self.likeness(view.turn)
        row, body = turn_panel(canvas, area, who, title_for(view, self._names())).cut_bottom(84, 24)
        offers = [] if seat is None else self._move_buttons(seat)
        buttons, body = body.cut_bottom(min(max(2, len(offers)) * 112 - 12, _MOST_FOR_BUTTONS), 12)
        headline, picture = body.cut_bottom(120)
        sign, rest = picture.cut_top(96, 8)
        if not view.showing and self.draw_awaited_phone(canvas, sign):
            picture = rest
        if picture is not rest or rest.h > sign.h:
            draw_emblem(canvas, picture.middle(min(picture.h, 280)), view, self.room.colour)
        canvas.text(self.prompt.headline, headline, LEAD.at_size(40))
        obvious = None if view.asking else next((offer for offer in offers if offer.on_click), None)
        for offer, place in zip(offers, buttons.rows(max(2, len(offers)), 12), strict=False):
            tip, default = "" if offer.on_click else offer.why_not, offer is obvious
            button(
                canvas,
                offer.id,
                place,
                offer.label,
                offer.on_click,
                colour=offer.colour,
                icon=offer.icon,
                tip=tip,
                default=default,
            )
        small, book = row.cut_right(164, 10)
        read = None if seat is None else self._factsheet_of(seat)
        tip = tr("Wait a moment") if seat is None else tr("Open the factsheet of {name}", name=self.name(seat))
        button(canvas, "factsheet", book, tr("Factsheet"), read, colour=PAPER, icon="notebook", tip=tip, sound="page")
        self.draw_table_buttons(canvas, *small.columns(2, 10))
