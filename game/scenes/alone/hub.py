"""The screen that Play alone opens."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from game.core.schema import Rulebook, characters_of
from game.core.seats import Level
from game.games import GAMES, kit_for
from game.scenes.alone.ladder import LADDERS
from game.scenes.alone.offers import Alone, Pastime, alone_in
from game.scenes.alone.seating import seats_for
from game.scenes.alone.who import NAMELESS, WhoScene, each_once, faces, person_alone, portrait_id
from game.scenes.front.host import Host
from game.storage.people import Ledger, Pages
from game.storage.results import Results, Tally, load_results
from game.storage.settings import Setup
from game.ui.area import Area
from game.ui.canvas import LEFT, RIGHT, TOP, Canvas
from game.ui.controls import button, choice
from game.ui.scene import Scene
from game.ui.theme import BODY, BRASS, BUTTER, HEADING, INK, LABEL, LEAD, PAPER, TITLE, WHITE, WOOD, blend
from game.widgets.backdrop import wallpaper
from game.widgets.portrait import portrait
from game.widgets.skill_levels import LEVEL_WORDS
from game.widgets.thumbnail import box_lid
from game.words import listed, tr

_GAP, _RIVALS = 28, 60


class Reading(NamedTuple):
    """What the hub needs from files and modules."""

    offers: Mapping[str, Alone]
    results: Results
    pages: Mapping[Ledger[Any], Pages[Any]]


def read_for_hub() -> Reading:
    offers = {game: alone_in(game) for game in GAMES}
    ledgers = [LADDERS, *(each for offer in offers.values() for each in offer.ledgers)]
    return Reading(offers, load_results(), {each: each.read() for each in ledgers})


class AloneScene(Scene):
    def __init__(self, host: Host, reading: Reading) -> None:
        self.host, self._offers, self._results = host, reading.offers, reading.results
        self._ledgers = list(reading.pages)
        for ledger, pages in reading.pages.items():
            host.people.take_up(ledger, pages)
        self._pastimes = [each for offer in reversed(list(self._offers.values())) for each in offer.pastimes]
        self._meet_everyone()
        host.audio.play_theme("title")

    @property
    def person(self) -> str:
        return person_alone(self.host.settings)

    def play(self, game: str) -> None:
        self.host.with_shipped_rules(game, partial(self._begin, game, self._offers[game].rivals[self._rung(game)]))

    def on_escape(self) -> None:
        self.host.show_title()

    def draw(self, canvas: Canvas) -> None:
        head, body = wallpaper(canvas).cut_top(100, 14)
        self._draw_head(canvas, head)
        if self._pastimes:
            upper, body = body.cut_top(body.h * 0.54, 10)
            places = _shelf(canvas, upper, len(self._pastimes), tr("Just you and the clues"))
            for pastime, place in zip(self._pastimes, places, strict=True):
                self._draw_pastime(canvas, place, pastime)
        places = _shelf(canvas, body, len(GAMES), tr("Against the computer"), tr("Win, and your rivals get sharper."))
        for game, place in zip(GAMES, places, strict=True):
            self._draw_game(canvas, place, game)

    def _draw_head(self, canvas: Canvas, area: Area) -> None:
        back, rest = area.cut_left(220)
        button(canvas, "back", back.inset(0, 8), tr("Back"), self.host.show_title, colour=PAPER, icon="back")
        canvas.text(tr("Play alone"), area.middle(700, area.h), TITLE.in_colour(BRASS))
        ask = partial(self.host.stage.push, WhoScene(self._faces, self.person, self._become))
        face, words = choice(canvas, "who", rest.cut_right(480)[0], False, ask).cut_left(area.h - 20, 14)
        portrait(canvas, self._faces[self.person], face.inset(-4))
        pencil, words = words.cut_right(56, 8)
        canvas.picture("icons/pencil.svg", pencil.inset(6))
        name, note = words.inset(0, -3).cut_top(48)
        canvas.text(self.person, name, LEAD, LEFT)
        invitation = tr("Add your name") if self.person == NAMELESS else tr("Not you? Change player")
        canvas.text(invitation, note, BODY.at_size(24), LEFT)

    def _draw_pastime(self, canvas: Canvas, area: Area, pastime: Pastime) -> None:
        inside = _card(canvas, f"pastime:{pastime.id}", area, partial(pastime.open, self.host, self.person))
        status, inside = inside.cut_bottom(50, 4)
        about, inside = inside.cut_bottom(68)
        title, picture = inside.cut_bottom(54, 2)
        canvas.fill(picture, INK, 6)
        with canvas.clipped(picture.inset(4)):
            pastime.picture(canvas, picture.inset(4))
        canvas.text(tr(pastime.title), title, HEADING.at_size(40))
        canvas.text(tr(pastime.about), about, BODY.at_size(26), TOP)
        canvas.panel(status, BUTTER, 14, line=3)
        canvas.text(pastime.status(self.host, self.person), status.inset(12, 4), LABEL)

    def _draw_game(self, canvas: Canvas, area: Area, game: str) -> None:
        tally, rung, play = self._tally(game), self._rung(game), partial(self.play, game)
        title, lid = _card(canvas, f"game:{game}", area, play).cut_bottom(_RIVALS, 2)[1].cut_bottom(54, 2)
        box_lid(canvas, lid, game)
        canvas.text(tr(GAMES[game].title), title, HEADING.at_size(38))
        if tally.played:
            plate = lid.inset(8).cut_bottom(38)[0].cut_right(170)[0]
            canvas.panel(plate, PAPER, 12, line=3)
            words = tr("Won {won} of {played}", won=tally.won, played=tally.played)
            canvas.text(words, plate.inset(8, 4), LABEL.at_size(24))
        # The row stays put while the card lifts, so that it does not slide from under the pointer.
        self._draw_rivals(canvas, area.inset(14).cut_bottom(_RIVALS)[0], game, rung)

    def _draw_rivals(self, canvas: Canvas, area: Area, game: str, rung: int) -> None:
        tables = self._offers[game].rivals
        gentler, area = area.cut_left(_RIVALS, 6)
        sharper, area = area.cut_right(_RIVALS, 6)
        for id, place, icon, to, tip, at_the_end in (
            ("gentler", gentler, "minus", rung - 1, tr("Gentler rivals"), tr("These are the gentlest")),
            ("sharper", sharper, "plus", rung + 1, tr("Sharper rivals"), tr("These are the sharpest")),
        ):
            move = partial(self._move_to, game, to) if to in range(len(tables)) else None
            button(canvas, f"{id}:{game}", place, "", move, colour=PAPER, icon=icon, tip=tip if move else at_the_end)
        canvas.fill(area, blend(PAPER, BRASS, 0.3), 14)
        words = listed(tr(LEVEL_WORDS[level][0]) for level in tables[rung])
        icon_place, names = area.inset(8, 4).cut_left(42, 4)
        canvas.picture("icons/computer.svg", icon_place)
        canvas.text(words, names, LABEL)

    def _move_to(self, game: str, rung: int) -> None:
        tally = self._tally(game)
        self.host.people.change(LADDERS, self.person, lambda ladder: ladder.moved_to(game, tally, rung))

    def _rung(self, game: str) -> int:
        return self.host.people.page(LADDERS, self.person).rung(game, self._tally(game), len(self._offers[game].rivals))

    def _tally(self, game: str) -> Tally:
        people = self._results.people.items()
        own = next((games for name, games in people if name.casefold() == self.person.casefold()), {})
        return own.get(game, Tally())

    def _begin(self, game: str, rivals: tuple[Level, ...], rules: Rulebook[Any]) -> None:
        offer, pieces = self._offers[game], characters_of(rules) if kit_for(game).portraits else ()
        seats = seats_for(self.person, portrait_id(self._faces[self.person]), rivals, pieces)
        preset = next(id for id in (*offer.presets, *rules.presets) if id in rules.presets)
        self.host.begin_alone(game, Setup(seats, preset, dict(offer.options(self.host, rules)), first=0))

    def _become(self, name: str) -> None:
        """Whoever began without a name takes what they have done with them."""
        if self.person == NAMELESS:
            for ledger in self._ledgers:
                self.host.people.rename(ledger, NAMELESS, name)
        self.host.settings.playing_alone = name
        self.host.settings_changed()
        self._meet_everyone()

    def _meet_everyone(self) -> None:
        soloists = (name for ledger in self._ledgers for name in self.host.people.names(ledger))
        names = each_once([self.person, *soloists, *self.host.settings.company.names, *self._results.people])
        self._faces = faces(names, self.host.settings, self._results)


def _shelf(canvas: Canvas, area: Area, count: int, heading: str, aside: str = "") -> list[Area]:
    """Returns the places of the cards that stand on it."""
    words, area = area.cut_top(50, 12)
    left, right = words.inset(_GAP, 0).columns(2, _GAP)
    canvas.text(heading, left, HEADING.at_size(40).in_colour(PAPER), LEFT)
    if aside:
        canvas.text(aside, right, BODY.in_colour(PAPER), RIGHT)
    plank, room = area.cut_bottom(30, -6)
    canvas.panel(plank, WOOD, 10, shadow=8)
    canvas.fill(plank.inset(10, 0).cut_top(6)[1].cut_top(6)[0], blend(WOOD, BRASS, 0.35), 3)
    return room.inset(_GAP, 0).columns(count, _GAP, 520)


def _card(canvas: Canvas, id: str, area: Area, on_click: Callable[[], object]) -> Area:
    feel = canvas.target(id, area, on_click, sound="select")
    card = area.moved(0, 2 if feel.pressed else -8 * feel.hovered)
    if feel.hovered:
        canvas.fill(card.inset(-7), BRASS, 28)
    canvas.panel(card, WHITE if feel.hovered else PAPER, 22, shadow=6)
    return card.inset(14)
