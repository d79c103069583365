"""Choosing a portrait."""

from functools import partial

from game.scenes.setup.roster import Player, Roster
from game.ui.canvas import Canvas
from game.ui.controls import button, choice
from game.ui.scene import Scene
from game.ui.theme import LABEL, PAPER
from game.widgets.backdrop import dialog, veil
from game.widgets.portrait import portrait
from game.words import tr


class PortraitPicker(Scene):
    opaque = False

    def __init__(self, roster: Roster, player: Player) -> None:
        self.roster, self.player = roster, player

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        faces = self.roster.faces
        across = -(-len(faces) // 2)
        area = veil(canvas).middle(max(900, 240 * across), 780)
        footer, body = dialog(canvas, area, tr("Who will you be?")).cut_bottom(80, 20)
        for (id, face), cell in zip(faces.items(), body.grid(len(faces), across, 14), strict=True):
            owner = next((each for each in self.roster.players if each.portrait == id), self.player)
            tip = "" if owner is self.player else tr("Swap with {name}", name=self.roster.name_of(owner))
            inside = choice(canvas, f"portrait:{id}", cell, id == self.player.portrait, partial(self._pick, id), tip)
            name, picture = inside.cut_bottom(46)
            portrait(canvas, face.likeness, picture)
            canvas.text(face.name, name, LABEL)
        button(canvas, "cancel", footer.middle(300, 80), tr("Back"), self.close, colour=PAPER, icon="back")

    def _pick(self, id: str) -> None:
        self.roster.give_portrait(self.player, id)
        self.close()
