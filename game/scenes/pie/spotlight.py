"""One player, large, in front of the whole table."""

from game.scenes.dialogs.notice import Notice
from game.scenes.pie.target import face_in_target
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.pose import Pose
from game.ui.theme import BRASS, LEAD, PAPER, TITLE
from game.widgets.backdrop import wallpaper
from game.widgets.portrait import Likeness, Mood


def spotlight(canvas: Canvas, title: str, who: Likeness, mood: Mood) -> tuple[Area, Area]:
    """Returns the portrait's area, and the shelf beneath it."""
    heading, rest = wallpaper(canvas).middle(1700, 1000).cut_top(130)
    shelf, face = rest.cut_bottom(250, 30)
    canvas.picture("scenery/sunburst.svg", face.middle(860))
    canvas.text(title, heading, TITLE.in_colour(BRASS))
    face = face.fitted(1).inset(face.h * 0.122)
    face_in_target(canvas, who, face, mood)
    return face, shelf


class SpotlightNotice(Notice):
    """A turning point for one player, with an emblem of it pinned to their portrait."""

    opaque = True

    def __init__(self, title: str, text: str, who: Likeness, mood: Mood, emblem: str) -> None:
        super().__init__(title, text, mood=mood)
        self.star, self.emblem = who, emblem

    def draw(self, canvas: Canvas) -> None:
        face, shelf = spotlight(canvas, self.title, self.star, self.mood)
        canvas.picture(self.emblem, Area.around(face.at(1.1, 0.85), 260))
        footer, words = shelf.cut_bottom(96, 14)
        speech = words.middle(1240, words.h)
        host = Area.standing((speech.x - 140, footer.bottom), 300, 420)
        canvas.stretch("table/glow.svg", host.inset(-50, -20), Pose(opacity=0.5))  # His coat is as dark as the wall.
        canvas.panel(speech, PAPER, 28, shadow=10)
        canvas.text(self.text, speech.inset(40, 12), LEAD)
        canvas.picture("pie/boddy-splatted.svg", host)
        button(canvas, "onward", footer.middle(440, 96), self.onward, self.close, icon="next", default=True)
