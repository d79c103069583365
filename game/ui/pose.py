"""Cheap changes to a picture that is already drawn."""

from typing import NamedTuple

import pygame
from pygame import Surface


class Pose(NamedTuple):
    """Applied in this order."""

    mirror_x: bool = False
    mirror_y: bool = False
    squash: tuple[float, float] = (1, 1)
    turn: float = 0
    """Degrees clockwise."""
    tint: str = ""
    opacity: float = 1


UPRIGHT = Pose()
_QUICK_TO_SEARCH = 150_000
"""Pixels. In a larger picture the margins cost more to find than to paint, unless turning has widened them."""


def in_pose(surface: Surface, pose: Pose) -> Surface:
    if not surface.get_flags() & pygame.SRCALPHA:
        surface = surface.convert_alpha()
    if pose.mirror_x or pose.mirror_y:
        surface = pygame.transform.flip(surface, pose.mirror_x, pose.mirror_y)
    if pose.squash != (1, 1):
        size = max(1, round(surface.width * pose.squash[0])), max(1, round(surface.height * pose.squash[1]))
        surface = pygame.transform.smoothscale(surface, size)
    if pose.turn % 90:
        surface = pygame.transform.rotozoom(surface, -pose.turn, 1)
    elif pose.turn:
        surface = pygame.transform.rotate(surface, -pose.turn)
    if pose.tint or pose.opacity < 1:
        surface = surface.copy()
        wash = pygame.Color(pose.tint or "#ffffff")
        wash.a = round(255 * max(0, min(1, pose.opacity)))
        surface.fill(wash, special_flags=pygame.BLEND_RGBA_MULT)
    return without_margins(surface, turned=bool(pose.turn % 90))


def without_margins(surface: Surface, *, turned: bool = False) -> Surface:
    """Notes in its clip where the picture is, so that its empty edges and corners need not be painted."""
    if surface.get_flags() & pygame.SRCALPHA and (turned or surface.width * surface.height < _QUICK_TO_SEARCH):
        surface.set_clip(surface.get_bounding_rect())
    return surface
