"""The ways into The Pie Caper."""

from typing import cast

from game.rules.pie.schema import PieRules
from game.scenes.front.host import Host
from game.scenes.pie.board import PieBoardScene
from game.scenes.pie.guide import pages
from game.scenes.pie.phone import present
from game.scenes.pie.secrets import PieSecrets
from game.scenes.pie.tips import tips
from game.scenes.setup.roster import Face
from game.scenes.setup.rules_panel import Dial
from game.scenes.setup.scene import SetupScene
from game.scenes.table.screens import Screens
from game.storage.family import with_family
from game.widgets.portrait import Likeness
from game.words import tr

table_scene = PieBoardScene


def setup_scene(host: Host) -> SetupScene:
    rules = cast(PieRules, with_family(host.rules("pie")))
    faces = {each.id: Face(each.name, Likeness(each.picture, each.colour)) for each in rules.characters}
    dials = {
        "dice": Dial(tr("Dice"), [(1, tr("One")), (2, tr("Two"))]),
        "mess": Dial(tr("Throw"), [(id, mess.name) for id, mess in rules.messes.items()]),
    }
    return SetupScene(host, "pie", faces, tr("Who goes first?"), dials)


SCREENS = Screens(setup_scene, table_scene, lambda host: PieSecrets(), pages, tips, presenter=present)
