"""The table as this game's screens see it."""

from game.match.table import Table
from game.rules.disguise.actions import DisguiseAction
from game.rules.disguise.schema import DisguiseOptions, DisguiseRules
from game.rules.disguise.view import DisguiseView
from game.widgets.portrait import Likeness, animal

DisguiseTable = Table[DisguiseRules, DisguiseOptions, DisguiseAction, DisguiseView]


def side_likeness(table: DisguiseTable, seat: int) -> Likeness:
    return animal(table.seats[seat].portrait, seat)


def chapter_colour(table: DisguiseTable) -> str:
    rules = table.edition.rules
    return rules.script.chapter[rules.case[table.edition.options.case].chapter].colour
