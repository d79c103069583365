"""Small maps and edited copies of the built-in files, for tests."""

import os
import subprocess
from itertools import product

import pygame
import pytest

from game.core.faults import BadInput
from game.storage.tmx.reader import read_map
from tests.support.programs import require

TILES = """name="tiles" tilewidth="32" tileheight="32" tilecount="4" columns="2">
<image source="sheet.png" width="64" height="64"/><tile id="1" type="footprint"/><tile id="2" type="yellow"/>"""
TILESET = f'<tileset firstgid="1" {TILES}</tileset>'
SQUARE, YELLOW = 2, 3


def write_picture(path, width, height):
    """Blocks of 8 pixels that all differ, so that any flip, turn or shift shows."""
    surface = pygame.Surface((width, height))
    for x, y in product(range(0, width, 8), range(0, height, 8)):
        surface.fill(((x * 9 + 40) % 256, (y * 9 + 40) % 256, (x * 3 + y * 5) % 256), (x, y, 8, 8))
    pygame.image.save(surface, path)


def write_map(folder, body, *, tilesets=TILESET, size=(4, 4), attributes="", game="cake"):
    write_picture(folder / "sheet.png", 64, 64)
    path = folder / "house.tmx"
    path.write_text(
        f'<?xml version="1.0" encoding="UTF-8"?>\n<map version="1.8" orientation="orthogonal" width="{size[0]}" '
        f'height="{size[1]}" tilewidth="32" tileheight="32" {attributes}>\n{properties(game=game)}\n'
        f"{tilesets}\n{body}\n</map>",
        encoding="utf-8",
    )
    return path


def layer(gids, attributes="", size=(4, 4)):
    csv = ",".join(map(str, [*gids, *[0] * (size[0] * size[1] - len(gids))]))
    head = f'<layer name="floor" width="{size[0]}" height="{size[1]}" {attributes}>'
    return f'{head}<data encoding="csv">{csv}</data></layer>'


def properties(**values):
    tags = (
        f'<property name="{name}" type="{"object" if isinstance(value, int) else "string"}" value="{value}"/>'
        for name, value in values.items()
    )
    return f"<properties>{''.join(tags)}</properties>"


def thing(id, kind, x, y, size=(0, 0), *, name="", shape="", **values):
    box = f'x="{x}" y="{y}" width="{size[0]}" height="{size[1]}"'
    return f'<object id="{id}" name="{name}" type="{kind}" {box}>{properties(**values)}{shape}</object>'


def objects(*things, attributes=""):
    return f'<objectgroup name="things" {attributes}>\n' + "\n".join(things) + "</objectgroup>"


def sound_board(path):
    reading = read_map(path)
    assert reading.faults == []
    return reading.board


def faults_of(load, *arguments, **keywords):
    with pytest.raises(BadInput) as caught:
        load(*arguments, **keywords)
    return caught.value.faults


def edited(source, folder, *changes):
    """A copy of `source` in `folder`, with the first match of each (old, new) pair replaced."""
    text = source.read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    path = folder / source.name
    path.write_text(text, encoding="utf-8")
    return path


def line_of(path, text):
    whole = path.read_text(encoding="utf-8")
    return f"line {whole.count(chr(10), 0, whole.index(text)) + 1}"


def run_tiled(program, *arguments, home):
    require(program)
    settings = {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(home), "XDG_DATA_HOME": str(home)}
    subprocess.run(
        [program, *map(str, arguments)], env=os.environ | settings, check=True, capture_output=True, timeout=60
    )
