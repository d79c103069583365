"""The Manor Murder, as the table of games takes it."""

from game.core.contract import Kit
from game.rules.manor.actions import ManorAction
from game.rules.manor.checks import board_flaws, rules_flaws
from game.rules.manor.computer import ManorComputer
from game.rules.manor.confidences import CONFIDENCES
from game.rules.manor.detective import ManorDetective
from game.rules.manor.engine import ManorGame
from game.rules.manor.schema import ManorOptions, ManorRules
from game.rules.manor.state import ManorDeal, face_up

KIT = Kit(
    id="manor",
    rules_type=ManorRules,
    options_type=ManorOptions,
    deal_type=ManorDeal,
    action_type=ManorAction,
    game=ManorGame,
    computer_player=ManorComputer,
    detective=ManorDetective,
    rules_flaws=rules_flaws,
    board_flaws=board_flaws,
    portraits=lambda rules: rules.kinds[0],
    usual_help="record",
    face_up=face_up,
    confidences=CONFIDENCES,
    borrowed_board="pie",
)
