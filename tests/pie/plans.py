"""Boards drawn as text, for tests that need a particular corner or a small house."""

from game.core.board import Board, Hatch, Marker, Room, Space

ROOMS = {
    "s": "study",
    "h": "hall",
    "o": "lounge",
    "d": "dining-room",
    "k": "kitchen",
    "b": "ballroom",
    "c": "conservatory",
    "i": "billiard-room",
    "l": "library",
    "a": "accusation-room",
}
STARTS = dict(zip("123456", ["scarlet", "mustard", "white", "green", "peacock", "plum"], strict=True))
NOWHERE = (0.0, 0.0, 1.0, 1.0)

COTTAGE = """
S1H2O
3.A.4
L.#.D
5...6
CIB.K
"""


def board_from(plan, passages=(("study", "kitchen"), ("lounge", "conservatory"))):
    """A capital is a square with a door into that room, a digit is a start, and `#` or a small letter is no square."""
    cells = {
        (x, y): mark
        for y, row in enumerate(plan.split())
        for x, mark in enumerate(row)
        if mark != "#" and not mark.islower()
    }
    squares = [
        Space(f"x{x}-y{y}", "footprint", (x * 10.0, y * 10.0, 10.0, 10.0), start=STARTS.get(mark, ""))
        for (x, y), mark in cells.items()
    ]
    links = [
        (f"x{x}-y{y}", f"x{x + dx}-y{y + dy}")
        for x, y in cells
        for dx, dy in ((1, 0), (0, 1))
        if (x + dx, y + dy) in cells
    ]
    doors = [(f"x{x}-y{y}", ROOMS[mark.lower()]) for (x, y), mark in cells.items() if mark.isupper()]
    rooms = list(dict.fromkeys(room for _, room in doors))
    markers = [Marker(kind, NOWHERE, room) for room in rooms for kind in ("deck", "gather", "label")]
    return Board(
        game="pie",
        spaces=(*squares, *(Space(room, "room", NOWHERE, room) for room in rooms)),
        links=(*links, *doors),
        passages=tuple((Hatch(a, NOWHERE), Hatch(b, NOWHERE)) for a, b in passages if {a, b} <= set(rooms)),
        rooms=tuple(Room(room, ((0.0, 0.0), (1.0, 0.0), (1.0, 1.0))) for room in rooms),
        markers=(*markers, Marker("pouch", NOWHERE, "accusation-room")),
    )
