"""The phone's page. Whatever is to be done next is at the top of its first tab."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from game.core.events import TurnBegan
from game.core.pending import SecretLook
from game.phones.page import Block, Button, Buttons, Line, Lines, Page, Panel, Picture, Tab, Tap, Words
from game.rules.disguise.cards import SeenCard
from game.rules.disguise.events import Answered, Asked
from game.rules.disguise.people import Person
from game.rules.disguise.view import Ending
from game.scenes.disguise.parlour.prompts import round_name, title_for
from game.scenes.disguise.parts.pictures import MASK
from game.scenes.disguise.phone.accusing import murder_line, red_filter
from game.scenes.disguise.phone.desk import Desk, DisguiseSitting
from game.scenes.disguise.phone.facts import fact, facts, pin_slip, unread
from game.scenes.disguise.phone.hints import hint_slip, why_slip
from game.scenes.disguise.phone.moves import move, skip_button, skipping_slip
from game.scenes.disguise.phone.notes import notes
from game.scenes.disguise.phone.people import disguises, rivals
from game.scenes.disguise.phone.sheet import sheet, slot_slip
from game.words import tr

_NEWS = 3


def present(sitting: DisguiseSitting) -> Page:
    desk = Desk(sitting)
    if look := next((each for each in sitting.looks if each.kind == "solution"), None):
        # Alone, since the view has run ahead of the table, and the rest would give the verdict away.
        lines, sliding = red_filter(desk, look)
        return Page([Tab("play", tr("Play"), Picture("die"), [lines])], sliding, tr("Check your accusation"), True)
    panels, slip, status, calling = list(_waiting(desk)), skipping_slip(desk), _status(desk), False
    if sitting.legal and not desk.view.showing and _may_speak(desk):
        panel, slip = move(desk)
        panels, status, calling = [panel, *disguises(desk)], tr("Your move!"), True
    tabs = [
        Tab("play", tr("Play"), Picture("die"), panels),
        Tab("facts", tr("Facts"), Picture("cards"), [facts(desk)]),
        Tab("sheet", tr("Marks"), Picture("notebook"), list(sheet(desk))),
        *([Tab("rivals", tr("Rivals"), Picture(MASK), list(rivals(desk)))] if desk.sheet.identities else []),
        Tab("notes", tr("Notes"), Picture("pencil"), list(notes(desk))),
    ]
    return Page(tabs, _own_slip(desk) or slip, status, calling)


def _speaker(desk: Desk) -> Person | None:
    """Whoever must ask or answer, when it is not a matter for their whole side."""
    view = desk.view
    return view.asking.asked if view.asking else view.asker if view.phase == "ask" and view.round != "turns" else None


def _may_speak(desk: Desk) -> bool:
    """For a teammate with no phone, any member does."""
    speaker = _speaker(desk)
    if speaker is None or speaker == desk.me:
        return True
    return desk.team.index(speaker) not in desk.sitting.on_phones or bool(desk.chosen("standing-in"))


def _status(desk: Desk) -> str:
    """Empty where the usual one will do."""
    if desk.view.showing:
        return tr("Watch the table")
    speaker = _speaker(desk)
    return tr("Waiting for {name}", name=speaker.name) if speaker and speaker != desk.me else ""


def _own_slip(desk: Desk) -> Panel | None:
    match desk.slip:
        case "pin", card, blank:
            return pin_slip(desk, card, blank)
        case "slot", slot:
            return slot_slip(desk, slot, desk.close_button())
        case "why", key:
            return why_slip(desk, key)
        case "hint", *reading:
            return hint_slip(desk, *reading)
    return None


def _waiting(desk: Desk) -> Iterator[Panel]:
    view = desk.view
    if view.ending:
        yield _ending(desk, view.ending)
        return
    is_deal = not view.scenes_shown and not desk.draft.get("dealt")
    yield from list(disguises(desk))[:1] if is_deal else [_news(desk)]
    if solution := desk.sheet.solution:
        murders = [murder_line(desk, line, murder) for line, murder in enumerate(solution)]
        yield Panel(tr("The solution. Tell nobody!"), murders, "danger")
    if cards := [card for card in unread(desk) if is_deal or card not in _watched_for(desk)]:
        looks = [look for look in desk.sitting.looks if look.kind == "card"]
        read = Tap(f"read:{looks[-1].key}", partial(_see_all, desk, looks))
        blocks: list[Block] = [fact(desk, card) for card in cards]
        done = Buttons([Button(tr("Got it"), read, Picture("tick"), "plain")])
        yield Panel(tr("Your cards") if is_deal else tr("New cards"), [*blocks, done], "brass")
    teammates = list(disguises(desk))[1:]
    if is_deal:
        yield from [*teammates, _news(desk)] if cards else [_news(desk), *teammates]
    else:
        yield from disguises(desk)


def _see_all(desk: Desk, looks: list[SecretLook]) -> None:
    for look in looks:
        desk.sitting.see(look)
    # A teammate who has not tapped may have yet to read their own disguise.
    desk.sitting.redraft({"dealt": True})


def _watched_for(desk: Desk) -> list[SeenCard]:
    showing = desk.view.showing
    return [card for card in desk.sheet.cards[::-1] if showing and showing.scene in card.scenes]


def _news(desk: Desk) -> Panel:
    view, sitting = desk.view, desk.sitting
    host = desk.picture(desk.cast.host.id)
    if view.showing:
        cards = [fact(desk, card) for card in _watched_for(desk)]
        if cards:
            advice = tr("Watch for what is highlighted, and pin it when you see it.")
        else:
            advice = tr("None of your cards needs this scene yet, but the next one may. Watch who does what.")
        return Panel(round_name(view), [Words(advice, pictures=[host]), *cards, *skip_button(desk)])
    blocks: list[Block] = []
    if sitting.seat in view.out:
        blocks.append(Words(tr("You are out, but you still answer and hand over cards."), "lead", [host]))
    blocks.append(Lines([Line(words) for words in islice(filter(None, _latest(sitting)), _NEWS)]))
    if sitting.legal and (speaker := _speaker(desk)):
        # Their phone may be flat.
        label = tr("Answer for {name}", name=speaker.name) if view.asking else tr("Ask for {name}", name=speaker.name)
        stand_in = desk.choosing("stand-in", **{"standing-in": True})
        blocks.append(Buttons([Button(label, stand_in, Picture("together"), "plain")], small=True))
    return Panel(title_for(view, [each.name for each in sitting.table.seats]), blocks)


def _latest(sitting: DisguiseSitting) -> Iterator[str]:
    """Newest first, so an answer shares its question's line, or it would seem to belong to the next."""
    answer = ""
    for event in sitting.events[::-1]:
        if isinstance(event, Answered):
            answer = sitting.table.describe(event)
        elif isinstance(event, Asked):
            yield f"{sitting.table.describe(event)} {answer}".strip()
        elif not isinstance(event, TurnBegan):
            yield sitting.table.describe(event)


def _ending(desk: Desk, ending: Ending) -> Panel:
    title = tr("{name} wins!", name=desk.side(ending.winners[0])) if ending.winners else tr("Nobody wins")
    masks = [
        Line(
            tr("{name} was {suspect}.", name=desk.view.people[person].name, suspect=desk.cast.mention(id)),
            [desk.picture(id)],
        )
        for person, id in ending.identities.items()
    ]
    murders = [murder_line(desk, line, murder) for line, murder in enumerate(ending.solution)]
    return Panel(title, [*murders, Lines(masks)], "brass")
