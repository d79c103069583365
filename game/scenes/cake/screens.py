"""The ways into The Missing Cake."""

from functools import partial

from game.scenes.cake.board import CakeBoardScene
from game.scenes.cake.guide import pages
from game.scenes.cake.phone import present
from game.scenes.cake.secrets import open_secret
from game.scenes.cake.tips import tips
from game.scenes.front.host import Host
from game.scenes.setup.scene import SetupScene, animal_faces
from game.scenes.table.screens import Screens
from game.words import tr

table_scene = CakeBoardScene


def setup_scene(host: Host) -> SetupScene:
    return SetupScene(host, "cake", animal_faces(), tr("Who last ate cake? They begin."))


SCREENS = Screens(
    setup_scene,
    table_scene,
    lambda host: partial(open_secret, host.audio),
    pages,
    tips,
    narrated=True,
    presenter=present,
    tips_for_each=True,
)
