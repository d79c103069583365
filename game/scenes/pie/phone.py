"""The phone's page: moves and clues, the notebook, and what has happened."""

from collections.abc import Iterator

from game.core.pending import SecretLook
from game.phones.page import Block, Card, Cards, Line, Lines, Page, Panel, Picture, Tab, Words
from game.rules.pie.actions import Reveal
from game.rules.pie.events import Accused
from game.scenes.pie.phone_desk import Desk, PieSitting
from game.scenes.pie.phone_moves import move_panel
from game.scenes.pie.phone_notebook import book
from game.scenes.pie.show import NO_NEWS
from game.scenes.table.phone_hints import slip
from game.widgets.card import CARD_BACK
from game.words import all_of, tr, trn

_RECORD_LINES = 30


def present(sitting: PieSitting) -> Page:
    desk = Desk(sitting)
    return Page(
        [
            Tab("play", tr("Play"), Picture("cards"), list(_play(desk))),
            Tab("notebook", tr("Notebook"), Picture("notebook"), [book(desk)]),
            Tab("record", tr("Record"), Picture("history"), [_record(desk)]),
        ],
        slip(desk, sitting.notes.hint),
        tr("Duck!") if _is_the_target(desk) else "",
    )


def _is_the_target(desk: Desk) -> bool:
    view = desk.view
    return view.seat == (view.turn if view.phase == "splat" else view.aiming_at)


def _play(desk: Desk) -> Iterator[Panel]:
    view, secrets = desk.view, desk.secrets
    if ending := view.ending:
        story = Words(tr("It was {answer}.", answer=desk.rules.spell_out(ending.answer)), "lead")
        title = tr("{name} wins!", name=all_of(map(desk.name, ending.winners)))
        yield Panel(title, [Cards(list(map(desk.card, ending.answer.parts))), story], "brass")
        return
    if not desk.is_accusing:
        yield from (_new_clues(desk, look) for look in desk.sitting.looks if look.kind in ("clue", "read"))
    if desk.sitting.legal:
        yield move_panel(desk)
    if secrets.slip and secrets.pouch:
        pairs = zip(secrets.pouch.parts, secrets.slip.parts, strict=True)
        cards = [desk.card(card, tr("You wrote:\n{card}", card=desk.subject(wrote).name)) for card, wrote in pairs]
        yield Panel(tr("In the pouch. Tell nobody!"), [Cards(cards)], "danger")
    if not desk.sitting.legal:
        yield _news(desk)
    if not any(isinstance(action, Reveal) for action in desk.sitting.legal):  # That move shows the hand itself.
        yield _hand(desk)
    if pies := view.carried[desk.sitting.seat]:
        how = tr("Hit a rival in your room or next door, and you read one of their clues.")
        title = trn("1 to throw", "{count} to throw", len(pies))
        yield Panel(title, [Words(how, "note", list(map(desk.missile, pies[:3])))])


def _new_clues(desk: Desk, look: SecretLook) -> Panel:
    """It stays until the phone's next move, and shrinks to leave that move in sight."""
    clues = look.things
    title = trn("Your clue", "Your {count} clues", len(clues))
    if look.kind == "read":
        title = tr("{name}'s clue", name=desk.name(desk.secrets.notebook.seen[clues[0]]))
    if desk.sitting.legal:
        names = all_of(desk.subject(clue).name for clue in clues)
        return Panel(
            title, [Words(tr("Not in the pouch: {cards}", cards=names), pictures=desk.pictures(clues))], "brass"
        )
    cards = [desk.card(clue, tr("Not in the pouch")) for clue in clues]
    return Panel(title, [Cards(cards, large=len(cards) < 3)], "brass")


def _news(desk: Desk) -> Panel:
    view, lines = desk.view, _happenings(desk, 2)
    words = "\n".join(lines) or tr("Who hit Mr. Boddy, with which pie, and where?")
    blocks = [Words(words, pictures=[Picture("pie/boddy-splatted.svg")])]
    if view.seat in view.wiping:
        blocks.append(Words(tr("You miss your next turn, wiping off the pie."), "note"))
    return Panel(tr("{name}'s turn", name=desk.name(view.turn)), blocks)


def _hand(desk: Desk) -> Panel:
    secrets = desk.secrets
    held = [desk.card(clue, tr("Face down") if clue == secrets.chosen else "") for clue in secrets.hand]
    none = (
        tr("None. Draw cards in the rooms to find some.")
        if desk.view.clues_left
        else tr("None, and every clue has been found.")
    )
    if desk.view.turn == desk.sitting.seat:
        held[:0] = [Card(tr("Not read yet"), Picture(CARD_BACK))] * desk.view.haul
    blocks: list[Block] = [Cards(held) if held else Words(none, "note")]
    if read := [desk.card(each.clue, desk.name(each.seat)) for each in secrets.read]:
        blocks.append(Cards(read, tr("Read in other hands")))
    return Panel(tr("Your hidden clues"), blocks)


def _record(desk: Desk) -> Panel:
    view = desk.view
    found = tr("Clues: {found} of {total}", found=view.clues_found, total=desk.rules.clues_to_find)
    blocks: list[Block] = [Words(found, "lead", [Picture("magnifier")])]
    if shown := [desk.card(each.clue) for each in view.revealed]:
        blocks.append(Cards(shown, tr("Shown to all"), small=True))
    lines = [
        Line(tr("It was not {answer}.", answer=desk.rules.spell_out(slip)), desk.pictures(slip.parts))
        for slip in view.wrong_slips
    ]
    if lines := [*lines, *map(Line, reversed(_happenings(desk, _RECORD_LINES)))]:
        blocks.append(Lines(lines))
    return Panel(tr("What has happened"), blocks)


def _happenings(desk: Desk, count: int) -> list[str]:
    # What came of an accusation is always told next.
    noted = [event for event in desk.sitting.events if not isinstance(event, (*NO_NEWS, Accused))]
    return list(map(desk.sitting.table.describe, noted[-count:]))
