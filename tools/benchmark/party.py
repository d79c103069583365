"""The real program, with a seat kept for each phone. It times every frame, and writes them down as it quits."""

import sys
import time
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game import main_loop
from game.commands.arguments import numbered_players
from game.core.seats import Lineup
from game.games import kit_for
from game.match.match import Match
from game.phones.party import digest
from game.program import Program
from game.scenes.table import TableScene
from game.storage.editions import load_edition
from game.storage.phone_seats import save_phone_seats
from game.ui.window import Window

FRAMES_FILE = "frames.json"


class Frame(Struct, array_like=True):
    began: float
    ended: float
    """Both by `time.monotonic`, which every process shares."""
    position: tuple[int, int]
    """The moves made, and the changes of scene."""
    scene: str
    tapped: bool
    complete: bool
    shown: bool


def guest_names(people: int) -> list[str]:
    """Each is also the token of that guest's phone."""
    return [f"Guest {number + 1}" for number in range(people)]


def _match(game: str, people: int) -> Match:
    """As many seats as the rules allow, and in teams if there are more people than that."""
    edition, names = load_edition(kit := kit_for(game)), guest_names(people)
    sides = min(people, kit.players(edition).most)
    seats = [
        replace(seat, members=tuple(names[side::sides])) if people > sides else replace(seat, name=names[side])
        for side, seat in enumerate(numbered_players(kit, edition, sides).seats)
    ]
    return Match.begin(kit, edition, Lineup(tuple(seats)), seed=1)


def main(game: str, people: int) -> None:
    match, frames = _match(game, people), list[Frame]()
    save_phone_seats({digest(name): name for name in guest_names(people)})
    frame, flip = Program.frame, Window.flip

    def timed_frame(program: Program, *arguments: Any) -> Any:
        app, began = program.app, time.monotonic()
        tapped = bool(app.phones.party and app.phones.party.has_messages)
        repainted = frame(program, *arguments)
        top, position = app.stage.top, (match.moves_made, app.stage.changes)
        scene = "tape" if top.lip_synced else "board" if isinstance(top, TableScene) else "others"
        frames.append(Frame(began, time.monotonic(), position, scene, tapped, not app.display.is_waiting, False))
        return repainted

    def timed_flip(window: Window) -> None:
        flip(window)
        frames[-1].ended, frames[-1].shown = time.monotonic(), True

    with patch.object(Program, "frame", timed_frame), patch.object(Window, "flip", timed_flip):
        main_loop.run(match, "127.0.0.1:0", partial(print, flush=True))
    Path(FRAMES_FILE).write_bytes(msgspec.json.encode(frames))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
