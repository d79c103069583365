"""What the classes of docs/maps.md mean, and the faults that they can have."""

import pytest

from game.storage.tmx.reader import read_map
from tests.storage.houses import SQUARE, YELLOW, edited, layer, objects, sound_board, thing, write_map

CORRIDOR = layer([0] * 4 + [SQUARE] * 4)
HOUSE = (
    thing(1, "room", 0, 0, (64, 32), name="study"),
    thing(2, "room", 64, 64, name="hall", shape='<polygon points="0,0 64,0 64,64 32,64 32,32 0,32"/>'),
    thing(3, "door", 16, 48, room=1),
    thing(4, "door", 112, 48, room=2),
    thing(5, "passage", 8, 8, (8, 8), to=6, shut="sheet.png"),
    thing(6, "passage", 100, 100, (8, 8), to=5),
    thing(7, "start", 48, 48, character="plum"),
    thing(8, "start", 16, 112, character="green", link1=7, link2=0),
    thing(9, "label", 32, 16),
)


def test_squares_doors_starts_and_passages(tmp_path):
    board = sound_board(write_map(tmp_path, CORRIDOR + objects(*HOUSE)))
    squares = {f"x{column}-y1": "footprint" for column in range(4)}
    assert {each.id: each.kind for each in board.spaces} == squares | {
        "hall": "room",
        "study": "room",
        "space-8": "white",
    }
    assert board.starts == {"plum": "x1-y1", "green": "space-8"}
    assert board.links == (
        ("hall", "x3-y1"),
        ("space-8", "x1-y1"),
        ("study", "x0-y1"),
        ("x0-y1", "x1-y1"),
        ("x1-y1", "x2-y1"),
        ("x2-y1", "x3-y1"),
    )
    ((hall, study),) = board.passages
    assert (hall.space, hall.shut, study.space, study.shut) == ("hall", "", "study", str(tmp_path / "sheet.png"))
    assert board.space["hall"].box == (64, 64, 64, 64)
    assert board.space["space-8"].box == (0, 96, 32, 32)
    assert board.marker("label", "study").box == (32, 16, 0, 0)


def test_the_order_of_objects_does_not_matter(tmp_path):
    forwards, backwards = (
        sound_board(write_map(tmp_path, CORRIDOR + objects(*things, attributes='draworder="index"')))
        for things in (HOUSE, HOUSE[::-1])
    )
    assert forwards == backwards


def test_a_polyline_links_the_spaces_under_its_points(tmp_path):
    spaces = [
        thing(id, "white", x, y, name=name) for id, name, x, y in [(1, "a", 9, 9), (2, "b", 9, 59), (3, "c", 59, 59)]
    ]
    line = '<object id="4" type="link" x="9" y="9" rotation="90"><polyline points="0,0 50,0 50,-50"/></object>'
    assert sound_board(write_map(tmp_path, objects(*spaces, line))).links == (("a", "b"), ("b", "c"))


def test_a_space_is_in_the_smallest_room_round_it_and_furniture_is_left_to_the_game(tmp_path):
    body = objects(
        thing(1, "room", 0, 0, (128, 128), name="garden"),
        thing(2, "room", 0, 0, (64, 64), name="shed", shape="<ellipse/>"),
        f'<object id="3" gid="{YELLOW}" x="16" y="48"/>',
        thing(4, "white", 2, 2),
        '<object id="5" type="furniture" gid="1" x="20" y="40" width="10" height="10"/>',
    )
    board = sound_board(write_map(tmp_path, body))
    assert [(space.kind, space.room) for space in board.spaces] == [("yellow", "shed"), ("white", "garden")]
    assert board.marker("furniture", "shed").box == (20, 30, 10, 10)
    assert [sprite.box for sprite in board.scenery.sprites] == [(16, 16, 32, 32)]


def test_a_room_with_a_door_swallows_the_squares_under_it(tmp_path):
    board = sound_board(write_map(tmp_path, layer([SQUARE] * 8) + objects(HOUSE[0], HOUSE[2])))
    assert [space.id for space in board.spaces if space.room] == ["study"]
    assert "x0-y0" not in board.space


@pytest.mark.parametrize(
    ("old", "new", "place", "words"),
    [
        (HOUSE[5], "", "object 5 (passage)", "only one end"),
        (HOUSE[5], HOUSE[5].replace('"5"', '"99"'), "object 6 (passage)", "Point it at object 5"),
        (HOUSE[5], thing(6, "passage", 70, 120, to=5), "object 6 (passage)", "not in a room"),
        (HOUSE[5], thing(6, "passage", 40, 9, to=5), "object 6 (passage)", "has a passage already"),
        ('value="sheet.png"', 'value="gone.png"', "object 5 (passage)", "'gone.png' is missing"),
        ('value="7"', 'value="70"', "object 8 (start)", "'link1' points at object 70, which is gone"),
        ('value="7"', 'value="9"', "object 8 (start)", "object 9 (label), which is not a space"),
        (HOUSE[2], thing(3, "door", 16, 80, room=1), "object 3 (door)", "not on a square"),
        (HOUSE[2], thing(3, "door", 16, 48), "object 3 (door)", "leads to no room"),
        ('value="green"', 'value="plum"', "object 8 (start)", "'plum' starts at object 7"),
        ('value="green"', 'value=""', "object 8 (start)", "nobody's"),
        ('x="16" y="112"', 'x="50" y="50"', "object 8 (start)", "starts on this square too"),
        ('<object id="9"', '<object id="8"', "object 8", "two objects have the id 8"),
        (HOUSE[8], thing(9, "white", 50, 110, name="x0-y1"), "object 9 (x0-y1)", "also that of column 0, row 1"),
        (HOUSE[8], thing(9, "white", 32, 16), "object 9 (white)", "'study' has a door"),
        (HOUSE[8], thing(9, "room", 0, 70, (9, 9)), "object 9 (room)", "no name"),
        (HOUSE[8], thing(9, "room", 0, 70, (9, 9), name="hall"), "object 9 (hall)", "the same name"),
        (HOUSE[8], thing(9, "link", 9, 48, shape='<polyline points="0,0 0,30"/>'), "object 9", "9, 78 is not on a"),
        ('source="sheet.png"', 'source="gone.png"', "line 5", "'gone.png' is missing"),
        ('"csv">0', '"csv">77', "layer 'floor', column 0, row 0", "none of the map's tilesets"),
    ],
    ids=lambda text: text[:16],
)
def test_one_slip_is_one_fault_at_its_place(old, new, place, words, tmp_path):
    path = write_map(tmp_path, CORRIDOR + objects(*HOUSE))
    (fault,) = read_map(edited(path, tmp_path, (old, new))).faults
    assert fault.place.startswith(place)
    assert words in fault.message
