"""The ways into The Missing Cake."""

from game.scenes.cake.board import CakeBoardScene
from game.scenes.host import Host
from game.scenes.setup.scene import SetupScene, animal_faces
from game.words import tr

table_scene = CakeBoardScene


def setup_scene(host: Host) -> SetupScene:
    return SetupScene(host, "cake", animal_faces(), tr("Who last ate cake? They begin."))
