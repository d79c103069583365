"""Picture cards."""

from typing import NamedTuple

from game.core.schema import Character, Thing
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.motion import flip
from game.ui.pose import UPRIGHT, Pose
from game.ui.theme import BRASS, HEADING, INK, TEAL, WHITE, blend
from game.widgets.portrait import Likeness, Mood, portrait

CARD_ASPECT = 200 / 280
CARD_BACK = "table/card-back.svg"


class Subject(NamedTuple):
    """Anything that is shown as a picture with a name."""

    id: str
    name: str
    picture: str
    colour: str = ""
    """Set for a character."""
    mood: Mood = "calm"

    @classmethod
    def of(cls, thing: Thing, mood: Mood = "calm") -> "Subject":
        colour = thing.colour if isinstance(thing, Character) else ""
        return cls(thing.id, thing.name[:1].upper() + thing.name[1:], thing.picture, colour, mood)


def subject_picture(canvas: Canvas, subject: Subject, area: Area, opacity: float = 1) -> None:
    area, pose = area.fitted(1), Pose(opacity=opacity)
    if subject.colour:
        portrait(canvas, Likeness(subject.picture, subject.colour), area, subject.mood, pose)
        return
    with canvas.group(area, pose, mask="table/rounded.svg") as inside:
        canvas.picture(subject.picture, inside)


def card(canvas: Canvas, subject: Subject | None, area: Area, pose: Pose = UPRIGHT, colour: str = TEAL) -> None:
    """Face down if `subject` is None."""
    area = area.fitted(CARD_ASPECT)
    if subject is None:
        canvas.picture(CARD_BACK, area, pose)
        return
    with canvas.group(area, pose) as face:
        unit = face.w / 200
        canvas.panel(face, WHITE, 18 * unit, line=max(2, 4 * unit))
        window, plate = face.inset(13 * unit).cut_top(182 * unit, 4 * unit)
        canvas.panel(window, blend(BRASS, WHITE, 0.72), 14 * unit, colour, max(2, 4 * unit))
        subject_picture(canvas, subject, window.inset(10 * unit))
        canvas.text(subject.name, plate.inset(-4 * unit), HEADING.at_size(27 * unit).in_colour(INK))


def turning_card(
    canvas: Canvas, subject: Subject, area: Area, t: float, colour: str = TEAL, back: str = CARD_BACK
) -> None:
    """Turns from face down to face up as `t` goes from 0 to 1."""
    pose = Pose(squash=(round(flip(t), 2), 1))
    if t >= 0.5:
        card(canvas, subject, area, pose, colour)
    else:
        canvas.picture(back, area.fitted(CARD_ASPECT), pose)
        canvas.soon(lambda later: card(later, subject, area, colour=colour))
