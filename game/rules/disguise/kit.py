"""Murder in Disguise, as the table of games takes it."""

from game.core.contract import Casebook, Kit
from game.rules.disguise.actions import DisguiseAction
from game.rules.disguise.checks import rules_flaws
from game.rules.disguise.computer import DisguiseComputer
from game.rules.disguise.confidences import CONFIDENCES
from game.rules.disguise.detective import DisguiseDetective
from game.rules.disguise.events import WasRight
from game.rules.disguise.programme import one_case
from game.rules.disguise.schema import DisguiseOptions, DisguiseRules
from game.rules.disguise.solo import game_for, sides_for, stars_won
from game.rules.disguise.state import DisguiseDeal

KIT = Kit(
    id="disguise",
    rules_type=DisguiseRules,
    options_type=DisguiseOptions,
    deal_type=DisguiseDeal,
    action_type=DisguiseAction,
    game=game_for,
    computer_player=DisguiseComputer,
    rules_flaws=rules_flaws,
    detective=DisguiseDetective,
    usual_help="manual",
    confidences=CONFIDENCES,
    keys_for_play=("stories", "openings", "remarks", "denouement"),
    pared=one_case,
    players=sides_for,
    casebook=Casebook(
        ids=lambda rules: [case.id for case in rules.cases],
        solvers=lambda events: [event.seat for event in events if isinstance(event, WasRight)],
        stars=stars_won,
    ),
)
