"""The drawing-room for a side that plays against par: cards to choose from, and a scorecard in place of the record."""

from collections.abc import Callable
from functools import partial

from game.core.events import Event
from game.rules.disguise import actions as act
from game.rules.disguise import events as ev
from game.rules.disguise.murders import LETTER_OF
from game.rules.disguise.view import ON_OFFER, CardBack, DisguiseView, Score
from game.scenes.disguise.parlour import room
from game.scenes.disguise.parlour.prompts import solo_prompt
from game.scenes.disguise.parlour.scene import MoveButton, ParlourScene
from game.scenes.disguise.parts.fact_card import card_back
from game.scenes.disguise.parts.pictures import CASSETTE, PART_PICTURES, scene_name
from game.scenes.disguise.parts.seats import draw_seat
from game.scenes.disguise.parts.sides import DisguiseTable
from game.scenes.disguise.parts.stars import score_lines, star_row
from game.scenes.front.host import Host
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import OnClick
from game.ui.scene import Script
from game.ui.theme import BERRY, BRASS, LABEL, PAPER, WHITE, WOOD
from game.widgets.sidebar import Prompt
from game.words import listed, tr

_BAIZE = "#2c6e52"
_PICTURES = {letter: PART_PICTURES[part] for part, letter in LETTER_OF.items()}


def scenes_on(back: CardBack) -> str:
    if len(back.scenes) > 1:
        return tr("Scenes {numbers}", numbers=listed(map(str, back.scenes)))
    return scene_name(back.scenes[0]) if back.scenes else tr("No tape needed")


def table_scene(host: Host, table: DisguiseTable) -> ParlourScene:
    return SoloScene(host, table) if table.edition.options.solo else ParlourScene(host, table)


class SoloScene(ParlourScene):
    def __init__(self, host: Host, table: DisguiseTable) -> None:
        super().__init__(host, table)
        self.room = SoloRoom(table, self._take)
        self._has_watched = False

    def animate(self, event: Event) -> Script:
        self._has_watched |= isinstance(event, ev.TurnBegan) and self.view.showing is not None
        yield from super().animate(event)

    def prepare(self, seat: int) -> Script:
        if self.view.showing and self.view.scenes_shown and self.table.moves_made != self._resumed_at:
            self._follows = self.moves.watch
        elif self._has_watched and not self.view.showing:
            # What was seen is pinned while it is fresh.
            self._follows = partial(self.visit, "factsheet")
        self._has_watched = False
        yield from super().prepare(seat)

    def prompt_now(self) -> Prompt:
        return super().prompt_now() if self.view.showing else solo_prompt(self.view)

    def _take(self, place: int) -> OnClick:
        return None if self.view.showing else self.acting(act.Take(place))

    def _move_buttons(self, seat: int) -> list[MoveButton]:
        view, click = self.view, self.on_click
        if view.showing:
            return super()._move_buttons(seat)
        offers = [
            MoveButton("replay", tr("Replay a scene"), CASSETTE, click(self.moves.replay), PAPER),
            MoveButton("accuse", tr("Accuse"), "accuse", click(partial(self.visit, "accusation")), BERRY),
        ]
        if view.scenes_shown < view.scenes_in_all:
            label = tr("Play scene {number}", number=view.scene_numbers[view.scenes_shown])
            return [MoveButton("play-on", label, "tape/controls/play.svg", self.acting(act.PlayOn())), *offers]
        return [MoveButton("think", tr("Work it out"), "notebook", self._factsheet_of(seat)), *offers]


class SoloRoom(room.Room):
    def __init__(self, table: DisguiseTable, take: Callable[[int], OnClick]) -> None:
        super().__init__(table)
        self._take = take

    def seat_places(self, area: Area) -> list[Area]:
        return [area.inset(0, 16).moved(0, -12).cut_left(400)[0]]

    def _draw_seats(self, canvas: Canvas, area: Area, view: DisguiseView, clicks: room.Clicks) -> None:
        draw_seat(canvas, self.seat_places(area)[0], self.table, view, 0, clicks.factsheet(0))
        baize = area.cut_left(430)[1].inset(0, 10).moved(0, 8)
        canvas.panel(baize, WOOD, 30, shadow=10)
        canvas.panel(baize.inset(10), _BAIZE, 22, line=3)
        places = baize.inset(26, 24).columns(ON_OFFER, 14)
        for index, (back, place) in enumerate(zip(view.on_offer, places, strict=False)):
            self._draw_back(canvas, place.fitted(200 / 280), index, back)

    def _draw_back(self, canvas: Canvas, area: Area, index: int, back: CardBack) -> None:
        take = self._take(index)
        tip = "" if take or not self.table.view().showing else tr("Watch the tape first")
        feel = canvas.target(f"take:{index}", area, take, tip, sound="")
        area = area.moved(0, 2 if feel.pressed else -10 * feel.hovered)
        if take:
            canvas.fill(area.inset(-7 if feel.hovered else -4), BRASS if feel.hovered else PAPER, 22)
        card_back(canvas, area, self.colour)
        scenes, letters = area.inset(16, 18).cut_bottom(66, 6)
        canvas.panel(letters, WHITE, 14, line=3)
        letters = letters.middle(letters.w, min(letters.h, 64 * len(back.tags)))
        for letter, row in zip(back.tags, letters.inset(22, 6).rows(len(back.tags), 2), strict=True):
            picture, name = row.columns(2)
            canvas.picture(_PICTURES[letter], picture)
            canvas.text(letter, name, LABEL.at_size(38))
        canvas.panel(scenes, PAPER, 14, line=3)
        canvas.text(scenes_on(back), scenes.inset(6, 4), LABEL.at_size(26))

    def _draw_board(self, canvas: Canvas, area: Area, view: DisguiseView, read: OnClick) -> None:
        assert view.score
        canvas.panel(area, WOOD, 14, shadow=6)
        canvas.panel(area.inset(10), PAPER, 8, line=3)
        stars, rest = area.inset(28, 20).cut_top(76)
        note, lines = rest.cut_top(56, 4)
        star_row(canvas, stars, view.score.stars(self.table.seats[0].help))
        canvas.text(self._outlook(view.score), note, LABEL.at_size(24))
        score_lines(canvas, lines, view.score)

    def _outlook(self, score: Score) -> str:
        stars = score.stars(self.table.seats[0].help)
        if stars < score.stars("manual"):
            return tr("Your notebook's help costs stars")
        if stars == 1:
            return tr("A star for solving it")
        return tr("Yours if you solve it in {points}", points=score.most_for(stars))

    def _draw_pile(self, canvas: Canvas, area: Area, cards: int, draw: OnClick, why_not: str = "") -> None:
        super()._draw_pile(canvas, area, max(0, cards - ON_OFFER), None, tr("Choose one of the cards laid out"))
