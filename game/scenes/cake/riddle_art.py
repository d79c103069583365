"""Riddles in pictures. A claim behind a padlock can be trusted only once the claim with the key is known to be true."""

from functools import partial

from game.rules.cake.riddles import Claim, Riddle, Riddles
from game.rules.cake.schema import CakeRules
from game.scenes.guide import art
from game.scenes.guide.art import Art
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.theme import BUTTER, INK, WHITE
from game.widgets.card import Subject

ROW_PICTURES = "cake/any-guest.svg", "cake/any-time.svg", "cake/any-drink.svg"
ROW_COLOURS = "#e9ddf8", "#d9f0f7", "#e2f4d5"
OPEN_LOCK, _OPEN_COLOUR = "cake/lock-open.svg", "#8fdc7a"
_ARROW = 0.3
"""The gap between the halves of an "if", as a share of one's width."""


def claim_art(rules: CakeRules, claim: Claim) -> Art:
    if claim.kind in ("has", "lacks"):
        subject = art.picture(rules.traits[claim.about].picture)
    else:
        subject = art.tile(Subject.of(rules.thing[claim.about]))
    if claim.kind in ("lacks", "not"):
        return art.collage((subject, 0.5, 0.5, 0.74), (art.picture("cake/not.svg"), 0.5, 0.5, 1))
    if claim.kind == "has":
        return art.collage((subject, 0.5, 0.5, 0.92))
    # The arrow points along the notebook's row of clocks, at the side on which the answer lies.
    side = 1 if claim.kind == "later" else -1
    arrow = art.picture("icons/next.svg", 0 if side > 0 else 180)
    return art.collage(
        (subject, 0.5 - 0.2 * side, 0.52, 0.66),
        (arrow, 0.5 + 0.32 * side, 0.72, 0.4),
        (art.picture(ROW_PICTURES[claim.row]), 0.5 + 0.32 * side, 0.3, 0.42),
    )


def draw_riddle(rules: CakeRules, riddle: Riddle, canvas: Canvas, area: Area, *, unlocked: bool = False) -> None:
    if riddle.condition is None:
        _draw_claim(canvas, area.fitted(1), rules, riddle.claim)
        return
    area = area.fitted(2 + _ARROW)
    key, lock = area.columns(2, area.h * _ARROW)
    padlock = OPEN_LOCK if unlocked else "icons/lock.svg"
    for place, claim, badge in (key, riddle.condition, "cake/key.svg"), (lock, riddle.claim, padlock):
        _draw_claim(canvas, place, rules, claim)
        corner = Area.around(place.at(1 if claim is riddle.condition else 0, 0.17), area.h * 0.34)
        corner = corner.moved(area.h * (-0.04 if claim is riddle.condition else 0.04), 0)
        colour = _OPEN_COLOUR if unlocked else BUTTER if claim is riddle.condition else WHITE
        canvas.panel(corner, colour, corner.w / 2, line=2 + area.h / 120)
        canvas.picture(badge, corner.inset(corner.w * 0.14))
    canvas.picture("icons/next.svg", area.middle(area.h * _ARROW * 0.9).moved(0, area.h * 0.08))


def clue_art(riddles: Riddles, clue: str, *, unlocked: bool = False) -> Art:
    """Whatever can lie under a base."""
    if riddle := riddles.read(clue):
        return partial(draw_riddle, riddles.rules, riddle, unlocked=unlocked)
    return art.picture(riddles.rules.thing[clue].picture)


def _draw_claim(canvas: Canvas, area: Area, rules: CakeRules, claim: Claim) -> None:
    canvas.panel(area, ROW_COLOURS[claim.row], area.w * 0.16, INK, line=2 + area.w / 120)
    claim_art(rules, claim)(canvas, area.inset(area.w * 0.09))
