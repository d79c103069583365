"""What to do with a copy of the house and rules that has just been made."""

from pathlib import Path

from game.ui.canvas import LEFT, TOP, Canvas
from game.ui.controls import button
from game.ui.scene import Scene
from game.ui.theme import BODY, HEADING, LABEL, PARCHMENT, TEAL, WHITE
from game.widgets.backdrop import dialog, veil
from game.words import tr


class CopyReady(Scene):
    opaque = False
    settle = 0.2

    def __init__(self, rules: Path, *, has_house: bool) -> None:
        self.rules, self.has_house = rules, has_house

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        edit = tr("Open {file} in any text editor.", file=self.rules.name)
        steps = [
            ("icons/papers.svg", tr("Change the rules"), edit),
            (
                "icons/die.svg",
                tr("Save, and play"),
                tr("Each new game reads your files afresh, and says what to mend."),
            ),
        ]
        if self.has_house:
            build = tr("Open the project in Tiled, a free map editor from mapeditor.org.")
            steps.insert(0, ("icons/home.svg", tr("Build the house"), build))
        footer, body = dialog(canvas, veil(canvas).middle(1500, 800), tr("Your copy is ready")).cut_bottom(90, 18)
        folder, body = body.cut_bottom(100, 16)
        for (picture, title, how), card in zip(steps, body.columns(len(steps), 18), strict=True):
            canvas.fill(card, PARCHMENT, 18)
            icon, words = card.inset(22, 18).cut_top(180, 8)
            heading, words = words.cut_top(64, 6)
            canvas.picture(picture, icon)
            canvas.text(title, heading, HEADING.at_size(40).in_colour(TEAL))
            canvas.text(how, words, BODY.at_size(30), TOP)
        canvas.panel(folder, WHITE, 16, PARCHMENT, line=3)
        icon, path = folder.inset(18, 10).cut_left(72, 16)
        canvas.picture("icons/folder.svg", icon)
        canvas.text(str(self.rules.parent), path, LABEL, LEFT)
        button(canvas, "onward", footer.middle(440, 90), tr("Carry on"), self.close, icon="next", default=True)
