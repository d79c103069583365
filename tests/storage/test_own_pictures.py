"""Pictures as people really have them are drawn right, and `check` opens every one."""

import base64
import struct
import subprocess
import sys
import zlib

import pygame
import pytest
from PIL import Image

from game.games import kit_for
from game.own_pictures import opening
from game.storage.editions import load_edition
from game.storage.kept_pictures import with_pictures_kept
from game.storage.own_copy import make_own_copy
from game.storage.paths import ASSETS, RULES
from game.storage.tmx.reader import read_map
from game.ui.canvas import Canvas
from game.ui.strokes import paint
from game.ui.targets import Attention
from game.widgets.house import paint_house
from game.widgets.portrait import Likeness, figure, in_mood, portrait
from tests.storage.houses import TILESET, edited, layer, line_of, sound_board, write_map
from tests.support.commands import run_command
from tests.support.photos import BLUE, GREEN, QUARTERS, RED, YELLOW, colour_at, phone_photo, quartered, quarters_of
from tests.support.screens import on_the_spot

HALF = '<rect id="half" width="50" height="100" fill="rgb(220,20,20)"/>'


def svg(body, heading='xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"'):
    return f'<svg xmlns:xlink="http://www.w3.org/1999/xlink" {heading}>{body}</svg>'


def png_that_claims(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\x0d" + header + struct.pack(">I", zlib.crc32(header)) + b"\0\0\0\x10IDAT"


def embedded(data):
    return f'<image width="100" height="100" xlink:href="data:image/png;base64,{base64.b64encode(data).decode()}"/>'


def drawn(path, size=(100, 100)):
    return on_the_spot().get(str(path), size)


def shown(draw, likeness, size):
    canvas = Canvas(size, on_the_spot(), Attention())
    draw(canvas, likeness, canvas.bounds)
    surface = pygame.Surface(size, pygame.SRCALPHA)
    paint(surface, canvas.strokes, surface.get_rect())
    return surface


def rules_with(picture):
    return edited(RULES / "cake.yaml", picture.parent, ("characters/scarlet.svg", picture.name))


@pytest.mark.parametrize("name", ["gran.JPG", "gran.webp", "gran.png"])
def test_a_phones_photograph_is_upright(tmp_path, name):
    photo = phone_photo(tmp_path / name)
    assert on_the_spot().aspect(str(photo)) == 3 / 4
    assert quarters_of(drawn(photo)) == QUARTERS


@pytest.mark.parametrize(
    "mode, format", [("CMYK", "JPEG"), ("P", "GIF"), ("P", "PNG"), ("RGBA", "WEBP"), ("RGB", "BMP")]
)
def test_a_picture_is_known_by_its_contents(tmp_path, mode, format):
    quartered().convert(mode, palette=Image.Palette.ADAPTIVE).save(tmp_path / "gran.jpg", format)
    assert quarters_of(drawn(tmp_path / "gran.jpg")) == QUARTERS


def test_a_scan_with_sixteen_bits_of_grey_keeps_its_greys(tmp_path):
    Image.new("I;16", (8, 8), 0x8000).save(tmp_path / "scan.png")
    assert drawn(tmp_path / "scan.png").get_at((50, 50))[:3] == (128, 128, 128)


@pytest.mark.parametrize("name", ["large.jpg", "large.png"])
def test_a_large_photograph_is_kept_small(tmp_path, name):
    quartered((6000, 4000)).save(tmp_path / name, compress_level=1)
    assert 512 <= opening.pixels(tmp_path / name, 512).width <= 1024


@pytest.mark.parametrize("size", [(200, 200), (300, 400), (400, 300)])
def test_a_portrait_shows_the_whole_of_a_photograph(tmp_path, size):
    likeness = Likeness(str(phone_photo(tmp_path / "gran.jpg", size)), "#ffffff")
    assert quarters_of(shown(portrait, likeness, (200, 200)), 0.44, 0.56, 0.44) == QUARTERS
    assert quarters_of(shown(portrait, likeness, (200, 200)), 0.2, 0.8, 0.4) == QUARTERS


def test_a_photograph_stands_on_the_floor(tmp_path):
    piece = shown(figure, Likeness(str(phone_photo(tmp_path / "gran.jpg", (200, 200)))), (200, 300))
    assert quarters_of(piece, 0.2, 0.45) == QUARTERS
    assert piece.get_bounding_rect().bottom > 285


@pytest.mark.parametrize(
    "body, left, right",
    [
        (HALF + '<use xlink:href="#half" x="50"/>', RED, RED),
        (
            f'<clipPath id="c">{HALF}</clipPath><rect width="100" height="100" fill="#1414dc" clip-path="url(#c)"/>',
            BLUE,
            None,
        ),
        ('<style>.a{fill:#14b414}</style><rect class="a" width="100" height="100"/>', GREEN, GREEN),
        ('<image width="100" height="100" href="a%20photo.jpg"/>', BLUE, YELLOW),
    ],
    ids=["use", "clipPath", "style", "linked image"],
)
def test_an_svg_is_drawn_as_a_browser_draws_it(tmp_path, body, left, right):
    phone_photo(tmp_path / "a photo.jpg", (100, 100))
    (tmp_path / "art.svg").write_text(svg(body))
    assert quarters_of(drawn(tmp_path / "art.svg"))[2:] == (left, right)


@pytest.mark.parametrize("family", ["", "sans-serif", "A Font That Nobody Has", "cursive", "monospace"])
def test_an_svgs_text_is_drawn(tmp_path, family):
    font = f'font-family="{family}"' if family else ""
    (tmp_path / "art.svg").write_text(svg(f'<text y="60" font-size="30pt" {font}>Gran</text>'))
    assert drawn(tmp_path / "art.svg").get_bounding_rect().width > 50


@pytest.mark.parametrize(
    "heading", ['width="2in" height="96"', "viewBox='-5,-5,200,100'", 'width="100%" viewBox="0 0 2 1"']
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_svg_has_its_shape_however_it_is_given(tmp_path, heading, encoding):
    (tmp_path / "art.svg").write_text(
        svg('<rect x="-9" y="-9" width="999" height="999" fill="#dc1414"/>', heading), encoding
    )
    assert on_the_spot().aspect(str(tmp_path / "art.svg")) == 2
    assert colour_at(drawn(tmp_path / "art.svg"), 0.95, 0.95) == RED


def test_a_save_keeps_the_photograph_that_an_svg_links_to(tmp_path):
    photo = phone_photo(tmp_path / "gran.jpg", (100, 100))
    (tmp_path / "art.svg").write_text(svg('<image width="100" height="100" href="gran.jpg"/>'))
    kept = with_pictures_kept(load_edition(kit_for("cake"), rules_file=rules_with(tmp_path / "art.svg")))
    photo.unlink()
    assert quarters_of(drawn(kept.rules.characters[0].picture)) == QUARTERS


USED_A_BILLION_TIMES = '<g id="g0"/>' + "".join(
    f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9)
)
BROKEN = {
    "empty.png": (b"", "export it as JPEG or PNG"),
    "iphone.jpg": (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(40), "HEIC"),
    "cut-short.png": (png_that_claims(64, 64), "damaged"),
    "giant.png": (png_that_claims(9000, 9000), "9000 by 9000 pixels, past the limit of 64 megapixels"),
    "junk.svg": (b"not svg", "Save it again as plain SVG"),
    "page.svg": (b"<html></html>", "Save it again as plain SVG"),
    "deep.svg": (svg("<g>" * 5000 + "</g>" * 5000).encode(), "Save it again as plain SVG"),
    "many.svg": (svg(USED_A_BILLION_TIMES).encode(), "limits of 50,000 parts"),
    "long.svg": (svg("<g/>" * 60_000).encode(), "limits of 50,000 parts"),
    "pattern.svg": (svg('<pattern width="1e5" height="1e5"/>').encode(), "many times larger"),
    "giant.svg": (svg(embedded(png_that_claims(30000, 30000))).encode(), "holds a picture that is 30000 by 30000"),
    "linked.svg": (svg('<image href="gone.jpg"/>').encode(), "missing: gone.jpg"),
}


@pytest.mark.parametrize("name", BROKEN)
def test_a_picture_that_cannot_be_drawn_is_named_with_its_line_and_cure(tmp_path, capsys, name):
    contents, cure = BROKEN[name]
    (tmp_path / name).write_bytes(contents)
    rules = rules_with(tmp_path / name)
    status, *said = run_command(capsys, "check", rules)
    assert status == 2
    assert all(words in "".join(said) for words in (f"'{name}'", line_of(rules, name), cure))
    (fault,) = read_map(write_map(tmp_path, "", tilesets=TILESET.replace("sheet.png", name))).faults
    assert cure in fault.message
    assert drawn(tmp_path / name).size == (100, 100)


def test_a_characters_other_faces_are_checked_too(tmp_path, capsys):
    (tmp_path / "gran-caught.jpg").write_bytes(b"")
    status, *said = run_command(capsys, "check", rules_with(phone_photo(tmp_path / "gran.jpg")))
    assert status == 2 and "gran-caught.jpg" in "".join(said)


def test_a_redrawn_figure_does_not_get_the_built_in_faces_back():
    folder = make_own_copy(kit_for("cake")).rules.parent / "characters"
    for name in "scarlet", "plum", "plum-pleased":
        (folder / f"{name}.svg").write_text(svg(HALF + f"<!--{name}-->"))
    canvas = Canvas((100, 100), on_the_spot(), Attention())
    for character, mood, face in (
        ("scarlet", "caught", "scarlet"),
        ("plum", "caught", "plum"),
        ("plum", "pleased", "plum-pleased"),
        ("green", "caught", "green-caught"),
    ):
        assert in_mood(canvas, str(folder / f"{character}.svg"), mood) == str(folder / f"{face}.svg")


def test_a_sheet_is_read_once_for_all_its_tiles(tmp_path, monkeypatch):
    board, reads, read = sound_board(write_map(tmp_path, layer([1, 2, 3, 4] * 4))), [], opening.pixels
    monkeypatch.setattr(opening, "pixels", lambda *given, **named: reads.append(given) or read(*given, **named))
    paint_house(board, on_the_spot(), (333, 333))
    assert len(reads) == 1


def test_the_built_in_games_need_neither_library():
    play = (
        "import sys; from tools.tour.driver import Driver; driver = Driver()\n"
        "driver.click('game:pie', 'files', 'done', 'start'); print({'PIL', 'resvg_py'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", play], cwd=ASSETS.parent, capture_output=True, text=True, check=True)
    assert done.stdout.endswith("set()\n")
