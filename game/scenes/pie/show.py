"""Plays each public event of The Pie Caper on screen."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from game.core.board import Route
from game.core.events import Event
from game.rules.pie import events as ev
from game.rules.pie.actions import PieAction
from game.rules.pie.schema import PieOptions, PieRules
from game.rules.pie.view import PieView, Shown, Splat
from game.scenes.finale import FinaleScene
from game.scenes.host import Host
from game.scenes.notice import Notice
from game.scenes.pie.draw import CardDrawScene, RevealScene
from game.scenes.pie.forfeit import SnatchScene
from game.scenes.pie.looks import PieTable, smear, token_likeness
from game.scenes.pie.mansion import Mansion
from game.scenes.pie.review import PieReviewScene
from game.scenes.pie.secrets import ClueScene, PouchScene
from game.scenes.pie.splat import FlightScene
from game.scenes.table import TableScene
from game.ui.scene import Scene, Script, Tween, linger
from game.ui.theme import BERRY
from game.widgets.card import Subject
from game.widgets.journey import Journey
from game.widgets.portrait import Likeness
from game.widgets.sidebar import Prompt
from game.words import tr

T = TypeVar("T")


def _with(per_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*per_seat[:seat], value, *per_seat[seat + 1 :])


class PieShow(TableScene[PieRules, PieOptions, PieAction, PieView]):
    turn_began = ev.TurnBegan

    def __init__(self, host: Host, table: PieTable) -> None:
        super().__init__(host, table)
        self.mansion = Mansion(table.edition.board, self.rules)
        self.prompt = Prompt("")
        self.news = ""
        """The last thing of note, which stays up so that nobody has to read against the clock."""
        self.tumble: Tween | None = None

    def likeness(self, seat: int) -> Likeness:
        return token_likeness(self.rules, self.options, self.view, seat)

    def subjects(self, ids: Sequence[str]) -> list[Subject]:
        return [Subject.of(self.rules.thing[id]) for id in ids]

    def animate(self, event: Event) -> Script:
        audio, view = self.host.audio, self.view
        self.prompt = Prompt("")
        if not isinstance(event, ev.TurnBegan | ev.Rolled | ev.Walked | ev.CardSpent | ev.CardReturned | ev.Declined):
            self.news = self.table.describe(event)
        match event:
            case ev.TurnBegan(seat=seat):
                self.view = replace(view, turn=seat, faces=(), card=None)
                self.mansion.widget.look_at(self.mansion.spot(view, seat, view.positions[seat]))
                audio.play("turn")
            case ev.Rolled(faces=faces):
                audio.play("roll")
                self.view, self.tumble = replace(view, faces=faces), Tween(0.65)
                yield self.tumble
                self.tumble = None
            case ev.Walked(seat=seat, route=route):
                yield from self._walk(seat, route)
            case ev.TookPassage(seat=seat, origin=origin, to=to):
                yield from self._walk(seat, (origin, to))
            case ev.FoundClue(seat=seat, room=room, clues_found=found):
                yield from self._find_clue(seat, room, found)
            case ev.DrewAction(seat=seat, room=room, card=card):
                face, title = self.rules.action_cards[card], tr("{name} draws…", name=self.name(seat))
                yield CardDrawScene(audio, self.mansion.deck_area(room), self.subjects([card])[0], title, face.about)
                self.view = replace(view, card=card)
            case ev.Splatted(seat=seat, splat=splat):
                yield from self._splat(seat, splat)
            case ev.GaveUp(seat=seat, prop=prop):
                kept = tuple(each for each in view.props[seat] if each != prop)
                self.view = replace(view, props=_with(view.props, seat, kept))
                lost = next(each for each in self.rules.props if each.id == prop)
                yield SnatchScene(audio, self.news, self.likeness(seat), lost)
            case ev.Revealed(seat=seat, clue=clue):
                title = tr("{name} shows a clue", name=self.name(seat))
                yield from self._reveal(title, [Shown(seat, clue)], 0.4 if view.stage == "showdown" else 0.9)
            case ev.AllRevealed(shown=shown):
                yield from self._reveal(self.rules.action_cards["all-reveal"].name, shown, 1 + 0.3 * len(shown))
            case ev.ShowdownBegan(showdown=showdown):
                words = tr(
                    "Now the clues are shown in turn, until only {name} holds any.", name=self.name(showdown.keeper)
                )
                yield Notice(tr("The last clue!"), words, who=self.likeness(showdown.keeper), mood="pleased")
            case ev.DecksGathered():
                audio.play("shuffle")
                self.view = replace(view, decks=self.table.view().decks)
                goal = self.rules.accusation_room
                words = tr("Every clue is found. Race to the {room} and accuse!", room=goal.name)
                yield Notice(tr("To the pouch!"), words, cards=self.subjects([goal.id]))
            case ev.Accused(seat=seat):
                yield from self._open_pouch(seat)
            case ev.Retired(seat=seat):
                yield from self._retire(seat)
            case ev.BoxedIn() | ev.Fizzled():
                audio.play("drop")
                yield linger(0.8)
            case ev.CardReturned():
                audio.play("shuffle")

    def finale(self) -> Scene:
        ending = self.view.ending
        assert ending
        culprit, *evidence = self.subjects(ending.answer.parts)
        title = tr("{name} wins!", name=self.name(ending.winners[0])) if ending.winners else tr("Nobody wins")
        story = tr("It was {answer}.", answer=self.rules.spell_out(ending.answer))
        story = story if ending.solved else f"{tr('The last detective left!')} {story}"
        winners = [self.likeness(seat) for seat in ending.winners]
        return FinaleScene(
            self.host,
            title,
            story,
            winners,
            Likeness(culprit.picture),
            evidence,
            review=partial(PieReviewScene, self.table),
        )

    def _walk(self, seat: int, route: Route) -> Script:
        self.view = replace(self.view, routes={}, towards={})
        self.mansion.journey = seat, Journey(self.mansion.way(self.view, seat, route), self.host.audio)
        yield self.mansion.journey[1].tween
        self.mansion.journey = None
        self.view = replace(self.view, positions=_with(self.view.positions, seat, route[-1]))

    def _find_clue(self, seat: int, room: str, found: int) -> Script:
        title = tr("{name} finds a clue!", name=self.name(seat))
        count = tr("Clues: {found} of {total}", found=found, total=self.rules.clues_to_find)
        yield CardDrawScene(self.host.audio, self.mansion.deck_area(room), None, title, count)
        hands = _with(self.view.hand_sizes, seat, self.view.hand_sizes[seat] + 1)
        self.view = replace(self.view, clues_found=found, hand_sizes=hands)
        if self.is_person(seat):
            clue = [each.clue for each in self.table.events(seat) if isinstance(each, ev.SawClue)][-1]
            secret = ClueScene(self.rules, self.table.notes(seat), self.subjects([clue])[0])
            yield self.in_private(seat, secret, tr("It is time to read your clue."))

    def _splat(self, seat: int, splat: Splat) -> Script:
        missile = self.rules.missiles(self.options)[splat.missile]
        title = tr("{thrower} splats {name}!", thrower=self.name(splat.thrower), name=self.name(seat))
        yield FlightScene(self.host.audio, title, self.likeness(seat), missile, smear(self.rules, self.options, splat))
        self.view = replace(self.view, splats=_with(self.view.splats, seat, (*self.view.splats[seat], splat)))

    def _reveal(self, title: str, shown: Sequence[Shown], hold: float) -> Script:
        cards = [(self.likeness(each.seat), self.subjects([each.clue])[0]) for each in shown]
        yield RevealScene(self.host.audio, title, cards, hold)
        now = self.table.view()
        self.view = replace(self.view, revealed=now.revealed, hand_sizes=now.hand_sizes)

    def _open_pouch(self, seat: int) -> Script:
        self.host.audio.play("drumroll")
        yield Tween(0.95)
        secrets = self.table.view(seat).secrets if self.is_person(seat) else None
        if secrets and secrets.slip and secrets.pouch:
            secret = PouchScene(self.subjects(secrets.slip.parts), self.subjects(secrets.pouch.parts))
            yield self.in_private(seat, secret, tr("It is time to open the pouch."))

    def _retire(self, seat: int) -> Script:
        self.host.audio.play("topple")
        self.mansion.toppling = seat, Tween(0.4)
        yield self.mansion.toppling[1]
        self.mansion.toppling, self.view = None, replace(self.view, retired=(*self.view.retired, seat))
        self.host.audio.play("wrong")
        words = tr("{name} retires, but can still throw, and show clues.", name=self.name(seat))
        title = tr("{name} was wrong", name=self.name(seat))
        yield Notice(title, words, who=self.likeness(seat), mood="caught", colour=BERRY)
