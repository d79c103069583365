"""The phone's page: moves and cards, the notebook, and the record."""

from collections.abc import Iterator

from game.core.pending import SecretLook
from game.phones.page import Block, Button, Buttons, Cards, Line, Lines, Page, Panel, Picture, Tab, Words
from game.rules.manor.view import Suggestion
from game.scenes.manor.looks import CONSTABLE
from game.scenes.manor.phone_desk import Desk, ManorSitting
from game.scenes.manor.phone_moves import move_panel
from game.scenes.manor.phone_notebook import book, record
from game.scenes.manor.record import in_words
from game.scenes.table.phone_hints import slip
from game.words import tr


def present(sitting: ManorSitting) -> Page:
    desk = Desk(sitting)
    return Page(
        [
            Tab("play", tr("Play"), Picture("cards"), list(_play(desk))),
            Tab("notebook", tr("Notebook"), Picture("notebook"), [book(desk)]),
            Tab("record", tr("Record"), Picture("history"), [record(desk)]),
        ],
        slip(desk, desk.sheet.hint),
    )


def _play(desk: Desk) -> Iterator[Panel]:
    view = desk.view
    assert view.secrets
    if view.ending:
        title = tr("{name} wins!", name=desk.cast.players[view.ending.winner].name)
        story = Words(tr("It was {answer}.", answer=desk.rules.spell_out(view.ending.answer)), "lead")
        yield Panel(title, [Cards(list(map(desk.card, view.ending.answer))), story], "brass")
    else:
        if not desk.is_accusing:
            yield from (_new_card(desk, look) for look in desk.sitting.looks if look.kind in ("answer", "corner"))
        yield move_panel(desk) if desk.sitting.legal else _news(desk)
        if envelope := view.secrets.envelope:
            yield Panel(tr("In the envelope. Tell nobody!"), [Cards(list(map(desk.card, envelope)))], "danger")
        elif view.record and (view.phase == "roll" or not desk.sitting.legal):
            yield _open_questions(desk)
    blocks = [Cards(list(map(desk.card, view.secrets.hand)))]
    for heading, cards in (
        (tr("Face up"), view.face_up),
        (tr("Seen in the corner rooms"), view.secrets.corner_cards.values()),
    ):
        blocks += [Cards(list(map(desk.card, cards)), heading, small=True)] if cards else []
    yield Panel(tr("Your cards"), blocks)


def _open_questions(desk: Desk) -> Panel:
    """The notebook is three screens long, and this is what it comes to."""
    blocks = []
    for question, kind in zip(desk.questions, desk.kinds, strict=True):
        left = [card for card in kind if desk.verdict(card)[0] == "ring"]
        left = left or [card for card in kind if desk.verdict(card)[0] != "cross"]
        blocks.append(Cards(list(map(desk.marked, left)), question, small=True))
    return Panel(tr("Not crossed off yet"), blocks)


def _new_card(desk: Desk, look: SecretLook) -> Panel:
    title, (card,) = tr("You find this card"), look.things
    for entry in desk.view.record:
        if isinstance(entry, Suggestion) and entry.card == card and entry.shown_by is not None:
            title = tr("{name} shows you this", name=desk.cast.players[entry.shown_by].name)
    blocks: list[Block] = [Cards([desk.card(card, tr("So it is not in the envelope."))], large=True)]
    if not desk.sitting.legal:  # Any move puts it away too.
        blocks.append(Buttons([Button(tr("Thank you"), desk.sitting.seeing(look), Picture("tick"), "plain")]))
    return Panel(title, blocks, "brass")


def _news(desk: Desk) -> Panel:
    """The record's last entry, which names the card to the two who saw it."""
    record, title = desk.view.record, tr("{name}'s turn", name=desk.cast.players[desk.view.turn].name)
    if not record:
        return Panel(title, [Words(tr("Who killed Mr. Boddy, with what, and where?"), pictures=[Picture(CONSTABLE)])])
    return Panel(title, [Lines([Line(in_words(desk.cast, record[-1]), desk.pictures(record[-1].cards), len(record))])])
