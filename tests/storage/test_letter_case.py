"""Names of files and of a map's properties, spelt as Windows, macOS and people spell them."""

import shutil
import unicodedata

import pytest

from game.core.carpet import CARPET
from game.games import kit_for
from game.storage.editions import load_edition
from game.storage.files import find_file
from game.storage.kept_pictures import with_pictures_kept
from game.storage.paths import ASSETS, MAPS, RULES
from game.storage.shelf import shelf
from game.widgets.portrait import in_mood
from tests.storage.houses import edited, layer, objects, sound_board, thing, write_map, write_picture
from tools.tour.driver import Driver


def decomposed(name):
    return unicodedata.normalize("NFD", name)


def made(folder, name):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    return path


@pytest.mark.parametrize(
    ("stored", "named"),
    [
        ("gran.JPG", "gran.jpg"),
        ("Our Photos/Gran.png", "our photos\\GRAN.PNG"),
        (decomposed("Été/mémé.png"), "été/Mémé.png"),
        ("zoë.png", decomposed("ZOË.png")),
        ("Бабушка.png", "бабушка.png"),
    ],
)
def test_a_file_is_found_however_it_is_spelt(stored, named, tmp_path):
    assert find_file(named, [tmp_path]) is None
    path = made(tmp_path, stored)
    assert find_file(named, [tmp_path]).samefile(path)


@pytest.mark.parametrize("named", ["meme.png", "mémé", "MÉMÉ.png/inner.png", "x" * 5000, "a\0b/c.png", ""])
def test_another_name_finds_nothing(named, tmp_path):
    made(tmp_path, "mémé.png")
    assert find_file(named, [tmp_path]) is None


def test_the_exact_spelling_comes_first_and_every_folder_that_is_alike_is_tried(tmp_path):
    _, exact, other = (made(tmp_path, name) for name in ("Art/A.png", "art/a.png", "ART/b.png"))
    assert find_file("art/a.png", [tmp_path]) == exact
    assert find_file("art/B.png", [tmp_path]).samefile(other)


def test_rules_find_their_map_and_a_picture_with_its_moods(tmp_path):
    shutil.copy(MAPS / "garden-cottage.tmx", tmp_path / "Our House.TMX")
    write_picture(tmp_path / "Gran.PNG", 16, 24)
    write_picture(tmp_path / "gran-Pleased.png", 32, 48)
    changes = ("cake-mansion.tmx", "our house.tmx"), ("characters/scarlet.svg", "gran.png")
    changes += (("characters/plum.svg", "Characters/Plum.SVG"),)
    edition = with_pictures_kept(
        load_edition(kit_for("cake"), rules_file=edited(RULES / "cake.yaml", tmp_path, *changes))
    )
    gran, *_, plum = edition.rules.characters
    assert edition.board == sound_board(MAPS / "garden-cottage.tmx")
    assert (ASSETS / plum.picture).samefile(ASSETS / "characters/plum.svg")
    pleased = in_mood(Driver().canvas, gran.picture, "pleased")
    assert (ASSETS / pleased).read_bytes() == (tmp_path / "gran-Pleased.png").read_bytes()


def test_a_map_finds_its_tile_sheet(tmp_path):
    path = edited(write_map(tmp_path, layer([1])), tmp_path, ("sheet.png", "Sheet.PNG"))
    (sprite,) = sound_board(path).scenery.sprites
    assert (tmp_path / "sheet.png").samefile(sprite.picture)


def test_properties_and_classes_are_read_in_any_letter_case(tmp_path):
    def house(spell):
        things = (
            (1, "start", 16, 16, {"character": "plum", "link1": 2}),
            (2, "footprint", 48, 16, {"link100": 3}),
            (3, "white", 80, 16, {}),
            (4, "carpet", 0, 0, {"width": "20", "colour": "#ff102030"}),
        )
        drawn = (
            thing(id, spell(kind), x, y, **{spell(k): v for k, v in own.items()}) for id, kind, x, y, own in things
        )
        path = write_map(tmp_path, objects(*drawn), game=spell("cake"))
        return sound_board(edited(path, tmp_path, ('"game"', f'"{spell("game")}"')))

    board = house(str.lower)
    assert board.links == (("space-1", "space-2"), ("space-2", "space-3"))
    assert [(each.picture, each.box[2], each.tint) for each in board.scenery.sprites] == [(CARPET, 20, "#102030")]
    assert house(str.title) == house(str.upper) == board


def test_of_two_spellings_both_links_count_but_otherwise_the_documented_one(tmp_path):
    start = thing(1, "start", 16, 16, character="plum", Character="a note", link1=2, Link1=3)
    board = sound_board(write_map(tmp_path, objects(start, thing(2, "white", 48, 16), thing(3, "white", 16, 48))))
    assert (board.starts, len(board.links)) == ({"plum": "space-1"}, 2)


def test_set_up_offers_a_map_to_its_own_game_in_any_letter_case(home):
    home.mkdir()
    path = edited(write_map(home, "", game="Cake"), home, ('"game"', '"Game"'))
    assert [path in [item.path for item in shelf(game, "map")] for game in ("cake", "pie")] == [True, False]
