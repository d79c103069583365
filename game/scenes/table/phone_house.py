"""Walking the house and accusing, on a phone."""

from collections.abc import Callable, Container, Iterator, Sequence

from msgspec.structs import replace

from game.phones.page import Block, Button, Buttons, Card, Cards, Panel, Picture, Words
from game.scenes.table.phone_desk import HouseDesk
from game.words import tr


def passage_button(desk: HouseDesk, beyond: str, take: object) -> Button:
    label = tr("To the {room}", room=desk.subject(beyond).name)
    return Button(label, desk.sitting.moving("passage", take), Picture("passage"), "plain")


def walks(
    desk: HouseDesk, rooms: Sequence[str], card: Callable[[str], Card], walk: Callable[[str], object]
) -> list[Block]:
    """`walk` makes the action that stops on a space."""
    view, blocks = desk.view, list[Block]()
    within_reach = {room: room for room in rooms if room in view.routes}
    beyond = {room: view.towards[room] for room in rooms if room in view.towards}
    for heading, stops in (tr("Go into"), within_reach), (tr("Head towards"), beyond):
        cards = [replace(card(room), tap=desk.sitting.moving(f"walk:{room}", walk(to))) for room, to in stops.items()]
        blocks += [Cards(cards, heading, small=stops is beyond, in_threes=True)] if cards else []
    return [*blocks, Words(tr("To stop on a square of your choice, click it on the table."), "note")]


def accuse_button(desk: HouseDesk) -> Button:
    begin = desk.sitting.drafting("accusing", accusing=desk.sitting.moves_made)
    return Button(tr("Accuse"), begin, Picture("accuse"), "danger")


def accusing(desk: HouseDesk, stakes: str, tried: Container[tuple[str, ...]], accuse: Callable[..., object]) -> Panel:
    """`accuse` makes the action from three cards."""
    picks = [pick or _ringed(desk, kind) for pick, kind in zip(picked(desk, "accuse"), desk.kinds, strict=True)]
    warning = _warning(desk, picks, tried)
    confirm = desk.sitting.moving(f"accuse:{':'.join(picks)}", accuse(*picks)) if all(picks) else None
    buttons = [
        Button(tr("Accuse anyway") if warning else tr("Accuse!"), confirm, Picture("accuse"), "danger"),
        Button(tr("Not yet"), desk.sitting.drafting("not-yet", accusing=None), Picture("back"), "plain"),
    ]
    advice = Words(warning, "warning", [Picture("warning")]) if warning else Words(stakes, "note")
    return Panel(tr("I accuse…"), [*form(desk, "accuse", picks), advice, Buttons(buttons)], "danger")


def picked(desk: HouseDesk, name: str) -> list[str]:
    return [desk.draft.get(f"{name}{index}", "") for index in range(len(desk.kinds))]


def form(desk: HouseDesk, name: str, picks: Sequence[str]) -> Iterator[Cards]:
    for index, pick in enumerate(picks):
        cards = [
            replace(
                desk.marked(card),
                tap=desk.sitting.drafting(f"pick:{card}", **{f"{name}{index}": card}),
                chosen=card == pick,
            )
            for card in desk.kinds[index]
        ]
        yield Cards(cards, desk.questions[index], small=True, in_threes=True)


def _warning(desk: HouseDesk, picks: Sequence[str], tried: Container[tuple[str, ...]]) -> str:
    for pick, kind in zip(picks, desk.kinds, strict=True):
        mark, pencilled = desk.verdict(pick) if pick else ("", False)
        if mark == "cross":
            name = desk.subject(pick).name
            if pencilled:
                return tr("Careful! You crossed out: {name}", name=name)
            return tr("Careful! Your notebook rules out: {name}", name=name)
        if (ringed := _ringed(desk, kind)) not in ("", pick):
            return tr("Careful! Your notebook has a ring round: {name}", name=desk.subject(ringed).name)
    return tr("Careful! That has been tried, and was wrong.") if tuple(picks) in tried else ""


def _ringed(desk: HouseDesk, kind: Sequence[str]) -> str:
    """A known fact outranks a guess."""
    rings = [card for card in kind if desk.verdict(card)[0] == "ring"]
    rings = [card for card in rings if not desk.verdict(card)[1]] or rings
    return rings[0] if len(rings) == 1 else ""
