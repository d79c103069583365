"""The ways into Murder in Disguise."""

from functools import partial

from game.scenes.disguise.guide import pages
from game.scenes.disguise.parlour.solo import table_scene
from game.scenes.disguise.phone.page import present
from game.scenes.disguise.secrets import open_secret
from game.scenes.disguise.setup.casebook import CasebookScene
from game.scenes.table.screens import Screens

setup_scene = CasebookScene

SCREENS = Screens(setup_scene, table_scene, lambda host: partial(open_secret, host.stage), pages, presenter=present)
