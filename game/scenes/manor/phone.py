"""The phone's page: moves and cards, the notebook, and the record."""

from collections.abc import Iterator

from game.core.events import TurnBegan
from game.core.pending import SecretLook
from game.phones.page import Block, Button, Buttons, Cards, Page, Panel, Picture, Tab, Words
from game.rules.manor.view import Suggestion
from game.scenes.manor.looks import CONSTABLE
from game.scenes.manor.phone_desk import Desk, ManorSitting
from game.scenes.manor.phone_moves import move_panel
from game.scenes.manor.phone_notebook import book, record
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
    blocks = [Cards(list(map(desk.card, view.secrets.hand)))]
    if aside := (*view.face_up, *view.secrets.corner_cards.values()):
        blocks.append(Cards(list(map(desk.card, aside)), tr("Set aside: face up, or in a corner room")))
    yield Panel(tr("Your cards"), blocks)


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
    events, told = desk.sitting.events, desk.sitting.table.describe
    latest = " ".join(told(event) for event in events[-3:] if not isinstance(event, TurnBegan))
    words = Words(latest or tr("Who killed Mr. Boddy, with what, and where?"), pictures=[Picture(CONSTABLE)])
    return Panel(tr("{name}'s turn", name=desk.cast.players[desk.view.turn].name), [words])
