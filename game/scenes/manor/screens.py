"""The ways into The Manor Murder."""

from functools import partial

from game.core.schema import characters_of
from game.scenes.front.host import Host
from game.scenes.manor.board import ManorBoardScene
from game.scenes.manor.guide import pages
from game.scenes.manor.phone import present
from game.scenes.manor.secrets import lone_notes, open_secret
from game.scenes.manor.tips import tips
from game.scenes.setup.roster import Face
from game.scenes.setup.scene import SetupScene
from game.scenes.table.screens import Screens
from game.storage.family import with_family
from game.widgets.portrait import Likeness
from game.words import tr


def setup_scene(host: Host) -> SetupScene:
    suspects = characters_of(with_family(host.rules("manor")))
    faces = {each.id: Face(each.name, Likeness(each.picture, each.colour)) for each in suspects}
    return SetupScene(host, "manor", faces, tr("Who goes first?"))


SCREENS = Screens(
    setup_scene,
    partial(ManorBoardScene, lone_notes=lone_notes),
    lambda host: open_secret,
    pages,
    tips,
    presenter=present,
)
