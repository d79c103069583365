"""The Pie Caper, as the table of games takes it."""

from game.core.contract import Kit
from game.rules.pie.actions import PieAction
from game.rules.pie.caper_computer import computer_player
from game.rules.pie.checks import board_flaws, rules_flaws
from game.rules.pie.confidences import CONFIDENCES
from game.rules.pie.detective import PieDetective
from game.rules.pie.engine import PieGame
from game.rules.pie.schema import PieOptions, PieRules
from game.rules.pie.state import PieDeal, face_up

KIT = Kit(
    id="pie",
    rules_type=PieRules,
    options_type=PieOptions,
    deal_type=PieDeal,
    action_type=PieAction,
    game=PieGame,
    computer_player=computer_player,
    rules_flaws=rules_flaws,
    board_flaws=board_flaws,
    portraits=lambda rules: [each.id for each in rules.characters],
    detective=PieDetective,
    face_up=face_up,
    confidences=CONFIDENCES,
)
