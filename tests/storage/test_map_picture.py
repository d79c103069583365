"""The scenery is what tmxrasterizer draws."""

from functools import partial

import numpy
import pygame
import pytest

from game.storage.paths import MAPS
from game.widgets.house import paint_house
from tests.storage.houses import TILES, TILESET, layer, objects, run_tiled, sound_board, write_map, write_picture
from tests.support.photos import phone_photo, quartered
from tests.support.screens import on_the_spot

ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
FLOOR = layer([1, 2, 3, 4] * 4)
TALL = '<tile id="0"><image source="tall.png" width="32" height="64"/></tile>'
COLLECTION = f'<tileset firstgid="1" name="c" tilewidth="32" tileheight="64" columns="0">{TALL}</tileset>'
BACKDROP = '<image source="tall.png" width="32" height="64"/></imagelayer>'


def tile_object(attributes, gid=1, id=1):
    return f'<object id="{id}" gid="{gid}" {attributes}/>'


def aligned(alignment):
    return f'<tileset firstgid="1" objectalignment="{alignment}" {TILES}</tileset>'


OVERLAPPING = tile_object('x="40" y="90" width="64" height="64"'), tile_object('x="20" y="70"', gid=4, id=2)
TURNED = objects(tile_object('x="64" y="64" width="64" height="32" rotation="90"', gid=2 | ACROSS))
CASES = {
    "every flip": {"body": layer([2 | flips << 29 for flips in range(8)])},
    "tall tiles flipped": {"body": layer([0] * 4 + [1, 1 | DIAGONAL, 0, 1 | DOWN]), "tilesets": COLLECTION},
    "render order": {"body": layer([0] * 4 + [1] * 8), "tilesets": COLLECTION, "attributes": 'renderorder="left-up"'},
    "nested groups": {
        "body": FLOOR + '<group offsetx="8" opacity="0.5"><group offsety="16">' + layer([4, 3]) + "</group></group>"
    },
    "hidden group": {"body": FLOOR + f'<group visible="0">{layer([4] * 16)}</group>'},
    "tint": {"body": f'<group tintcolor="#80ff80">{layer([1, 2, 3, 4] * 4, "tintcolor=" + repr("#ff8080"))}</group>'},
    "turned object": {"body": TURNED},
    "centred object": {"body": TURNED, "tilesets": aligned("center")},
    "top right object": {"body": TURNED, "tilesets": aligned("topright")},
    "objects top down": {"body": objects(*OVERLAPPING)},
    "objects by index": {"body": objects(*OVERLAPPING, attributes='draworder="index"')},
    "objects under tiles": {"body": objects(*OVERLAPPING) + layer([0] * 5 + [2, 2])},
    "hidden object": {"body": FLOOR + objects(tile_object('x="16" y="48" visible="0"'))},
    "tile offset": {
        "body": layer([0] * 5 + [1]) + objects(tile_object('x="32" y="112" width="64" height="32"')),
        "tilesets": f'<tileset firstgid="1" {TILES}<tileoffset x="8" y="-8"/></tileset>',
    },
    "margin and spacing": {
        "body": FLOOR,
        "tilesets": TILESET.replace('="32"', '="16"').replace('columns="2"', 'margin="8" spacing="8"'),
    },
    "animation": {
        "body": FLOOR,
        "tilesets": f'<tileset firstgid="1" {TILES}<tile id="0"><animation><frame tileid="3" duration="90"/>'
        "</animation></tile></tileset>",
    },
    "image layer": {"body": f'{FLOOR}<imagelayer opacity="0.5">{BACKDROP}{layer([4])}'},
    "repeated image": {"body": f'<imagelayer repeatx="1">{BACKDROP}'},
    "redrawn picture": {"body": layer([0] * 5 + [1]), "tilesets": COLLECTION.replace('height="64"/', 'height="16"/')},
}


def draw(scenery):
    left, top, width, height = scenery.bounds
    canvas = pygame.Surface((width, height))
    for sprite in scenery.sprites:
        image = pygame.image.load(sprite.picture)
        if sprite.part:
            image = image.subsurface(
                [round(share * size) for share, size in zip(sprite.part, image.size * 2, strict=True)]
            )
        image = pygame.transform.flip(pygame.transform.scale(image, sprite.box[2:]), sprite.mirror_x, sprite.mirror_y)
        image.fill(sprite.tint or "white", special_flags=pygame.BLEND_RGB_MULT)
        image = pygame.transform.rotate(image, -sprite.turn)
        image.set_alpha(round(sprite.opacity * 255))
        canvas.blit(image, image.get_rect(center=pygame.Rect(sprite.box).move(-left, -top).center))
    return canvas


