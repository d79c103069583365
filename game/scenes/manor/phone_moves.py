"""The panel that offers whatever the seat may do now."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.phones.page import Block, Button, Buttons, Card, Cards, Panel, Picture, Words
from game.rules.manor.actions import Accuse, Answer, EndTurn, Roll, Show, Stay, Suggest, TakePassage, Walk
from game.rules.manor.view import Suggestion, WrongAccusation
from game.scenes.manor.phone_desk import Desk
from game.scenes.manor.prompts import prompt_for
from game.scenes.table.phone_house import accuse_button, accusing, form, passage_button, picked, walks
from game.words import tr


def move_panel(desk: Desk) -> Panel:
    sitting, phase = desk.sitting, desk.view.phase
    if phase == "show":
        return _showing(desk)
    if desk.is_accusing:
        return _accusing(desk)
    prompt = prompt_for(desk.view, sitting.legal, "")
    blocks: list[Block] = (
        walks(desk, desk.kinds[2], partial(_room, desk), Walk) if phase == "walk" else [Words(prompt.detail, "note")]
    )
    if cards := desk.view.unanswered:
        return Panel(
            prompt.headline, [Cards(list(map(desk.marked, cards))), *blocks, _after_no_answer(desk, cards)], "brass"
        )
    title, buttons = prompt.headline, list(_rolls(desk))
    if phase == "suggest":
        room = desk.view.here if sitting.table.edition.options.walking else ""
        picks = [*picked(desk, "suggest")[:2], room or picked(desk, "suggest")[2]]
        title = tr("Who did it in {room}?", room=desk.rules.mention(room)) if room else title
        blocks += form(desk, "suggest", picks[: 2 if room else 3])
        ask = sitting.moving(f"suggest:{':'.join(picks)}", Suggest(Answer(*picks))) if all(picks) else None
        buttons.append(Button(tr("Suggest"), ask, Picture("speech")))
    if EndTurn() in sitting.legal:
        end = sitting.moving("end-turn", EndTurn())
        buttons.append(Button(tr("End turn"), end, Picture("next"), "plain" if buttons else "main"))
    return Panel(title, [*blocks, Buttons([*buttons, accuse_button(desk)])])


def _after_no_answer(desk: Desk, cards: Answer) -> Buttons:
    """Accusing comes first, with its form filled in, or a thumb used to ending the turn would lose the game."""
    sitting = desk.sitting
    picks = {f"accuse{index}": card for index, card in enumerate(cards) if desk.verdict(card)[0] != "cross"}
    accuse = replace(accuse_button(desk), tap=sitting.drafting("accusing", accusing=sitting.moves_made, **picks))
    return Buttons([accuse, Button(tr("End turn"), sitting.moving("end-turn", EndTurn()), Picture("next"), "plain")])


def _rolls(desk: Desk) -> Iterator[Button]:
    sitting = desk.sitting
    if Roll() in sitting.legal:
        yield Button(tr("Roll"), sitting.moving("roll", Roll()), Picture("die"))
    if Stay() in sitting.legal:
        yield Button(tr("Suggest here"), sitting.moving("stay", Stay()), Picture("speech"), "plain")
    if TakePassage() in sitting.legal:
        yield passage_button(desk, sitting.table.edition.board.passage_from[desk.view.here], TakePassage())


def _room(desk: Desk, room: str) -> Card:
    """One that is ruled out is still worth a visit, so it does not fade."""
    return replace(desk.marked(room), faded=False)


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
    tried = [tuple(entry.cards) for entry in desk.view.record if isinstance(entry, WrongAccusation)]
    stakes = tr("Everyone will hear it. If it is wrong, you retire.")
    panel = accusing(desk, stakes, tried, lambda *picks: Accuse(Answer(*picks)))
    # By the time that the button is in sight, the first pick is not.
    picks = [card.picture for block in panel.blocks if isinstance(block, Cards) for card in block.cards if card.chosen]
    *rows, advice, buttons = panel.blocks
    if isinstance(advice, Words) and advice.style == "note":
        advice = replace(advice, style="body", pictures=picks)
    return replace(panel, blocks=[*rows, advice, buttons])
