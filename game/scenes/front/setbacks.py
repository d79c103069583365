"""Tells the player of a file that could not be read in full, or written."""

import json

from game.core.faults import Fault
from game.scenes.dialogs.fault_list import FaultList
from game.storage.json_file import Setback
from game.storage.salvage import Misfit
from game.storage.wording import quoted
from game.words import tr

_MOST_MISFITS = 60


def setback_notice(setback: Setback) -> FaultList:
    file = str(setback.path)
    faults = [Fault(file, "", _explanation(misfit)) for misfit in setback.misfits[:_MOST_MISFITS]]
    if not faults and (setback.kept_as or setback.line):
        place = tr("line {number}", number=setback.line) if setback.line else ""
        if setback.restored:
            faults = [Fault(file, place, tr("it is damaged, so the game goes on from its backup."))]
        else:
            faults = [Fault(file, place, tr("it is damaged, so the game starts this file afresh."))]
    if setback.kept_as:
        outcome = tr(
            "the old file is kept beside it, as {kept}. To use that again, mend it and rename it {name}.",
            kept=setback.kept_as.name,
            name=setback.path.name,
        )
    else:
        outcome = tr(
            "it is left as it is, and nothing is saved over it ({detail}). "
            "Close any program that has it open, or check its permissions, then start the game again.",
            detail=setback.error and setback.error.strerror,
        )
    title = tr("Part of a file was set aside") if setback.misfits else tr("A file cannot be read")
    # Second, so that it is on the first page however many there are.
    return FaultList(title, [*faults[:1], Fault(file, "", outcome), *faults[1:]])


def cannot_save(error: OSError) -> FaultList:
    if isinstance(error, PermissionError | BlockingIOError):
        advice = tr(
            "You can play on, but the game may not be there next time. "
            "Close any program that has the file open, or allow writing there."
        )
    else:
        advice = tr(
            "You can play on, but the game may not be there next time. Free some space, or allow writing there."
        )
    return FaultList(tr("The game cannot be saved"), [f"{error}\n{advice}"])


def _explanation(misfit: Misfit) -> str:
    key = " / ".join(str(part + 1) if isinstance(part, int) else part for part in misfit.where)
    value = misfit.value if isinstance(misfit.value, str) else json.dumps(misfit.value, ensure_ascii=False)
    return tr("{key} cannot be {value}, so that is set aside. The rest is kept.", key=quoted(key), value=quoted(value))
