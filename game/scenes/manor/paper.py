"""The printed sheet: the classic pad."""

from collections.abc import Sequence

from game.rules.manor.schema import ManorOptions, ManorRules
from game.scenes.paper.parts import Beside, Form, Grid, Heading, Sheet, Stacked
from game.widgets.card import Subject
from game.words import tr

_ENVELOPE = "manor/envelope.svg"
_SUGGESTIONS = 28


def sheet(rules: ManorRules, options: ManorOptions, table: Sequence[Subject]) -> Sheet:
    kinds = {tr("Suspects"): rules.characters, tr("Weapons"): rules.weapons, tr("Rooms"): rules.rooms}
    cards = Grid(
        [(title, [Subject.of(each) for each in things]) for title, things in kinds.items()],
        [*table, Subject("", tr("Envelope"), _ENVELOPE)],
        room=6 + len(table),
    )
    answer = [Heading(tr("Suspect")), Heading(tr("Weapon")), Heading(tr("Room"))]
    columns = [Heading(tr("Asked by")), *answer, Heading(tr("Shown by"))]
    record = Form(Heading(tr("Suggestions"), "icons/speech.svg"), columns, _SUGGESTIONS, room=8)
    accusation = Form(Heading(tr("I accuse"), "icons/accuse.svg"), answer)
    return Sheet(
        "manor/candlestick.svg",
        tr("Who, with what, and where?"),
        [Beside([cards, Stacked([record, accusation], room=10.5)])],
        tr("Tick who has a card, and cross who has not. Where it is one of three, write the line's number."),
    )
