"""How the cold cases' people, stars and grades look."""

from game.rules.manor.cold.making import ColdCase
from game.rules.manor.cold.naming import ME, players_of
from game.rules.manor.cold.shelf import GRADES
from game.rules.manor.schema import ManorRules
from game.scenes.manor.alone.progress import MOST_STARS
from game.scenes.manor.looks import Cast, Player
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.pose import Pose
from game.widgets.portrait import ANIMALS, Likeness, animal
from game.words import tr

PRY = Likeness("disguise/suspects/pry.svg", "#b8935a")
OFFICE, FOLDER, FLAME = "manor/cold/office.svg", "manor/cold/folder.svg", "manor/cold/flame.svg"


class ColdCast(Cast):
    def __init__(self, rules: ManorRules, case: ColdCase) -> None:
        self.rules = rules
        self.players = [
            Player(tr("You"), Likeness("manor/cold/you.svg")) if id == ME else Player(tr(ANIMALS[id]), animal(id))
            for id in players_of(case)
        ]


def draw_stars(canvas: Canvas, area: Area, stars: float) -> None:
    """A part of a star is one that is still growing."""
    for index, place in enumerate(area.columns(MOST_STARS, 2, area.h)):
        size = round(min(1, stars - index), 1)
        if size < 1:
            canvas.picture("manor/cold/no-star.svg", place)
        if size > 0:
            canvas.picture("icons/star.svg", place, Pose(squash=(size, size)))


def draw_grade(canvas: Canvas, area: Area, grade: int) -> None:
    for each, place in zip(GRADES, area.columns(len(GRADES), 0, area.h), strict=True):
        canvas.picture("icons/magnifier.svg", place, Pose(opacity=1 if each <= grade else 0.2))
