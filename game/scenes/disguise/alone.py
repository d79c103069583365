"""Murder in Disguise for one."""

from game.rules.disguise.schema import DisguiseRules
from game.scenes.alone.offers import Alone
from game.scenes.front.host import Host


def _first_unsolved(host: Host, rules: DisguiseRules) -> dict[str, str]:
    return {"case": next((case for case in rules.cases if case.id not in host.solved_cases), rules.cases[-1]).id}


ALONE = Alone(presets=("relaxed",), rivals=[("rookie",), ("sleuth",), ("master",)], options=_first_unsolved)
