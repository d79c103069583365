"""Paints a board's scenery at any size."""

import io
from functools import partial

import msgspec
import pygame
from msgspec.structs import replace
from pygame import Surface

from game.core.board import Board
from game.core.carpet import CARPET, carpet_curves
from game.core.scenery import Scenery, Sprite
from game.ui.images import Images, Painting
from game.ui.picture_files import Size
from game.ui.pose import Pose
from game.ui.theme import NIGHT
from game.widgets.carpet import carpet_svg


def house_painting(board: Board) -> Painting:
    scenery = board.scenery
    # By number, since a save names its own copies of a player's pictures.
    numbers = {
        picture: str(number) for number, picture in enumerate(dict.fromkeys(each.picture for each in scenery.sprites))
    }
    sprites = [replace(each, picture=numbers[each.picture]) for each in scenery.sprites]
    track = list(carpet_curves(board)) if CARPET in numbers else None
    recipe = msgspec.json.encode((scenery.bounds, scenery.background, sprites, track))
    return Painting(recipe, tuple(numbers), partial(paint_house, board))


def paint_house(board: Board, images: Images, size: Size) -> Surface:
    surface = Surface(size)
    surface.fill(board.scenery.background or NIGHT)
    for sprite in board.scenery.sprites:
        if sprite.picture == CARPET:
            carpet = pygame.image.load(
                io.BytesIO(carpet_svg(board, sprite, size).encode()), "carpet.svg"
            ).convert_alpha()
            carpet.set_alpha(round(255 * sprite.opacity))
            surface.blit(carpet)
        else:
            _place(surface, images, board.scenery, sprite)
    return surface


def _place(surface: Surface, images: Images, scenery: Scenery, sprite: Sprite) -> None:
    left, top, width, height = scenery.bounds
    across, down = surface.width / width, surface.height / height
    x, y, w, h = sprite.box
    # Round the edges and not the size, so that tiles meet without seams.
    x0, x1 = round((x - left) * across), round((x + w - left) * across)
    y0, y1 = round((y - top) * down), round((y + h - top) * down)
    size = x1 - x0, y1 - y0
    if min(size) < 1 or max(size) > 4 * max(surface.size):
        return
    if sprite.turn % 180 == 90 and w == h:
        size = size[::-1]
    pose = Pose(sprite.mirror_x, sprite.mirror_y, turn=sprite.turn, tint=sprite.tint, opacity=sprite.opacity)
    picture = images.posed(images.tile(sprite.picture, size, sprite.part, sprite.see_through), pose)
    surface.blit(picture, ((x0 + x1 - picture.width) // 2, (y0 + y1 - picture.height) // 2))
