"""However Tiled saves a map, it is the same board."""

import gzip
import re
import struct
import zlib
from base64 import b64encode
from xml.etree import ElementTree

import pytest
import zstandard
from msgspec.structs import replace

from game.storage.paths import ASSETS, MAPS
from game.storage.tmx.reader import read_map
from tests.storage.houses import (
    TILES,
    edited,
    faults_of,
    layer,
    objects,
    run_tiled,
    sound_board,
    thing,
    write_map,
)

CAKE = MAPS / "cake-mansion.tmx"
GIDS = [1, 2, 2, 2 | 1 << 31] * 4
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def packed(gids, compression):
    return b64encode(PACKERS[compression](struct.pack(f"<{len(gids)}I", *gids))).decode()


@pytest.mark.parametrize("name", ["cake-mansion.tmx", "pie-mansion.tmx"])
@pytest.mark.parametrize("options", [(), ("--embed-tilesets", "--detach-templates", "--resolve-types-and-properties")])
def test_tiled_exports_a_built_in_map_to_the_same_board(name, options, tmp_path):
    run_tiled("tiled", *options, "--export-map", "tmx", MAPS / name, tmp_path / name, home=tmp_path)
    assert sound_board(tmp_path / name) == sound_board(MAPS / name)


@pytest.mark.parametrize("compression", PACKERS)
def test_an_infinite_compressed_map_saved_by_tiled_is_the_same_board(compression, tmp_path):
    def repack(found):
        gids = [int(gid) for gid in found[1].split(",")]
        return f'<data encoding="base64" compression="{compression}">{packed(gids, compression)}</data>'

    text = re.sub(r'<data encoding="csv">([^<]*)</data>', repack, CAKE.read_text(encoding="utf-8"))
    text = text.replace('infinite="0"', 'infinite="1"').replace('source="', f'source="{MAPS.as_posix()}/')
    (tmp_path / "in.tmx").write_text(text, encoding="utf-8")
    run_tiled("tiled", "--export-map", "tmx", tmp_path / "in.tmx", tmp_path / "out.tmx", home=tmp_path)
    assert "<chunk" in (tmp_path / "out.tmx").read_text(encoding="utf-8")
    assert sound_board(tmp_path / "out.tmx") == sound_board(CAKE)


def test_moving_a_space_moves_it_and_its_picture(tmp_path):
    before, tree = sound_board(CAKE), ElementTree.parse(CAKE)
    space = next(each for each in before.spaces if each.kind == "footprint")
    element = tree.find(f".//object[@id='{space.origin.split()[1]}']")
    element.set("x", str(float(element.get("x")) + 12))
    tree.write(tmp_path / "moved.tmx")
    after = sound_board(tmp_path / "moved.tmx")
    box = (space.box[0] + 12, *space.box[1:])
    assert after.space[space.id].box == box
    assert [sprite.box for sprite in set(after.scenery.sprites) - set(before.scenery.sprites)] == [box]
    assert after.links == before.links


def test_built_in_pictures_are_named_from_assets_wherever_the_map_is(tmp_path):
    board = sound_board(edited(CAKE, tmp_path))
    assert board == sound_board(CAKE)
    pictures = {sprite.picture for sprite in board.scenery.sprites}
    assert all(name.startswith("house/") and (ASSETS / name).is_file() for name in pictures)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings_and_windows_line_ends(encoding, tmp_path):
    path = write_map(tmp_path, objects(thing(1, "white", 8, 8, name="café")))
    path.write_bytes(path.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))
    assert list(sound_board(path).space) == ["café"]


@pytest.mark.parametrize(
    "data",
    [f'<data encoding="base64" compression="{each}">\n {packed(GIDS, each)}\n</data>' for each in PACKERS]
    + ["<data>" + "".join(f'<tile gid="{gid}"/>' for gid in GIDS) + "</data>"],
    ids=[*PACKERS, "xml"],
)
def test_every_layer_encoding(data, tmp_path):
    expected = sound_board(write_map(tmp_path, layer(GIDS)))
    assert len(expected.spaces) == 12
    assert sound_board(write_map(tmp_path, f'<layer width="4" height="4">{data}</layer>')) == expected


