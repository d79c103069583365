"""Giving up a piece of fancy dress."""

from collections.abc import Sequence
from functools import partial

from game.rules.pie.schema import Prop
from game.scenes.pie.spotlight import spotlight
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.controls import choice
from game.ui.motion import between
from game.ui.pose import Pose
from game.ui.scene import Scene, Script, Tween
from game.ui.theme import LABEL
from game.widgets.card import Subject
from game.widgets.portrait import Likeness


class ForfeitScene(Scene):
    settle = 0.2
    gives_way = True

    def __init__(self, title: str, who: Likeness, props: Sequence[Prop]) -> None:
        self.title, self.who, self.props = title, who, props
        self.chosen: Prop | None = None

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        _, shelf = spotlight(canvas, self.title, self.who, "shocked")
        for prop, cell in zip(self.props, shelf.columns(len(self.props), 20, 250), strict=True):
            name, picture = choice(canvas, f"prop:{prop.id}", cell, False, partial(self._choose, prop)).cut_bottom(44)
            canvas.picture(prop.picture, picture)
            canvas.text(Subject.of(prop).name, name, LABEL)

    def _choose(self, prop: Prop) -> None:
        self.chosen = prop
        self.close()


class SnatchScene(Scene):
    def __init__(self, audio: Audio, title: str, who: Likeness, prop: Prop) -> None:
        """`who` is already without the prop."""
        self.audio, self.title, self.who, self.prop = audio, title, who, prop
        self._flying = Tween(0.9, least=0.9)

    def script(self) -> Script:
        self.audio.play("forfeit")
        yield self._flying
        self.close()

    def draw(self, canvas: Canvas) -> None:
        face, _ = spotlight(canvas, self.title, self.who, "caught")
        gone = self._flying.t**3
        spot = between(face.at(0.55, 0.45), canvas.bounds.at(0.95, -0.2), gone)
        canvas.picture(self.prop.picture, Area.around(spot, 300), Pose(turn=round(360 * gone)))
