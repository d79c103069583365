"""The ways into The Manor Murder."""

from functools import partial

from game.scenes.front.host import Host
from game.scenes.manor.board import ManorBoardScene
from game.scenes.manor.guide import pages
from game.scenes.manor.phone import present
from game.scenes.manor.secrets import lone_notes, open_secret
from game.scenes.manor.tips import tips
from game.scenes.setup.scene import SetupScene, character_faces
from game.scenes.table.screens import Screens
from game.words import tr


def setup_scene(host: Host) -> SetupScene:
    return SetupScene(host, "manor", character_faces(host, "manor"), tr("Who goes first?"))


SCREENS = Screens(
    setup_scene,
    partial(ManorBoardScene, lone_notes=lone_notes),
    lambda host: open_secret,
    pages,
    tips,
    presenter=present,
)