def test_an_infinite_map_may_reach_left_of_its_origin(tmp_path):
    chunks = "".join(f'<chunk x="{x}" y="0" width="2" height="1">2,2</chunk>' for x in (0, -2))
    body = f'<layer><data encoding="csv">{chunks}</data></layer><layer><data encoding="csv"/></layer>'
    board = sound_board(write_map(tmp_path, body, attributes='infinite="1"'))
    assert board.scenery.bounds == (-64, 0, 128, 32)
    assert ("x-1-y0", "x0-y0") in board.links


def test_a_template_gives_its_tile_class_size_and_properties(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "tiles.tsx").write_text(f"<tileset {TILES}</tileset>")
    (tmp_path / "parts/start.tx").write_text(
        '<template><tileset firstgid="7" source="../tiles.tsx"/><object type="start" gid="10" width="20" height="10">'
        '<properties><property name="character" value="plum"/></properties></object></template>'
    )
    body = objects('<object id="1" template="parts/start.tx" x="5" y="50" height="30"/>')
    board = sound_board(write_map(tmp_path, body, tilesets=""))
    assert [(space.start, space.box) for space in board.spaces] == [("plum", (5, 20, 20, 30))]
    assert [sprite.part for sprite in board.scenery.sprites] == [(0.5, 0.5, 0.5, 0.5)]


def test_class_means_what_type_means(tmp_path):
    path = write_map(tmp_path, layer(GIDS) + objects(thing(1, "room", 0, 0, (32, 32), name="hall")))
    expected = sound_board(path)
    path.write_text(re.sub(r'type="(room|footprint)"', r'class="\1"', path.read_text()))
    assert sound_board(path) == expected


def test_notes_and_properties_of_any_name_change_nothing(tmp_path):
    odd = "".join(
        f'<property name="{name}" value="?"/>' for name in ("name", "type", "id", "image", "closed", "version")
    )
    odd += '<property name="a" type="class" propertytype="A"><properties><property name="game" value="x"/></properties>'
    odd += '</property><property name="b" type="list"><item value="1"/></property>'
    path = write_map(tmp_path, layer(GIDS) + objects(thing(1, "white", 8, 8)))
    expected = sound_board(path)
    notes = objects(thing(2, "todo", 0, 0, shape="<text>Mend me</text>"), attributes='offsetx="0.5"')
    notes += '<imagelayer/><imagelayer visible="0"><image source="gone.png"/></imagelayer>'
    collision = f'<tile id="0">{objects(thing(1, "room", 0, 0, (9, 9)))}</tile>'
    changes = ("</map>", f"{notes}</map>"), ("</tileset>", f"{collision}</tileset>")
    path.write_text(edited(path, tmp_path, *changes).read_text().replace("<properties>", f"<properties>{odd}"))
    assert sound_board(path) == expected


def test_a_hidden_offset_group_moves_its_spaces_but_draws_nothing(tmp_path):
    plain = sound_board(write_map(tmp_path, layer([2])))
    board = sound_board(write_map(tmp_path, f'<group visible="0" offsetx="2.5" offsety="4">{layer([2])}</group>'))
    assert board.spaces == (replace(plain.spaces[0], box=(2.5, 4, 32, 32)),)
    assert board.scenery.sprites == ()


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("orthogonal", "isometric", "set Orientation to Orthogonal"),
        ("<?xml", '{"type": "map"} <?xml', "save it as a .tmx"),
        ("</map>", "", "cut short"),
        ("<tileset ", '<tileset source="gone.tsx" ', "the tileset 'gone.tsx' is missing"),
        ('<object id="1"', '<object template="gone.tx" id="1"', "the template 'gone.tx' is missing"),
        ('x="8"', 'x="nan"', "x is 'nan'"),
        ('encoding="csv">1,', 'encoding="csv">', "do not fill it"),
        ('encoding="csv"', 'encoding="base64" compression="lzma"', "set the layer format to CSV"),
    ],
)
def test_an_unreadable_map_is_refused_with_advice(old, new, advice, tmp_path):
    path = write_map(tmp_path, layer(GIDS) + objects(thing(1, "white", 8, 8)))
    (fault,) = faults_of(read_map, edited(path, tmp_path, (old, new)))
    assert advice in fault.message
    assert fault.file == str(path)
