"""For tests of the screens."""

import pygame
from msgspec.structs import replace

from game.core.pending import SecretLook
from game.core.seats import Lineup
from game.games import kit_for
from game.match.channel import Channel
from game.match.match import Match
from game.match.public import PublicTable
from tests.support.contract import lineup_of
from tests.support.editions import shipped


def look_alike(one, other):
    """Whether two surfaces match but for rounding, which varies with where a repainted rectangle begins."""
    close = pygame.mask.from_threshold(one, "black", (6, 6, 6, 255), other)
    return close.count() == one.width * one.height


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
