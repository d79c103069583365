"""Every effect, by file name."""

from collections.abc import Callable
from typing import NamedTuple

from tools.sounds import foley, jingles, slapstick
from tools.sounds.waves import Wave


class Effect(NamedTuple):
    make: Callable[[], Wave]
    seconds: float
    trim: float = 0
    """Decibels from the common loudness. What is heard most often is quietest."""


EFFECTS = {
    "click": Effect(foley.click, 0.1, -7),
    "toggle": Effect(foley.toggle, 0.17, -6),
    "refuse": Effect(jingles.refuse, 0.36, -3),
    "select": Effect(jingles.select, 0.4, -3),
    "turn": Effect(jingles.turn, 0.78, -1),
    "roll": Effect(foley.roll, 0.7, -2),
    "step": Effect(foley.step, 0.12, -7),
    "passage": Effect(foley.passage, 0.78, -1),
    "lift": Effect(foley.lift, 0.26, -4),
    "drop": Effect(foley.drop, 0.26, -3),
    "curtain": Effect(foley.curtain, 0.58, -5),
    "peek": Effect(jingles.peek, 0.62, -3),
    "pencil": Effect(foley.pencil, 0.32, -6),
    "page": Effect(foley.page, 0.4, -5),
    "accuse": Effect(jingles.accuse, 1.2, 2),
    "drumroll": Effect(jingles.drumroll, 1.2),
    "wrong": Effect(jingles.wrong, 1.2),
    "win": Effect(jingles.win, 2.5, 3),
    "bell": Effect(jingles.bell, 1.5),
    "card-slide": Effect(foley.card_slide, 0.3, -5),
    "card-flip": Effect(foley.card_flip, 0.23, -5),
    "shuffle": Effect(foley.shuffle, 0.78, -4),
    "clue": Effect(jingles.clue, 0.78, 1),
    "throw": Effect(foley.throw, 0.46, -1),
    "splat": Effect(foley.splat, 0.54),
    "forfeit": Effect(jingles.forfeit, 0.72, -1),
    "topple": Effect(foley.topple, 0.76, -1),
    "door": Effect(foley.door, 0.72, -1),
    "tape": Effect(foley.tape, 0.78, -2),
    "unmask": Effect(jingles.unmask, 0.78, 1),
    "thunder": Effect(foley.thunder, 2, -2),
    "gasp": Effect(jingles.gasp, 0.78),
    "march": Effect(foley.march, 0.6, -4),
    "protest": Effect(jingles.protest, 0.6, -3),
    "clank": Effect(foley.clank, 0.4, -3),
    "pass": Effect(foley.knocks, 0.25, -7),
    "tear": Effect(foley.tear, 0.68, -2),
    "confess": Effect(jingles.confess, 1.5, 1),
    "bonk": Effect(slapstick.bonk, 0.45, -1),
    "deflate": Effect(slapstick.deflate, 1.6, -3),
    "whirl": Effect(slapstick.whirl, 1.3, -3),
    "hiccup": Effect(slapstick.hiccup, 0.22, -2),
    "cork": Effect(slapstick.cork, 0.16, -1),
    "ricochet": Effect(slapstick.ricochet, 0.3, -4),
    "crash": Effect(slapstick.crash, 0.9),
    "halo": Effect(slapstick.halo, 1.1, -4),
}
