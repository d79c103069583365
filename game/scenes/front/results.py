"""The roll of honour: each person's wins in each game."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import cache, partial

from game.core.seats import Seat
from game.games import GAMES
from game.scenes.front.podium import PLACES, Champion, podium
from game.storage.paths import ASSETS
from game.storage.results import Results, Tally
from game.storage.settings import load_settings
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, pager
from game.ui.pose import Pose
from game.ui.scene import Scene
from game.ui.theme import BODY, BRASS, BUTTER, HEADING, INK, LEAD, NOTE, PARCHMENT, TEAL, TWO_LARGE_LINES
from game.widgets.backdrop import dialog, veil
from game.widgets.portrait import ANIMALS, Likeness, animal, portrait
from game.words import tr

_PER_PAGE = 5
_MOST_STARS = 5
_NAME = 370


class ResultsScene(Scene):
    opaque = False

    def __init__(self, results: Results) -> None:
        wins = {name: sum(tally.won for tally in games.values()) for name, games in results.people.items()}
        self.people = sorted(results.people.items(), key=lambda each: -wins[each[0]])
        seats = [seat for setup in load_settings().setups.values() for seat in setup.seats]
        self.faces = faces_of(wins, seats, results.portraits)
        self.champions = [
            Champion(name, self.faces[name], sum(more > wins[name] for more in wins.values()))
            for name, _ in self.people[:PLACES]
            if wins[name]
        ]
        self.page = 0

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        stage, roll = dialog(canvas, veil(canvas).middle(1840, 1010), tr("Roll of honour")).cut_left(680, 24)
        podium(canvas, stage, self.champions)
        footer, body = roll.cut_bottom(84, 14)
        head, body = body.cut_top(190, 8)
        for (game, row), column in zip(GAMES.items(), _game_columns(head), strict=True):
            title, lid = column.cut_bottom(canvas.grown(50, TWO_LARGE_LINES), 4)
            canvas.fill(lid, INK, 6)
            canvas.cover(f"scenery/box-{game}.svg", lid.inset(4), keep=0.3)
            canvas.text(tr(row.title), title, HEADING.at_size(26).in_colour(TEAL))
        canvas.picture("house/furnishings/trophy-cabinet.svg", head.cut_left(_NAME)[0])
        for index, line in enumerate(body.rows(_PER_PAGE, 8), self.page * _PER_PAGE):
            if index < len(self.people):
                self._draw_person(canvas, line, *self.people[index])
            else:
                _draw_empty_line(canvas, line, index)
        pages = -(-len(self.people) // _PER_PAGE)
        pager(canvas, "results", footer.cut_left(380)[0], self.page, pages, partial(setattr, self, "page"))
        button(canvas, "done", footer.cut_right(300)[0], tr("Done"), self.close, icon="tick", default=True)

    def _draw_person(self, canvas: Canvas, area: Area, name: str, tallies: dict[str, Tally]) -> None:
        leads = any(each.name == name and not each.rank for each in self.champions)
        canvas.fill(area, BUTTER if leads else PARCHMENT, 18)
        face, label = area.cut_left(_NAME)[0].inset(10, 8).cut_left(area.h - 16, 14)
        portrait(canvas, self.faces[name], face)
        canvas.text(name, label, LEAD, LEFT)
        for game, cell in zip(GAMES, _game_columns(area), strict=True):
            if tally := tallies.get(game):
                _draw_tally(canvas, cell.inset(4, 8), tally)
            else:
                canvas.text(tr("Not played yet"), cell.inset(4), NOTE)


def _game_columns(area: Area) -> list[Area]:
    return area.cut_left(_NAME)[1].columns(len(GAMES), 10)


def _draw_tally(canvas: Canvas, area: Area, tally: Tally) -> None:
    if stars := min(tally.won, _MOST_STARS):
        shelf, area = area.cut_top(area.h / 2)
        for place in shelf.columns(stars, 0, shelf.h):
            canvas.picture("icons/star.svg", place)
    canvas.text(tr("Won {won} of {played}", won=tally.won, played=tally.played), area, BODY)


def _draw_empty_line(canvas: Canvas, area: Area, index: int) -> None:
    canvas.fill(area, PARCHMENT, 18, 0.5)
    face, words = area.inset(10, 8).cut_left(area.h - 16, 14)
    portrait(canvas, animal("", index), face, pose=Pose(opacity=0.25))
    if not index:
        canvas.text(tr("Finish a game, and your name will be here."), words, LEAD, LEFT)


def faces_of(names: Collection[str], last_seats: Iterable[Seat], recorded: Mapping[str, str]) -> dict[str, Likeness]:
    """The picture that each last took at set-up, or else last played under, or else the animal that is least in use."""
    taken = {tr(name).casefold(): animal(id) for id, name in ANIMALS.items()}
    for name, id in (*recorded.items(), *((seat.name, seat.portrait) for seat in last_seats if not seat.computer)):
        if likeness := _likeness(id):
            taken[name.casefold()] = likeness
    faces = {name: taken[name.casefold()] for name in names if name.casefold() in taken}
    animals, uses = list(map(animal, ANIMALS)), Counter(faces.values())
    for name in names:
        if name not in faces:
            faces[name] = min(animals, key=uses.__getitem__)
            uses[faces[name]] += 1
    return faces


def _likeness(id: str) -> Likeness | None:
    if id in ANIMALS:
        return animal(id)
    return Likeness(f"characters/{id}.svg", BRASS) if id in _characters() else None


@cache
def _characters() -> set[str]:
    return {path.stem for path in (ASSETS / "characters").glob("*.svg")}
