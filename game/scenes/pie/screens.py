"""The ways into The Pie Caper."""

from typing import cast

from game.rules.pie.schema import PieRules
from game.scenes.front.host import Host
from game.scenes.pie.board import PieBoardScene
from game.scenes.pie.guide import pages
from game.scenes.pie.phone import present
from game.scenes.pie.secrets import PieSecrets
from game.scenes.pie.tips import tips
from game.scenes.setup.rules_panel import Dial
from game.scenes.setup.scene import SetupScene, character_faces
from game.scenes.table.screens import Screens
from game.words import tr

table_scene = PieBoardScene


def setup_scene(host: Host) -> SetupScene:
    rules = cast(PieRules, host.rules("pie"))
    dials = {
        "dice": Dial(tr("Dice"), [(1, tr("One")), (2, tr("Two"))]),
        "mess": Dial(tr("Throw"), [(id, mess.name) for id, mess in rules.messes.items()]),
    }
    return SetupScene(host, "pie", character_faces(host, "pie"), tr("Who goes first?"), dials)


SCREENS = Screens(setup_scene, table_scene, lambda host: PieSecrets(), pages, tips, presenter=present)
