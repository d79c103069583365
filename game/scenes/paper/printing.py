"""Print sheets: writes the page, and opens it in the player's browser."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from game.core.schema import Rulebook
from game.core.seats import Seat
from game.scenes.dialogs.fault_list import FaultList, disk_advice
from game.scenes.dialogs.notice import Notice
from game.scenes.front.host import Host
from game.storage import file_manager
from game.storage.paths import user_folder
from game.storage.replacing import write_whole
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import OnClick, button
from game.ui.theme import PAPER
from game.widgets.card import Subject
from game.widgets.portrait import Likeness
from game.words import tr


def sheets_button(canvas: Canvas, area: Area, on_click: OnClick) -> None:
    tip = tr("A page for each player, to mark with a pencil")
    button(canvas, "sheets", area, tr("Print sheets"), on_click, colour=PAPER, icon="papers", tip=tip)


def print_sheets(
    host: Host, rules: Rulebook[Any], options: object, seats: Sequence[Seat], likenesses: Sequence[Likeness]
) -> None:
    """Each person of a team gets a sheet, and a computer none."""
    table = [Subject("", seat.name, who.picture, who.colour) for seat, who in zip(seats, likenesses, strict=True)]
    people = [
        side._replace(name=name)
        for seat, side in zip(seats, table, strict=True)
        if not seat.computer
        for name in seat.members or (seat.name,)
    ]
    onlooker = Subject("", "", "")
    host.wait_for(partial(_write_and_open, rules, options, table, people or [onlooker]), partial(_report, host))


def _write_and_open(rules: Rulebook[Any], options: object, table: list[Subject], readers: list[Subject]) -> Path:
    from game.scenes.paper.page import page  # Late: few games need Jinja or Pillow.

    file = user_folder().absolute() / "sheets" / f"{rules.game}.html"
    file.parent.mkdir(parents=True, exist_ok=True)
    write_whole(file, page(rules, options, table, readers))
    with suppress(OSError):  # The notice says where it is.
        file_manager.open_file(file)
    return file


def _report(host: Host, result: Callable[[], Path]) -> None:
    try:
        file = result()
    except OSError as error:
        host.stage.push(FaultList(tr("The sheets cannot be made"), [disk_advice(error)]))
        return
    # No system tells for sure whether a browser has opened.
    how = tr("Print them from your browser. If none has opened, open this file yourself:")
    host.stage.push(Notice(tr("Your sheets are ready"), how, who=Likeness("icons/papers.svg"), small_print=str(file)))
