"""Plays each public event of The Manor Murder on screen."""

from msgspec.structs import replace

from game.core.board import Route
from game.core.events import Event
from game.rules.manor import events as ev
from game.rules.manor.actions import Answer, ManorAction
from game.rules.manor.schema import ManorOptions, ManorRules
from game.rules.manor.view import ManorView, Suggestion
from game.scenes.manor.ending import AccusedScene, ConfessionScene, EnvelopeScene, WrongScene
from game.scenes.manor.looks import Cast
from game.scenes.manor.mansion import ManorMansion
from game.scenes.manor.question import QuestionScene
from game.scenes.table.scene import TableScene
from game.ui.scene import Script, Tween, linger
from game.widgets.journey import Journey

_TURNS_BETWEEN_FLASHES = 7
_COMPUTERS_ROLL, _COMPUTERS_WALK, _COMPUTERS_BREATH = 0.35, 0.5, 0.2
"""Seconds."""


class ManorShow:
    """It lets the screen's view catch up, event by event, and holds whatever is in motion."""

    def __init__(self, screen: TableScene[ManorRules, ManorOptions, ManorAction, ManorView]) -> None:
        self.screen, self.table, self.audio = screen, screen.table, screen.host.audio
        self.cast = Cast(screen.table)
        self.mansion = ManorMansion(self.cast, screen.table.edition.board)
        self.news = ""
        """Anything of note since the record's last entry. It stays up, so that nobody reads against the clock."""
        self.tumble: Tween | None = None
        self._accused: Answer | None = None

    def animate(self, event: Event) -> Script:
        audio, screen = self.audio, self.screen
        self.mansion.arrange(screen.view)
        match event:
            case ev.TurnBegan(seat=seat):
                yield from self._begin_turn(seat)
            case ev.Rolled(seat=seat, faces=faces):
                audio.play("roll")
                screen.view = replace(screen.view, faces=faces)
                self.tumble = Tween(0.65 if screen.is_person(seat) else _COMPUTERS_ROLL)
                yield self.tumble
                self.tumble = None
            case ev.Walked(seat=seat, route=route):
                yield from self._walk(seat, route)
            case ev.TookPassage(seat=seat, origin=origin, to=to):
                yield from self._walk(seat, (origin, to))
            case ev.BoxedIn() | ev.LookedInCorner():
                self.news = self.table.describe(event)
                audio.play("drop" if isinstance(event, ev.BoxedIn) else "peek")
                yield linger(0.8)
            case ev.Suggested():
                yield from self._ask()
            case ev.Accused(seat=seat, cards=cards):
                self._accused = cards
                yield AccusedScene(audio, self.cast, seat, cards)
            case ev.Retired(seat=seat) if self._accused:
                yield WrongScene(audio, self.cast, seat, self._accused)
                self._add_to_record()
                screen.catch_up("retired")
            case ev.Ended(ending=ending):
                yield EnvelopeScene(audio, self.cast, ending)
                yield ConfessionScene(audio, self.cast, ending)

    def _begin_turn(self, seat: int) -> Script:
        self.screen.catch_up("turn", "faces")
        view, mansion = self.screen.view, self.mansion
        mansion.widget.look_at(mansion.spot(mansion.token_of(view, seat), view.here))
        if self.table.view().turns_taken % _TURNS_BETWEEN_FLASHES == _TURNS_BETWEEN_FLASHES // 2:
            self.audio.play("thunder")
            mansion.lightning = Tween(0.35)
            yield mansion.lightning
            mansion.lightning = None
            return
        self.audio.play("turn")
        if not self.screen.is_person(seat):
            yield Tween(_COMPUTERS_BREATH)

    def _walk(self, seat: int, route: Route) -> Script:
        self.screen.catch_up("routes", "towards")
        token = self.mansion.token_of(self.screen.view, seat)
        journey = Journey(self.mansion.way(token, route), self.audio)
        if not self.screen.is_person(seat):
            journey.tween.seconds = min(journey.tween.seconds, _COMPUTERS_WALK)
        self.mansion.journey = token, journey
        yield journey.tween
        self.mansion.journey = None
        self.screen.catch_up("places")

    def _ask(self) -> Script:
        number = len(self.screen.view.record)
        record = self.table.view().record
        question = record[number]
        assert isinstance(question, Suggestion)
        protests = self.cast.rules.suspect[question.cards.suspect].protests
        times_named = sum(entry.cards.suspect == question.cards.suspect for entry in record[:number])
        first = self.cast.rules.cards.index(record[0].cards.weapon)  # So that games do not all begin alike.
        protest = protests[(first + times_named) % len(protests)] if protests else ""
        brisk = not self.screen.is_person(question.by)
        yield QuestionScene(self.audio, self.cast, self.mansion, question, protest, brisk=brisk)
        self.screen.catch_up("places")
        self._add_to_record()

    def _add_to_record(self) -> None:
        """One at a time, since a player behind the curtain can suggest and accuse before the table sees either."""
        record = self.table.view().record[: len(self.screen.view.record) + 1]
        self.screen.view, self.news = replace(self.screen.view, record=record), ""
