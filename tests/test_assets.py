"""A picture or sound that fails does so quietly in play, so these look for them all."""

import ast
import re
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from game.games import GAMES
from game.storage.paths import ASSETS
from game.ui.controls import icon_file

GAME = Path(__file__).parents[1] / "game"
FOLDERS = sorted({picture.relative_to(ASSETS).parts[0] for picture in ASSETS.rglob("*.svg")})

# pygame's loader drops every other element and effect, and paints most other ways of writing a colour grey.
SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
DRAWN = {*SHAPES, "svg", "g", "defs", "linearGradient", "radialGradient", "stop", "title", "desc"}
DROPPED_ATTRIBUTES = {"clip-path", "mask", "filter", "class", "marker", "marker-start", "marker-mid", "marker-end"}
PAINTS = {"fill", "stroke", "stop-color"}
COLOUR = re.compile(r"none|#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}|rgb\([\d\s,%]+\)")
GRADIENT_PLACES = {"x1", "y1", "x2", "y2", "cx", "cy", "r"}

ASSET_PATH = re.compile(r"[\w*-]+(/[\w*.-]+)+\.(svg|png|ogg|opus|json)")


def undrawable(svg):
    elements = [(each.tag.rpartition("}")[2], attributes(each)) for each in ElementTree.fromstring(svg).iter()]
    gradients = {f"url(#{values.get('id')})" for tag, values in elements if tag.endswith("Gradient")}
    for tag, values in elements:
        if tag not in DRAWN:
            yield f"<{tag}>"
        in_percent = tag.endswith("Gradient") and values.get("gradientUnits") != "userSpaceOnUse"
        for name, value in values.items():
            bad_paint = name in PAINTS and not (COLOUR.fullmatch(value) or value in gradients)
            bad_place = in_percent and name in GRADIENT_PLACES and not (value.endswith("%") or value == "0")
            if bad_paint or bad_place or name in DROPPED_ATTRIBUTES:
                yield f'{name}="{value}"'


def attributes(element):
    declarations = (each.split(":", 1) for each in element.get("style", "").split(";") if each.strip())
    return element.attrib | {name.strip(): value.strip() for name, value in declarations}


def literals(node):
    """Each string that an expression can be, with * for the gaps of an f-string."""
    match node:
        case ast.Constant(value=str(text)) if text:
            yield text
        case ast.JoinedStr(values=parts):
            yield re.sub(r"\*+", "*", "".join(part.value if isinstance(part, ast.Constant) else "*" for part in parts))
        case ast.IfExp(body=one, orelse=other):
            yield from (*literals(one), *literals(other))
        case ast.BoolOp(values=choices):
            yield from (text for choice in choices for text in literals(choice))


def named_assets(source):
    """Patterns under assets/."""
    nodes = list(ast.walk(ast.parse(source)))
    fragments = {part for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values}
    for node in nodes:
        match node:
            case ast.Constant() | ast.JoinedStr() if node not in fragments:
                # A leading gap may stand for several folders.
                yield from (re.sub(r"^\*/", "**/", text) for text in literals(node) if ASSET_PATH.fullmatch(text))
            case ast.Call(func=ast.Attribute(attr="play"), args=[name]) | ast.keyword(arg="sound", value=name):
                yield from (f"sounds/{text}.ogg" for text in literals(name))
            case ast.Call(func=ast.Attribute(attr="play_theme"), args=[name]):
                yield from (f"music/{text}.ogg" for text in literals(name))
            case ast.keyword(arg="icon", value=name):
                yield from map(icon_file, literals(name))


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_picture_uses_only_what_pygame_draws(folder):
    faults = {path: list(undrawable(path.read_bytes())) for path in (ASSETS / folder).rglob("*.svg")}
    assert not {path: found for path, found in faults.items() if found}


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_picture_loads_and_shows_something(folder):
    pictures = {path: pygame.image.load_sized_svg(path, (128, 128)) for path in (ASSETS / folder).rglob("*.svg")}
    assert not [path for path, picture in pictures.items() if not picture.get_bounding_rect()]


@pytest.mark.parametrize(
    "inside",
    [
        "<text>Hall</text>",
        '<use href="#a"/>',
        '<g filter="url(#blur)"/>',
        '<rect fill="tomato"/>',
        '<rect style="stroke: rgba(0,0,0,0.5)"/>',
        '<rect fill="url(#nowhere)"/>',
        '<linearGradient id="a" x2="1"/>',
    ],
)
def test_what_pygame_would_lose_is_noticed(inside):
    assert len(list(undrawable(f'<svg xmlns="http://www.w3.org/2000/svg">{inside}</svg>'))) == 1


def test_every_asset_that_the_code_names_exists():
    named = {(name, path) for path in GAME.rglob("*.py") for name in named_assets(path.read_bytes())}
    # Compared as text, so that a wrong capital also fails on Windows and macOS.
    files = {path.relative_to(ASSETS).as_posix() for path in ASSETS.rglob("*")}
    assert len(named) > 100
    assert not [(name, path) for name, path in named if not (any(ASSETS.glob(name)) if "*" in name else name in files)]


def test_each_way_of_naming_an_asset_is_noticed():
    source = """
picture("a/b.svg", f"c/{d}-e.svg")
audio.play("f" if g else "h")
audio.play_theme("i")
button(icon="j", sound="k")
"""
    expected = "a/b.svg c/*-e.svg sounds/f.ogg sounds/h.ogg music/i.ogg icons/j.svg sounds/k.ogg"
    assert set(named_assets(source)) == set(expected.split())


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_a_box_and_a_theme(game):
    assert (ASSETS / f"scenery/box-{game}.svg").is_file()
    assert (ASSETS / f"music/{game}.ogg").is_file()
