"""What the main screen of every game does: show what happened, then wait for a person or the computer."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, cast

from msgspec.structs import replace

from game.core.contract import ActionT, OptionsT, RulesT
from game.core.events import Event, TurnBegan
from game.core.schema import characters_of
from game.match.public import PublicTable, ViewT
from game.phones.switch import Seating
from game.scenes.coach.coach import Coach
from game.scenes.front.host import Host
from game.scenes.guide.art import Art
from game.scenes.phones.signs import draw_awaited, on_their_phone
from game.scenes.table.crier import Crier, called
from game.scenes.table.curtain import Curtain
from game.scenes.table.history import Happening, HistoryScene
from game.scenes.table.pause import PauseScene
from game.scenes.table.relay import Relay
from game.scenes.table.screens import screens_of
from game.scenes.table.secret import SecretScene
from game.scenes.table.usher import Usher
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.scene import Scene, Script, Tween, Until, linger
from game.ui.stage import INSTANT
from game.ui.theme import PAPER
from game.widgets.portrait import Likeness, animal, with_own_face
from game.words import tr

THINKING_SECONDS = 0.55
"""The same for every choice, so that its length gives nothing away."""
_READING_SECONDS = 1
"""At instant speed, what the computer did stays up this long before the next turn."""


class TableScene(Scene, Generic[RulesT, OptionsT, ActionT, ViewT]):
    """A public screen. It draws `view`, the table's view as far as the animation has got."""

    def __init__(self, host: Host, table: PublicTable[RulesT, OptionsT, ActionT, ViewT]) -> None:
        self.host, self.table = host, table
        self.rules, self.options = table.edition.rules, table.edition.options
        self.view = table.view()
        self.waiting_for: int | None = None
        """The person whose click is awaited."""
        self._events_shown = len(table.events())
        self._chosen: Script | None = None
        self._computer_has_news = False
        self._choice_offered_at = -1
        """So that a choice which has been put off does not spring open again."""
        self._screens = screens = screens_of(table.game_id)
        self._usher = Usher(table, screens.secrets(host), self.in_private, self.on_phone)
        self._relay = screens.presenter and Relay(host, table, screens.presenter, self.likeness, self._is_waiting)
        host.phones.seating = self._relay or Seating()
        self.crier = Crier(host.audio)
        self.coach = Coach(
            host, table, screens.tips(table.edition), spoken=screens.narrated, for_each=screens.tips_for_each
        )
        host.audio.play_theme(table.game_id)

    # A game fills in these three, and `draw`.

    def animate(self, event: Event) -> Script:
        """`view` is the table's before the event, and `table.view()` is its view after the whole move."""
        raise NotImplementedError

    def prepare(self, seat: int) -> Script:
        """Gets ready for a person's click. It may act for them instead."""
        raise NotImplementedError

    def finale(self) -> Scene:
        raise NotImplementedError

    def illustrate(self, event: Event) -> Sequence[Art]:
        """Small pictures that tell a public event in the history, for those who cannot read it."""
        return ()

    def likeness(self, seat: int) -> Likeness:
        player = self.table.seats[seat]
        return with_own_face(animal(player.portrait, seat), player.name, characters_of(self.table.edition.rules))

    def name(self, seat: int) -> str:
        return self.table.seats[seat].name

    def is_person(self, seat: int) -> bool:
        return self.table.seats[seat].computer is None

    def on_phone(self, seat: int) -> bool:
        """Then nothing of that seat's opens on the table by itself, and none of its secrets at all."""
        return self.host.phones.has(seat)

    @property
    def events_to_come(self) -> list[Event]:
        """What has happened in public, but is yet to be animated."""
        return self.table.events()[self._events_shown :]

    def catch_up(self, *fields: str) -> None:
        """Brings these parts of `view` to where the move leaves them."""
        after = self.table.view()
        self.view = replace(cast(Any, self.view), **{field: getattr(after, field) for field in fields})

    def script(self) -> Script:
        return self.crier.opening_eyes(self._play(), self._usher.has_look_to_show)

    def _play(self) -> Script:
        while True:
            for event in self.events_to_come:
                yield from self._usher.show_looks(self._events_shown)
                if self._computer_has_news and isinstance(event, TurnBegan):
                    self._computer_has_news = False
                    yield linger(_READING_SECONDS)
                self._events_shown += 1
                yield from self.animate(event)
            self.view, moves = self.table.view(), self.table.moves_made
            if self._relay:
                self._relay.catch_up()
            yield from self._usher.show_looks(self._events_shown)
            if self.table.moves_made != moves:
                continue
            seat = self.table.actor
            if seat is None:
                yield self.finale()
            elif self.is_person(seat):
                self._computer_has_news = False
                yield from self._wait_for(seat)
            else:
                self._computer_has_news = self.host.stage.speed == INSTANT
                yield from self.computer_moves(seat)

    def computer_moves(self, seat: int) -> Script:
        yield Tween(THINKING_SECONDS)
        if self.table.actor == seat and not self.is_person(seat):
            self.table.let_computer_act(seat)

    def _wait_for(self, seat: int) -> Script:
        moves = self.table.moves_made
        yield from self.prepare(seat)
        on_phone = self.on_phone(seat)
        if not on_phone and self._choice_offered_at != moves == self.table.moves_made:
            self._choice_offered_at = moves
            yield from self.offer_choice(seat)
        if self.table.moves_made != moves:
            return
        self.waiting_for = seat

        def has_moved_on() -> bool:
            return self.table.moves_made != moves or not self.is_person(seat) or self.on_phone(seat) != on_phone

        yield Until(lambda: self._chosen or self.table.actor != seat or has_moved_on())
        chosen, self._chosen, self.waiting_for = self._chosen, None, None
        if chosen and self.table.moves_made == moves:
            yield from chosen

    def _is_waiting(self) -> bool:
        return self.host.stage.top is self and self.waiting_for is not None and not self._chosen

    def on_click(self, script: Callable[[int], Script]) -> Callable[[], None] | None:
        """A click that runs `script` for the person awaited, or None while nobody is."""
        if (seat := self.waiting_for) is None:
            return None
        return lambda: setattr(self, "_chosen", script(seat))

    def acting(self, action: ActionT) -> Callable[[], None] | None:
        def act(seat: int) -> Script:
            self.table.act(seat, action)
            yield from ()

        return self.on_click(act)

    def offer_choice(self, seat: int) -> Script:
        """Whatever the seat must choose in private. It opens by itself once, so this is for a button."""
        return self._see_phone(seat) if self.on_phone(seat) else self._usher.offer_choice(seat)

    def visit(self, kind: str, seat: int) -> Script:
        """A secret that a seat asks for, such as its notebook. The game's `Secrets` says what each kind is."""
        return self._see_phone(seat) if self.on_phone(seat) else self._usher.visit(seat, kind)

    def _see_phone(self, seat: int) -> Script:
        yield on_their_phone(self.name(seat), self.likeness(seat))

    def wait_for_phone(self, seat: int, kind: str, meanwhile: Callable[[Callable[[], bool]], Scene]) -> Script:
        """For a look that the seat has before the table hears the rest of the move. `meanwhile` is told when to go."""

        def is_done() -> bool:
            return not (self._relay and self.on_phone(seat)) or self._relay.has_seen(seat, kind)

        if (relay := self._relay) and self.on_phone(seat):
            with relay.ahead_for(seat, kind):
                yield meanwhile(is_done)

    def look_now(self, kind: str, seat: int) -> None:
        """The same, whatever is going on, for a secret that leads to no move and needs no curtain."""
        for scene in self.visit(kind, seat):
            assert isinstance(scene, Scene)
            self.host.stage.push(scene)

    def in_private(self, seat: int, secret: SecretScene, why: str, optional: bool = False) -> Scene:
        """The scene to show so that only `seat` sees `secret`."""
        if not self.table.curtains_due:
            return secret
        self.host.audio.play("curtain")
        aloud = called(seat, self.table.seats[seat], self.likeness(seat), characters_of(self.rules))
        self.crier.call(aloud)
        others = [self.likeness(other) for other in self.table.people if other != seat]
        return Curtain(
            secret,
            self.name(seat),
            self.likeness(seat),
            others,
            why=why,
            on_menu=self.on_escape,
            has_left=lambda: not self.is_person(seat) or self.on_phone(seat),
            optional=optional,
            hold=lambda: self.host.settings.hold_to_peek,
            called=aloud,
        )

    def on_escape(self) -> None:
        likenesses = [self.likeness(seat) for seat in range(len(self.table.seats))]
        self.host.stage.push(PauseScene(self.host, self.table, likenesses, self.show_guide))

    def show_guide(self) -> None:
        self.host.stage.push(self._screens.guide(self.host.audio, self.rules, self.options))

    def overhear(self, label: str) -> None:
        # The board names its own targets.
        if self._screens.narrated and self.host.stage.top is not self:
            self.crier.mention(label)

    def tick(self, seconds: float) -> bool:
        return not self.crier.eyes_shut and self.coach.tick()

    @property
    def view_to_coach(self) -> ViewT | None:
        return None if self.waiting_for is None else self.view

    def draw_over(self, canvas: Canvas) -> None:
        self.coach.draw(canvas, self.view_to_coach)

    def draw_awaited_phone(self, canvas: Canvas, area: Area) -> bool:
        """Says whose phone the table waits for, if any. Returns whether it took `area`."""
        if (seat := self.waiting_for) is None or not self.on_phone(seat):
            return False
        draw_awaited(canvas, area, self.host, seat, self.name(seat))
        return True

    def draw_table_buttons(self, canvas: Canvas, history: Area, menu: Area) -> None:
        button(
            canvas,
            "history",
            history,
            "",
            self._show_history,
            colour=PAPER,
            icon="history",
            tip=tr("What has happened"),
        )
        button(canvas, "menu", menu, "", self.on_escape, colour=PAPER, icon="menu", tip=tr("Pause"))

    def _show_history(self) -> None:
        turns: list[tuple[int, list[Event]]] = []
        for event in self.table.events()[: self._events_shown]:
            if isinstance(event, TurnBegan):
                turns.append((event.seat, []))
            elif turns:
                turns[-1][1].append(event)
        reader = self.waiting_for if self.waiting_for is not None else next(iter(self.table.people), None)
        last_own = max((index for index, (seat, _) in enumerate(turns[:-1]) if seat == reader), default=-1)
        happenings = [
            Happening(
                self.likeness(seat),
                " ".join(map(self.table.describe, events)),
                index > last_own,
                [picture for event in events for picture in self.illustrate(event)],
            )
            for index, (seat, events) in enumerate(turns)
            if events
        ]
        self.host.stage.push(HistoryScene(happenings))
