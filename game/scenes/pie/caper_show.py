"""Plays the events that only the caper has: spills, throws, the scramble and a wrong guess."""

from collections.abc import Sequence

from game.core.events import Event
from game.rules.pie import events as ev
from game.rules.pie.actions import Answer, PieAction
from game.rules.pie.schema import PieOptions, PieRules
from game.rules.pie.view import PieView
from game.scenes.dialogs.notice import Notice
from game.scenes.pie.booth import FlightScene
from game.scenes.pie.contest import Bout, ResultScene, Shot
from game.scenes.pie.dodging import Dodger
from game.scenes.pie.draw import RevealScene
from game.scenes.pie.looks import character_likeness, smear, subjects
from game.scenes.pie.pouch import RaceNotice
from game.scenes.pie.verdict import VerdictScene
from game.scenes.table.scene import TableScene
from game.ui.scene import Script, Tween, linger
from game.words import tr

_SECONDS_A_CARD = 0.6


class CaperShow:
    def __init__(self, screen: TableScene[PieRules, PieOptions, PieAction, PieView]) -> None:
        self.screen, self.rules, self.audio = screen, screen.rules, screen.host.audio
        self.contested: tuple[Bout, Shot] | None = None
        """The contest just played, so that the pie flies on from where it was thrown."""

    def bout(self, seat: int, rival: int) -> Bout:
        screen, view = self.screen, self.screen.view
        missile, odds = self.rules.missiles(screen.options)[view.carried[seat][0]], view.handicaps[seat]
        return Bout(screen.likeness(seat), screen.likeness(rival), missile, odds, Dodger(odds, screen.table.moves_made))

    def verdict(self, seat: int, slip: Answer, *, right: bool) -> VerdictScene:
        screen = self.screen
        return VerdictScene(
            self.audio, screen.name(seat), screen.likeness(seat), subjects(self.rules, slip.parts), right=right
        )

    def animate(self, event: Event) -> Script:
        screen = self.screen
        match event:
            case ev.Pocketed():
                screen.catch_up("haul", "hand_sizes")
            case ev.Spilled(seat=seat, clues=clues):
                self.audio.play("drop")
                yield from self._turn_up(tr("Butterfingers, {name}!", name=screen.name(seat)), seat, clues)
            case ev.Dropped(seat=seat, clues=clues):
                yield from self._turn_up(tr("{name} drops…", name=screen.name(seat)), seat, clues)
            case ev.PickedUp() | ev.KeptPie():
                self.audio.play("lift")
                screen.catch_up("lying", "carried")
                yield Tween(0.4)
            case ev.Hit() | ev.Missed():
                yield self._result(event)
                screen.catch_up("splats", "carried", "lying")
            case ev.ScrambleBegan():
                screen.catch_up("decks", "stage")
                yield self._scramble_notice()
            case ev.AccusedWrongly():
                yield from self._pay_for(event)
            case ev.MissedTurn():
                self.audio.play("deflate")
                yield linger(1.2)
                screen.catch_up("wiping")

    def _turn_up(self, title: str, seat: int, clues: Sequence[str]) -> Script:
        cards = [(self.screen.likeness(seat), clue) for clue in subjects(self.rules, clues)]
        yield RevealScene(self.audio, title, cards, 1 + _SECONDS_A_CARD * len(cards))
        self.screen.catch_up("revealed", "hand_sizes", "haul")

    def _result(self, event: ev.Hit | ev.Missed) -> ResultScene:
        screen, (contested, self.contested) = self.screen, (self.contested, None)
        bout, shot = contested or (self.bout(event.seat, event.at), None)
        mark = smear(self.rules, screen.options, event.splat) if isinstance(event, ev.Hit) else None
        title = tr("{name} throws at {rival}!", name=screen.name(event.seat), rival=screen.name(event.at))
        return ResultScene(self.audio, title, screen.table.describe(event), bout, mark, shot or event.face or 0)

    def _scramble_notice(self) -> Notice:
        words = tr(
            "Every clue is found! From now on, you drop half your clues after each turn. Race to the {room}!",
            room=self.rules.accusation_room.name,
        )
        view = self.screen.view
        return RaceNotice(
            words, [self.screen.likeness(seat) for seat in range(len(view.tokens)) if seat not in view.retired]
        )

    def _pay_for(self, event: ev.AccusedWrongly) -> Script:
        screen, seat, accused = self.screen, event.seat, event.slip.culprit
        yield self.verdict(seat, event.slip, right=False)
        mess = [smear(self.rules, screen.options, hit) for hit in screen.table.view().splats[seat]]
        missile, title = self.rules.missiles(screen.options)[event.splat.missile], tr("How dare you!")
        yield FlightScene(
            self.audio, title, character_likeness(self.rules, accused), screen.likeness(seat), missile, mess
        )
        screen.catch_up("splats", "wiping", "wrong_slips")
