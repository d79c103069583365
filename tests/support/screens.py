"""For tests of the screens."""

import pygame
from msgspec.structs import replace

from game.core.pending import SecretLook
from game.core.seats import Lineup
from game.games import kit_for
from game.match.channel import Channel
from game.match.match import Match
from game.match.public import PublicTable
from game.storage.paths import ASSETS
from game.ui.cache import SurfaceCache
from game.ui.images import Images
from tests.support.contract import lineup_of
from tests.support.editions import shipped


def new_match(game, people=2, computers=0, *, seed=1, preset="classic", **options):
    kit, edition = kit_for(game), shipped(game, preset, **options)
    seats = lineup_of(kit, edition, people + computers).seats
    seats = seats[:people] + tuple(replace(seat, computer="sleuth") for seat in seats[people:])
    return Match.begin(kit, edition, Lineup(seats), seed)


def caught_up(match):
    """Every seat has seen the secrets that are pending."""
    for seat in range(match.lineup.size):
        channel = Channel(PublicTable(match), seat)
        channel.seen(*(each for each in channel.pending() if isinstance(each, SecretLook)))
    return match


def on_the_spot():
    """Pictures that are drawn with no easel."""
    pygame.display.set_mode((1, 1))
    return Images(ASSETS, SurfaceCache(200_000_000))
