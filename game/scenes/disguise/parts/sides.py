"""The table as this game's screens see it."""

from collections.abc import Callable

from game.match.public import PublicTable
from game.rules.disguise.actions import DisguiseAction
from game.rules.disguise.schema import DisguiseOptions, DisguiseRules
from game.rules.disguise.view import DisguiseView
from game.widgets.portrait import Likeness, animal, animal_name
from game.words import all_of, tr

DisguiseTable = PublicTable[DisguiseRules, DisguiseOptions, DisguiseAction, DisguiseView]


def side_likeness(table: DisguiseTable, seat: int) -> Likeness:
    return animal(table.seats[seat].portrait, seat)


def roll_call(table: DisguiseTable, seat: int, fits: Callable[[str], bool]) -> str:
    """As many of a team's names as fit. Empty for one person, or if nobody typed a name."""
    side = table.seats[seat]
    names, usual = side.members, f"{animal_name(side.portrait, seat)} "
    if len(names) < 2 or all(name.removeprefix(usual).isdigit() for name in names):
        return ""
    cut_short = ((*names[:count], tr("{count} more", count=len(names) - count)) for count in range(len(names))[:0:-1])
    return next(filter(fits, map(all_of, (names, *cut_short))), "")


def chapter_colour(table: DisguiseTable) -> str:
    rules = table.edition.rules
    return rules.script.chapter[rules.case[table.edition.options.case].chapter].colour
