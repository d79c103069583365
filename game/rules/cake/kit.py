"""The Missing Cake, as the table of games takes it."""

from game.core.contract import Kit
from game.rules.cake.actions import CakeAction
from game.rules.cake.checks import board_flaws, rules_flaws
from game.rules.cake.computer import CakeComputer
from game.rules.cake.confidences import CONFIDENCES
from game.rules.cake.detective import CakeDetective
from game.rules.cake.engine import CakeGame
from game.rules.cake.schema import CakeOptions, CakeRules
from game.rules.cake.state import CakeDeal, face_up

KIT = Kit(
    id="cake",
    rules_type=CakeRules,
    options_type=CakeOptions,
    deal_type=CakeDeal,
    action_type=CakeAction,
    game=CakeGame,
    computer_player=CakeComputer,
    rules_flaws=rules_flaws,
    board_flaws=board_flaws,
    detective=CakeDetective,
    face_up=face_up,
    confidences=CONFIDENCES,
)
