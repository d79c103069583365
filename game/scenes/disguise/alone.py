"""Murder in Disguise for one."""

from game.rules.disguise.schema import DisguiseRules
from game.scenes.alone.offers import Alone, Pastime
from game.scenes.front.host import Host
from game.storage.stars import STARS
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.pose import Pose
from game.words import phrase, tr, trn


def _first_unsolved(host: Host, rules: DisguiseRules) -> dict[str, str]:
    return {"case": next((case for case in rules.cases if case.id not in host.solved_cases), rules.cases[-1]).id}


def _picture(canvas: Canvas, area: Area) -> None:
    canvas.cover("parlour/room.svg", area, keep=0.2)
    canvas.picture("parlour/armchair.svg", Area.standing(area.at(0.17, 1.04), area.h * 0.7, area.h * 0.64))
    canvas.picture("disguise/cassette.svg", Area.around(area.at(0.85, 0.74), area.h * 0.56), Pose(turn=-12))
    screen = canvas.picture("parlour/television.svg", area.inset(0, 6))
    for place in Area(*screen.at(0.1, 0.26), screen.w * 0.69, screen.h * 0.32).columns(3):
        canvas.picture("icons/star.svg", place)


def _status(host: Host, person: str) -> str:
    won = sum(host.people.page(STARS, person).best.values())
    return trn("1 star", "{count} stars", won) if won else tr("No stars yet")


def _open(host: Host, person: str) -> None:
    from game.scenes.disguise.setup.lone_casebook import open_casebook  # Late, as the hub needs none of the tape.

    open_casebook(host, person)


_AGAINST_PAR = Pastime(
    "par",
    phrase("The tape, against par"),
    phrase("Solve Murder in Disguise with as few cards as you can."),
    _picture,
    _status,
    _open,
)
ALONE = Alone(
    presets=("relaxed",),
    rivals=[("rookie",), ("sleuth",), ("master",)],
    options=_first_unsolved,
    pastimes=[_AGAINST_PAR],
    ledgers=[STARS],
)
