"""The panel that offers whatever the seat may do now."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.phones.page import Block, Button, Buttons, Card, Cards, Panel, Picture, Words
from game.rules.manor.actions import Accuse, Answer, EndTurn, Roll, Show, Stay, Suggest, TakePassage, Walk
from game.rules.manor.view import ENVELOPE, Suggestion, WrongAccusation
from game.scenes.manor.looks import QUESTIONS
from game.scenes.manor.marks import Cell
from game.scenes.manor.phone_desk import Desk
from game.scenes.manor.prompts import prompt_for
from game.widgets.notebook import mark_picture
from game.words import tr


def move_panel(desk: Desk) -> Panel:
    sitting, phase = desk.sitting, desk.view.phase
    if phase == "show":
        return _showing(desk)
    if desk.is_accusing:
        return _accusing(desk)
    prompt = prompt_for(desk.view, sitting.legal, "")
    blocks: list[Block] = list(_walks(desk)) if phase == "walk" else [Words(prompt.detail, "note")]
    buttons = list(_rolls(desk))
    if phase == "suggest":
        room = desk.view.here if sitting.table.edition.options.walking else ""
        picks = [*_picks(desk, "suggest")[:2], room or _picks(desk, "suggest")[2]]
        blocks += _form(desk, "suggest", picks[: 2 if room else 3])
        blocks += [Words(tr("In {room}", room=desk.rules.mention(room)), "lead", [desk.picture(room)])] if room else []
        ask = sitting.moving(f"suggest:{':'.join(picks)}", Suggest(Answer(*picks))) if all(picks) else None
        buttons.append(Button(tr("Suggest"), ask, Picture("speech")))
    if EndTurn() in sitting.legal:
        end = sitting.moving("end-turn", EndTurn())
        buttons.append(Button(tr("End turn"), end, Picture("next"), "plain" if buttons else "main"))
    accuse = sitting.drafting("accusing", accusing=sitting.moves_made)
    return Panel(
        prompt.headline, [*blocks, Buttons([*buttons, Button(tr("Accuse"), accuse, Picture("accuse"), "danger")])]
    )


def _rolls(desk: Desk) -> Iterator[Button]:
    sitting = desk.sitting
    if Roll() in sitting.legal:
        yield Button(tr("Roll"), sitting.moving("roll", Roll()), Picture("die"))
    if Stay() in sitting.legal:
        yield Button(tr("Suggest here"), sitting.moving("stay", Stay()), Picture("speech"), "plain")
    if TakePassage() in sitting.legal:
        beyond = desk.rules.thing[sitting.table.edition.board.passage_from[desk.view.here]]
        take = sitting.moving("passage", TakePassage())
        yield Button(tr("To the {room}", room=beyond.name), take, Picture("passage"), "plain")


def _walks(desk: Desk) -> Iterator[Block]:
    view, rooms = desk.view, desk.rules.kinds[2]
    within_reach = {room: room for room in rooms if room in view.routes}
    beyond = {room: view.towards[room] for room in rooms if room in view.towards}
    for heading, stops in (tr("Go into"), within_reach), (tr("Head towards"), beyond):
        cards = [
            replace(_marked(desk, room), tap=desk.sitting.moving(f"walk:{room}", Walk(stop)))
            for room, stop in stops.items()
        ]
        yield from [Cards(cards, heading)] if cards else []
    yield Words(tr("To stop on a square of your choice, click it on the table."), "note")


def _showing(desk: Desk) -> Panel:
    asker = desk.view.turn
    seen = {entry.card for entry in desk.view.record if isinstance(entry, Suggestion) and entry.by == asker}
    cards = [
        replace(
            desk.card(action.card, tr("Seen before") if action.card in seen else tr("New to them")),
            tap=desk.sitting.moving(f"show:{action.card}", action),
        )
        for action in desk.sitting.legal
        if isinstance(action, Show)
    ]
    title = tr("Show {name} a card", name=desk.cast.players[asker].name)
    return Panel(title, [Words(tr("Tap the card that you will show."), "note"), Cards(cards, large=len(cards) < 3)])


def _accusing(desk: Desk) -> Panel:
    picks = [pick or _ringed(desk, kind) for pick, kind in zip(_picks(desk, "accuse"), desk.rules.kinds, strict=True)]
    warning = _warning(desk, picks)
    confirm = desk.sitting.moving(f"accuse:{':'.join(picks)}", Accuse(Answer(*picks))) if all(picks) else None
    buttons = [
        Button(tr("Accuse anyway") if warning else tr("Accuse!"), confirm, Picture("accuse"), "danger"),
        Button(tr("Not yet"), desk.sitting.drafting("not-yet", accusing=None), Picture("back"), "plain"),
    ]
    stakes = Words(tr("Everyone will hear it. If it is wrong, you retire."), "note")
    advice = Words(warning, "warning", [Picture("warning")]) if warning else stakes
    return Panel(tr("I accuse…"), [*_form(desk, "accuse", picks), advice, Buttons(buttons)], "danger")


def _warning(desk: Desk, picks: Sequence[str]) -> str:
    for pick, kind in zip(picks, desk.rules.kinds, strict=True):
        if pick and (written := desk.sheet.written(Cell(pick, ENVELOPE))).mark == "cross":
            name = desk.cast.subject(pick).name
            if written.pencilled:
                return tr("Careful! You crossed out: {name}", name=name)
            return tr("Careful! Your notebook rules out: {name}", name=name)
        if _ringed(desk, kind) not in ("", pick):
            return tr(
                "Careful! Your notebook has a ring round: {name}", name=desk.cast.subject(_ringed(desk, kind)).name
            )
    tried = (list(entry.cards) for entry in desk.view.record if isinstance(entry, WrongAccusation))
    return tr("Careful! That has been tried, and was wrong.") if list(picks) in tried else ""


def _ringed(desk: Desk, kind: Sequence[str]) -> str:
    rings = [card for card in kind if desk.sheet.written(Cell(card, ENVELOPE)).mark == "ring"]
    return rings[0] if len(rings) == 1 else ""


def _picks(desk: Desk, form: str) -> list[str]:
    return [desk.draft.get(f"{form}{index}", "") for index in range(len(QUESTIONS))]


def _form(desk: Desk, form: str, picks: Sequence[str]) -> Iterator[Cards]:
    for index, pick in enumerate(picks):
        cards = [
            replace(
                _marked(desk, card),
                tap=desk.sitting.drafting(f"pick:{card}", **{f"{form}{index}": card}),
                chosen=card == pick,
            )
            for card in desk.rules.kinds[index]
        ]
        yield Cards(cards, tr(QUESTIONS[index]))


def _marked(desk: Desk, card: str) -> Card:
    """With what the notebook says of it, to save turning there and back."""
    written = desk.sheet.written(Cell(card, ENVELOPE))
    if not written.mark:
        return desk.card(card)
    assert desk.view.secrets
    note = (
        tr("Yours") if card in desk.view.secrets.hand else tr("Ringed") if written.mark == "ring" else tr("Ruled out")
    )
    return replace(desk.card(card, note), mark=Picture(mark_picture(written.mark, written.pencilled)))
