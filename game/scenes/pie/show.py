"""Plays each public event of The Pie Caper on screen."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.board import Route
from game.core.events import Event
from game.rules.pie import events as ev
from game.rules.pie.actions import PieAction
from game.rules.pie.schema import PieOptions, PieRules
from game.rules.pie.view import PieView, Shown, Splat
from game.scenes.dialogs.notice import Notice
from game.scenes.pie.booth import FlightScene
from game.scenes.pie.caper_show import CaperShow
from game.scenes.pie.draw import CardDrawScene, RevealScene
from game.scenes.pie.ending import OpenPouchScene, OwningUpScene, PrizeGivingScene
from game.scenes.pie.forfeit import SnatchScene
from game.scenes.pie.looks import character_likeness, smear, subjects
from game.scenes.pie.mansion import PieMansion
from game.scenes.pie.pouch import RaceNotice
from game.scenes.pie.praise import praise_for
from game.scenes.pie.showdown import Laid, ShowdownScene
from game.scenes.pie.spotlight import SpotlightNotice
from game.scenes.table.scene import TableScene
from game.ui.scene import Script, Tween, linger
from game.widgets.journey import Journey
from game.words import tr, trn

NO_NEWS = ev.TurnBegan, ev.Rolled, ev.Walked, ev.CardSpent, ev.CardReturned, ev.Declined, ev.TookAim, ev.Baked
_TURNS_A_CARD = (
    ev.DrewAction,
    ev.Revealed,
    ev.AllRevealed,
    ev.Spilled,
    ev.Dropped,
    ev.Hit,
    ev.Missed,
    ev.AccusedWrongly,
    ev.Ended,
)
"""Their news would give away a card, a throw or a verdict, so it waits until the table has seen it."""
_OPENING_EYES = 1.5
"""Seconds more for a card that is turned over while the table still has its eyes shut."""


class PieShow:
    """It lets the screen's view catch up, event by event, and holds whatever is in motion."""

    def __init__(self, screen: TableScene[PieRules, PieOptions, PieAction, PieView]) -> None:
        self.screen, self.table, self.rules, self.audio = screen, screen.table, screen.rules, screen.host.audio
        self.mansion = PieMansion(screen.table)
        self.caper = CaperShow(screen)
        noted = [event for event in self.table.events() if not isinstance(event, NO_NEWS)]
        self.news = self.table.describe(noted[-1]) if noted else ""
        """The last thing of note, which stays up so that nobody has to read against the clock."""
        self.tumble: Tween | None = None
        self.eyes_shut = False
        """Set when a clue has been chosen behind the curtain, until it is shown."""

    def animate(self, event: Event) -> Script:
        audio, view = self.audio, self.screen.view
        turns_a_card = isinstance(event, _TURNS_A_CARD)
        if not (turns_a_card or isinstance(event, NO_NEWS)):
            self.news = self.table.describe(event)
        match event:
            case ev.TurnBegan(seat=seat):
                self.screen.catch_up("faces", "card", "haul")
                self.screen.view = replace(self.screen.view, turn=seat)
                self.mansion.widget.look_at(self.mansion.spot(seat, view.positions[seat]))
                audio.play("turn")
            case ev.Rolled(faces=faces):
                audio.play("roll")
                self.screen.view, self.tumble = replace(view, faces=faces), Tween(0.65)
                yield self.tumble
                self.tumble = None
            case ev.Walked(seat=seat, route=route):
                yield from self._walk(seat, route)
            case ev.TookPassage(seat=seat, origin=origin, to=to):
                yield from self._walk(seat, (origin, to))
            case ev.FoundClue(seat=seat, room=room, clues_found=found):
                yield from self._find_clue(seat, room, found)
            case ev.DrewAction(seat=seat, room=room, card=card):
                face, title = subjects(self.rules, [card])[0], tr("{name} draws…", name=self.screen.name(seat))
                yield CardDrawScene(audio, self.mansion.deck_area(room), face, title, self._what_follows(event))
                self.screen.view = replace(view, card=card)
            case ev.Splatted(seat=seat, splat=splat):
                yield from self._splat(seat, splat)
            case ev.GaveUp(seat=seat, prop=prop):
                self.screen.catch_up("props")
                lost = next(each for each in self.rules.props if each.id == prop)
                yield SnatchScene(audio, self.news, self.screen.likeness(seat), lost)
            case ev.Revealed(seat=seat, clue=clue) if view.stage != "showdown":
                title = tr("{name} shows a clue", name=self.screen.name(seat))
                yield from self._reveal(title, [Shown(seat, clue)], 1.6)
            case ev.AllRevealed(shown=shown):
                yield from self._reveal(self.rules.action_cards["all-reveal"].name, shown, 1 + 0.6 * len(shown))
            case ev.ShowdownBegan(showdown=showdown):
                self.screen.catch_up("stage")
                yield self._showdown_notice(showdown.keeper)
            case ev.DecksGathered():
                yield from self._end_showdown()
                yield self._race_notice()
            case ev.Accused() if not self.screen.options.second_chances:
                audio.play("drumroll")
                yield Tween(0.95)
            case ev.Retired(seat=seat):
                yield from self._retire(seat)
            case ev.BoxedIn():
                audio.play("drop")
                yield linger(0.8)
            case ev.CardReturned():
                audio.play("shuffle")
            case ev.Ended():
                yield from self._end(event)
            case _:
                yield from self.caper.animate(event)
        if turns_a_card:
            self.news = self.table.describe(event)

    def _what_follows(self, drawn: ev.DrewAction) -> str:
        """What the card asks for, or else why it comes to nothing."""
        for event in self.screen.events_to_come[:1]:
            if isinstance(event, ev.Fizzled):
                return self.table.describe(event)
        if drawn.card == "splat" and (haul := self.screen.view.haul):
            return trn("There goes this turn's clue!", "There go this turn's {count} clues!", haul)
        return self.rules.action_cards[drawn.card].about

    def _showdown_notice(self, keeper: int) -> Notice:
        words = tr(
            "Everyone must now show their clues. Only {name}, whose hand lasts longest, keeps any hidden.",
            name=self.screen.name(keeper),
        )
        return SpotlightNotice(tr("The last clue!"), words, self.screen.likeness(keeper), "pleased", "icons/cards.svg")

    def _end_showdown(self) -> Script:
        """Nobody can act on the showdown's clues until it is over, so they are shown all at once."""
        events, likeness = self.table.events(), self.screen.likeness
        start, showdown = next(
            (at, each.showdown) for at, each in enumerate(events) if isinstance(each, ev.ShowdownBegan)
        )
        shown = sorted((each for each in events[start:] if isinstance(each, ev.Revealed)), key=lambda each: each.seat)
        self.screen.catch_up("decks", "revealed", "hand_sizes")
        self.eyes_shut = False
        if shown:
            cards = [Laid(likeness(each.seat), subjects(self.rules, [each.clue])[0]) for each in shown]
            cards += [Laid(likeness(showdown.keeper), None)] * showdown.keeps
            words = tr(
                "None of these is in the pouch. Only {name} has seen every clue.",
                name=self.screen.name(showdown.keeper),
            )
            yield ShowdownScene(self.audio, words, cards)

    def _race_notice(self) -> Notice:
        words = tr("Race to the {room} and accuse!", room=self.rules.accusation_room.name)
        if self.screen.options.all_reveal_cards:
            card = self.rules.action_cards["all-reveal"].name
            words += "\n" + tr("Unsure? Draw there: {card} forces a clue out.", card=card)
        view = self.screen.view
        return RaceNotice(
            words, [self.screen.likeness(seat) for seat in range(len(view.tokens)) if seat not in view.retired]
        )

    def _walk(self, seat: int, route: Route) -> Script:
        self.screen.catch_up("routes", "towards")
        self.mansion.journey = seat, Journey(self.mansion.way(seat, route), self.audio)
        yield self.mansion.journey[1].tween
        self.mansion.journey = None
        self.screen.catch_up("positions")
        deck = self.screen.view.decks.get(route[-1])
        if deck and deck.refusal and route[-1] != self.rules.accusation_room.id:
            # The turn ends by itself here, and no event says why.
            name = self.screen.name(seat)
            empty, barred = (
                tr("{name} finds no cards here.", name=name),
                tr("{name} drew here last, and cannot draw again yet.", name=name),
            )
            self.news = empty if deck.refusal == "empty" else barred

    def _find_clue(self, seat: int, room: str, found: int) -> Script:
        title = tr("{name} finds a clue!", name=self.screen.name(seat))
        count = tr("Clues: {found} of {total}", found=found, total=self.rules.clues_to_find)
        yield CardDrawScene(self.audio, self.mansion.deck_area(room), None, title, count)
        if self.screen.options.push_your_luck:
            self.screen.view = replace(self.screen.view, clues_found=found, haul=self.screen.view.haul + 1)
        else:
            self.screen.catch_up("clues_found", "hand_sizes")

    def _splat(self, seat: int, splat: Splat) -> Script:
        screen, hits = self.screen, self.table.view().splats[seat]
        missile = self.rules.missiles(screen.options)[splat.missile]
        title = tr("{thrower} splats {name}!", thrower=screen.name(splat.thrower), name=screen.name(seat))
        mess = [smear(self.rules, screen.options, hit) for hit in hits]
        yield FlightScene(self.audio, title, screen.likeness(splat.thrower), screen.likeness(seat), missile, mess)
        screen.catch_up("splats")

    def _reveal(self, title: str, shown: Sequence[Shown], hold: float) -> Script:
        cards = [(self.screen.likeness(each.seat), subjects(self.rules, [each.clue])[0]) for each in shown]
        yield RevealScene(self.audio, title, cards, hold + _OPENING_EYES * self.eyes_shut)
        self.eyes_shut = False
        self.screen.catch_up("revealed", "hand_sizes")

    def _retire(self, seat: int) -> Script:
        self.audio.play("topple")
        self.mansion.toppling = seat, Tween(0.4)
        yield self.mansion.toppling[1]
        self.mansion.toppling = None
        self.screen.catch_up("retired")
        self.audio.play("wrong")
        words = tr("{name} retires, but can still throw, and show clues.", name=self.screen.name(seat))
        title = tr("{name} was wrong", name=self.screen.name(seat))
        yield SpotlightNotice(title, words, self.screen.likeness(seat), "caught", "icons/cross.svg")

    def _end(self, ending: ev.Ended) -> Script:
        screen, rules, answer, tokens = self.screen, self.rules, ending.answer, self.screen.view.tokens
        players, names = list(map(screen.likeness, range(len(tokens)))), [seat.name for seat in self.table.seats]
        if screen.options.second_chances and ending.solved:
            yield self.caper.verdict(ending.winners[0], answer, right=True)
        yield OpenPouchScene(self.audio, players, rules, answer, self.table.describe(ending))
        # The culprit may be somebody's own token, mess and all.
        others = dict(zip(tokens, players, strict=True))
        culprit = others.pop(answer.culprit, None) or character_likeness(rules, answer.culprit)
        played_by = dict(zip(tokens, names, strict=True)).get(answer.culprit, "")
        yield OwningUpScene(self.audio, list(others.values()), rules, answer, culprit, played_by)
        yield PrizeGivingScene(self.audio, players, names, praise_for(self.table.events(), len(players)))
