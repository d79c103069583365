"""For tests of the screens."""

from functools import cache

import pygame
from msgspec.structs import replace

from game.core.seats import Lineup
from game.games import kit_for
from game.match.match import Match
from game.storage.editions import load_edition
from tests.support.contract import lineup_of


def look_alike(one, other):
    """Whether two surfaces match but for rounding, which varies with where a repainted rectangle begins."""
    close = pygame.mask.from_threshold(one, "black", (6, 6, 6, 255), other)
    return close.count() == one.width * one.height


@cache
def _edition(game, preset, **options):
    return load_edition(kit_for(game), preset, **options)


def new_match(game, people=2, computers=0, *, seed=1, preset="classic", **options):
    kit, edition = kit_for(game), _edition(game, preset, **options)
    seats = lineup_of(kit, edition, people + computers).seats
    seats = seats[:people] + tuple(replace(seat, computer="sleuth") for seat in seats[people:])
    return Match.begin(kit, edition, Lineup(seats), seed)
