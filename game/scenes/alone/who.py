"""Who is playing alone, and changing that."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import PurePath

from game.core.seats import LONGEST_NAME
from game.scenes.front.results import faces_of
from game.storage.results import Results, load_results
from game.storage.settings import Settings
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, choice
from game.ui.pose import Pose
from game.ui.scene import Scene
from game.ui.text_field import TextField
from game.ui.theme import BODY, BRASS, LABEL, PAPER, PARCHMENT
from game.widgets.backdrop import dialog, veil
from game.widgets.pages import Pages
from game.widgets.portrait import ANIMALS, Likeness, animal, portrait
from game.words import tr

NAMELESS = "Detective"
"""Whoever has given no name. It is not translated, since their progress is kept under it."""
_ACROSS, _ON_A_PAGE = 5, 10


def person_alone(settings: Settings) -> str:
    return " ".join(settings.playing_alone.split()) or NAMELESS


def each_once(names: Iterable[str]) -> list[str]:
    first_spelling: dict[str, str] = {}
    for name in names:
        first_spelling.setdefault(name.casefold(), name)
    return list(first_spelling.values())


def faces(names: Sequence[str], settings: Settings, results: Results) -> dict[str, Likeness]:
    """In the order of `names`. They are those of the roll of honour."""
    found = faces_of(names, (seat for setup in settings.setups.values() for seat in setup.seats), results.portraits)
    return {name: found[name] for name in names}


def portrait_id(likeness: Likeness) -> str:
    return PurePath(likeness.picture).stem


def animal_of(name: str, settings: Settings) -> str:
    """Empty if they were last a character."""
    id = portrait_id(faces([name], settings, load_results())[name])
    return id if id in ANIMALS else ""


class WhoScene(Scene):
    opaque = False

    def __init__(self, faces: Mapping[str, Likeness], person: str, choose: Callable[[str], object]) -> None:
        self._faces, self._person, self._choose = faces, person, choose
        self._newcomer = TextField(longest=LONGEST_NAME)
        self._pages = Pages("people", most=_ON_A_PAGE, each=_ON_A_PAGE)

    def on_escape(self) -> None:
        self.close()

    def on_type(self, text: str) -> bool:
        if text != "\n":
            self._newcomer.type(text)
        elif self._typed:
            self._pick(self._typed)
        return text != "\n" or self.closed

    @property
    def _typed(self) -> str:
        return " ".join(self._newcomer.text.split())

    def draw(self, canvas: Canvas) -> None:
        body = dialog(canvas, veil(canvas).middle(1400, 880), tr("Who is playing?"))
        note, body = body.cut_top(50, 12)
        canvas.text(tr("Stars and streaks are kept for each name."), note, BODY, LEFT)
        footer, body = body.cut_bottom(90, 20)
        body, shown, _ = self._pages.lay_out(canvas, body, len(self._faces))
        names = list(self._faces)[shown.start : shown.stop]
        for index, cell in enumerate(body.grid(_ON_A_PAGE, _ACROSS, 14)):
            if index < len(names):
                self._draw_person(canvas, cell, shown[index], names[index])
            else:
                canvas.fill(cell, PARCHMENT, 18, 0.5)
                portrait(canvas, animal("", index), cell.inset(44), pose=Pose(opacity=0.2))
        back, footer = footer.cut_left(220, 30)
        done, field = footer.cut_right(320, 14)
        button(canvas, "cancel", back, tr("Back"), self.close, colour=PAPER, icon="back")
        self._newcomer.draw(canvas, "name", field, tr("Someone new: type a name"), True, self._newcomer.begin)
        take, tip = (partial(self._pick, self._typed), "") if self._typed else (None, tr("Type a name first"))
        button(canvas, "done", done, tr("That's me"), take, colour=BRASS, icon="tick", tip=tip)

    def _draw_person(self, canvas: Canvas, area: Area, index: int, name: str) -> None:
        inside = choice(canvas, f"person:{index}", area, name == self._person, partial(self._pick, name))
        label, face = inside.cut_bottom(64)
        portrait(canvas, self._faces[name], face)
        canvas.text(name, label, LABEL)

    def _pick(self, name: str) -> None:
        self.close()
        self._choose(each_once(each for each in (*self._faces, name) if each.casefold() == name.casefold())[0])