@pytest.mark.parametrize("case", CASES)
def test_the_scenery_matches_tmxrasterizer(case, tmp_path):
    write_picture(tmp_path / "tall.png", 32, 64)
    path = write_map(tmp_path, **CASES[case])
    run_tiled("tmxrasterizer", "--no-smoothing", path, tmp_path / "tiled.png", home=tmp_path)
    reference = pygame.image.load(tmp_path / "tiled.png")
    theirs = pygame.Surface(reference.size)
    theirs.blit(reference)
    ours = draw(sound_board(path).scenery)
    assert ours.size == theirs.size
    assert pygame.surfarray.array3d(theirs).any()
    assert numpy.abs(pygame.surfarray.array3d(ours).astype(int) - pygame.surfarray.array3d(theirs)).max() <= 4


def _magenta_corner(path):
    picture = quartered((64, 64))
    picture.paste("#ff00ff", (0, 0, 48, 48))
    picture.save(path)


def _half_red(path):
    half = '<rect width="64" height="64" fill="red"/>'
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" width="128" height="64">{half}</svg>')


@pytest.mark.parametrize(
    "name, write, attributes",
    [
        ("keyed.png", _magenta_corner, 'trans="ff00ff"'),
        ("redrawn.jpg", quartered((128, 64)).save, ""),
        ("redrawn.svg", _half_red, ""),
        ("sideways.jpg", partial(phone_photo, size=(64, 128)), ""),
    ],
)
def test_a_players_picture_is_painted_as_tmxrasterizer_paints_it(tmp_path, name, write, attributes):
    write(tmp_path / name)
    image = f'source="{name}" {attributes}'
    body = f"{layer([1] * 16)}<imagelayer><image {image}/></imagelayer>{layer([0] * 8 + [101, 102, 103, 104] * 2)}"
    own = TILESET.replace('firstgid="1"', 'firstgid="101"').replace('source="sheet.png"', image)
    path = write_map(tmp_path, body, tilesets=TILESET + own)
    run_tiled("tmxrasterizer", path, tmp_path / "tiled.png", home=tmp_path)
    ours = pygame.surfarray.array3d(paint_house(sound_board(path), on_the_spot(), (128, 128))).astype(int)
    theirs = pygame.surfarray.array3d(pygame.image.load(tmp_path / "tiled.png"))
    assert numpy.abs(ours - theirs)[4::8, 4::8].max() <= 8


def test_what_later_versions_of_tiled_add(tmp_path):
    write_picture(tmp_path / "tall.png", 32, 64)
    cropped = COLLECTION.replace('id="0"', 'id="0" x="0" y="32" width="16" height="32"')
    fitted = cropped.replace('name="c"', 'tilerendersize="grid" fillmode="preserve-aspect-fit"')
    body = layer([1]) + objects(tile_object('x="0" y="64" width="16" height="32" opacity="0.25"'))
    cell, figure = sound_board(write_map(tmp_path, body, tilesets=fitted)).scenery.sprites
    assert (cell.part, cell.box) == ((0, 0.5, 0.5, 0.5), (8, 0, 16, 32))
    assert figure.opacity == 0.25


@pytest.mark.parametrize("name", sorted(path.name for path in MAPS.glob("*.tmx")))
def test_tmxrasterizer_draws_the_same_house_as_the_game(name, tmp_path):
    run_tiled("tmxrasterizer", MAPS / name, tmp_path / "tiled.png", home=tmp_path)
    board, reference = sound_board(MAPS / name), pygame.image.load(tmp_path / "tiled.png")
    theirs, ours = pygame.Surface(reference.size), paint_house(board, on_the_spot(), reference.size)
    theirs.blit(reference)
    for picture in ours, theirs:
        for marker in board.markers:
            if marker.kind == "furniture":
                picture.fill("black", marker.box)  # The game stands these on their bases later.
    # Shrunk, since Qt and SDL smooth an edge differently.
    small = [pygame.surfarray.array3d(pygame.transform.smoothscale_by(each, 1 / 16)) for each in (ours, theirs)]
    assert numpy.abs(small[0].astype(int) - small[1]).max() <= 24
