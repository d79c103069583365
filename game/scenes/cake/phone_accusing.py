"""Building an accusation, or a sealed guess, from pictures on a phone."""

from msgspec.structs import replace

from game.phones.page import Panel, Picture, Tile, Tiles, Words
from game.rules.cake.actions import Accuse, Answer
from game.scenes.cake.phone_art import icon_tile
from game.scenes.cake.phone_desk import Desk
from game.scenes.cake.phone_notebook import marked
from game.scenes.cake.sheet import objection, stakes
from game.scenes.detection.accusation import contradiction
from game.words import tr


def accusing(desk: Desk) -> tuple[list[Panel], list[Tile]]:
    """A panel and its bar. It asks for one part at a time, so that nothing needs scrolling to."""
    picks = [desk.draft.get(f"pick{row}", settled) for row, settled in enumerate(desk.settled)]
    back = icon_tile(tr("Not yet"), "back", desk.sitting.drafting("not-yet", at=None))
    if not all(picks):
        return [_question(desk, picks.index(""))], [back]
    warning = contradiction(desk.answer_rows, picks) or objection(desk.edition, desk.notes, picks)
    tiles = [
        replace(marked(desk, entry), tap=desk.planning(f"change:{row}", **{f"pick{row}": ""}))
        for row, pick in enumerate(picks)
        for entry in desk.answer_rows[row].entries
        if entry.subject.id == pick
    ]
    advice = Words(warning, "warning", [Picture("warning")]) if warning else Words(stakes(desk.edition, desk.view))
    confirm = icon_tile(
        tr("Accuse anyway") if warning else tr("Accuse!"),
        "envelope" if desk.options.seals_guesses else "accuse",
        desk.sitting.moving(f"accuse:{':'.join(picks)}", Accuse(Answer(*picks))),
    )
    bar = [replace(back, pointed=True), confirm] if warning else [back, replace(confirm, pointed=True, tone="danger")]
    return [Panel(tr("I accuse…"), [Tiles(tiles), advice], "danger")], bar


def _question(desk: Desk, row: int) -> Panel:
    heading, entries = desk.answer_rows[row]
    likely = [each for each in entries if each.mark != "cross"] or entries
    tiles = [
        replace(
            marked(desk, entry),
            tap=desk.planning(f"pick:{entry.subject.id}", **{f"pick{row}": entry.subject.id}),
            pointed=entry in likely,
        )
        for entry in entries
    ]
    return Panel(heading, [Tiles(tiles)], "danger")
