"""The ways into Murder in Disguise."""

from game.scenes.disguise.parlour.scene import ParlourScene
from game.scenes.disguise.setup.casebook import CasebookScene

setup_scene = CasebookScene
table_scene = ParlourScene
