"""Round portraits of players and characters."""

from typing import Literal, NamedTuple

from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.images import UPRIGHT, Part, Pose
from game.ui.theme import WHITE, blend
from game.words import phrase, tr

ANIMALS = {
    "cat": phrase("Cat"),
    "dog": phrase("Dog"),
    "fox": phrase("Fox"),
    "owl": phrase("Owl"),
    "rabbit": phrase("Rabbit"),
    "bear": phrase("Bear"),
    "frog": phrase("Frog"),
    "panda": phrase("Panda"),
    "penguin": phrase("Penguin"),
    "lion": phrase("Lion"),
    "mouse": phrase("Mouse"),
    "pig": phrase("Pig"),
}
HEAD: Part = (0.05, 5 / 300, 0.9, 0.6)
"""The head and shoulders of a whole figure."""
SMEAR_SIZE = 0.38
"""As a share of a portrait's width."""

Mood = Literal["calm", "pleased", "shocked", "caught"]


class Smear(NamedTuple):
    """Something stuck to a character, at fractions across and down their portrait."""

    picture: str
    across: float
    down: float
    turn: float = 0


class Likeness(NamedTuple):
    picture: str
    colour: str = ""
    """Set for a character, whose picture is a whole figure. Empty for a ready-made round portrait."""
    worn: tuple[str, ...] = ()
    smears: tuple[Smear, ...] = ()


def animal(chosen: str, seat: int = 0) -> Likeness:
    return Likeness(f"players/{_animal_id(chosen, seat)}.svg")


def animal_name(chosen: str, seat: int) -> str:
    return tr(ANIMALS[_animal_id(chosen, seat)])


def _animal_id(chosen: str, seat: int) -> str:
    """A seat that chose no portrait gets the one for its place at the table."""
    return chosen if chosen in ANIMALS else list(ANIMALS)[seat % len(ANIMALS)]


def in_mood(canvas: Canvas, picture: str, mood: Mood) -> str:
    """The figure with that face, if one is drawn: scarlet.svg is joined by scarlet-pleased.svg."""
    stem, _, suffix = picture.rpartition(".")
    moody = f"{stem}-{mood}.{suffix}"
    return moody if mood != "calm" and canvas.images.exists(moody) else picture


def figure(canvas: Canvas, likeness: Likeness, area: Area, mood: Mood = "calm") -> None:
    """A whole character, with all that they wear and have been hit by."""
    area = canvas.picture(in_mood(canvas, likeness.picture, mood), area)
    for worn in likeness.worn:
        canvas.picture(worn, area)
    head = head_of(area)
    for smear in likeness.smears:
        spot = Area.around(head.at(smear.across, smear.down), head.w * SMEAR_SIZE)
        canvas.picture(smear.picture, spot, Pose(turn=smear.turn))


def head_of(whole: Area) -> Area:
    return Area(*whole.at(HEAD[0], HEAD[1]), whole.w * HEAD[2], whole.h * HEAD[3])


def portrait(canvas: Canvas, likeness: Likeness, area: Area, mood: Mood = "calm", pose: Pose = UPRIGHT) -> None:
    area = area.fitted(1)
    if not likeness.colour:
        canvas.picture(likeness.picture, area, pose)
        return

    def bust(disc: Area) -> None:
        canvas.fill(disc, blend(likeness.colour, WHITE, 0.6))
        w, h = disc.w / HEAD[2], disc.h / HEAD[3]
        figure(canvas, likeness, Area(-w * HEAD[0], -h * HEAD[1], w, h), mood)

    canvas.memo(("portrait", likeness, mood), area, bust, pose, mask="table/disc.svg")
    canvas.picture("table/rim.svg", area, pose)
