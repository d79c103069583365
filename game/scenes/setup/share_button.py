"""Share this house: one zip, to send to somebody else."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.core.faults import BadInput
from game.games import kit_for
from game.scenes.dialogs.fault_list import FaultList, disk_advice
from game.scenes.dialogs.notice import Notice
from game.scenes.front.host import Host
from game.storage import file_manager
from game.storage.choice import chosen_files
from game.storage.sharing import own_files, share
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.theme import PAPER
from game.widgets.portrait import Likeness
from game.words import tr


def share_button(canvas: Canvas, area: Area, host: Host, game: str) -> None:
    kit, choice = kit_for(game), chosen_files(host.settings, game)
    pack = partial(host.wait_for, partial(share, kit, choice), partial(_report, host)) if own_files(choice) else None
    tip = tr("Packs it in one zip, to send to a friend") if pack else tr("Make your own first, or choose one of yours")
    label = tr("Share this house") if kit.board_kind else tr("Share these rules")
    button(canvas, "share", area, label, pack, colour=PAPER, icon="parcel", tip=tip)


def _report(host: Host, result: Callable[[], Path]) -> None:
    try:
        parcel = result()
    except (BadInput, OSError) as error:
        faults = error.faults if isinstance(error, BadInput) else [disk_advice(error)]
        host.stage.push(FaultList(tr("It cannot be shared yet"), faults))
        return
    how = tr(
        "Send “{name}” to a friend, who drops it on their game's window. It is in {folder}",
        name=parcel.name,
        folder=parcel.parent,
    )
    host.stage.push(Notice(tr("Ready to share"), how, who=Likeness("icons/parcel.svg")))
    with suppress(OSError):  # The notice says where it is.
        file_manager.open_folder(parcel.parent)
