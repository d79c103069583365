"""The sides, in their armchairs and on their sofas."""

from collections.abc import Mapping, Sequence

from game.rules.disguise.view import DisguiseView
from game.scenes.disguise.parts.fact_card import card_back
from game.scenes.disguise.parts.pictures import MASK, likeness
from game.scenes.disguise.parts.sides import DisguiseTable, chapter_colour, roll_call, side_likeness
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import OnClick
from game.ui.theme import BERRY, BODY, BUTTER, INK, LABEL, PAPER, PARCHMENT, WHITE
from game.widgets.portrait import Likeness, portrait
from game.words import listed, tr

_IN_A_ROW = 5
_ON_A_SOFA = 4
_MOST_CHAIRS = 2 * _IN_A_ROW
"""More sides have place cards, since badges would hide whoever sat on so small a chair."""


def masked_portrait(canvas: Canvas, who: Likeness, area: Area) -> None:
    area = area.fitted(1)
    portrait(canvas, who, area)
    canvas.picture(MASK, Area.around(area.at(0.5, 0.42), area.w * 0.8))


def seat_places(area: Area, count: int) -> list[Area]:
    """In the order of play."""
    if count <= _IN_A_ROW:
        return area.middle(area.w, 340).moved(0, -12).columns(count, 10, 420)
    return area.grid(count, seats_across(count), 6)


def seats_across(count: int) -> int:
    """For more sides than fit in one row."""
    return min(_IN_A_ROW, -(-count // 2))


def draw_seat(
    canvas: Canvas,
    area: Area,
    table: DisguiseTable,
    view: DisguiseView,
    seat: int,
    read: OnClick,
    identities: Mapping[int, str] | None = None,
) -> None:
    """`identities` takes the masks off, once the game is over."""
    side, playing = table.seats[seat], seat == view.turn and not view.showing
    if side.computer:
        tip = tr("The computer keeps its factsheet to itself")
    else:
        tip = tr("Open the factsheet of {name}", name=listed(side.members) or side.name) if read else ""
    hovered = canvas.target(f"seat:{seat}", area, read, tip, sound="page").hovered
    if len(table.seats) > _MOST_CHAIRS:
        _draw_place_card(canvas, area, table, view, seat, BUTTER if playing else WHITE if hovered else PAPER)
        return
    with_names = area.h > 300 and roll_call(table, seat, bool)
    plate, chair = area.cut_bottom(88 if with_names else 56 if area.h > 250 else 46, -10)
    if playing:
        canvas.picture("table/glow.svg", chair.middle(chair.h * 1.5))
    chair = Area.standing(chair.at(0.5, 1), chair.w, min(chair.h, chair.w / 1.1))
    chair = side_on_sofa(canvas, chair.moved(0, -6 * hovered), table, view, seat, identities)

    hand = Area.around((min(chair.right - 6, area.right - 30), plate.y - 42), 50, 70)
    if view.hand_sizes[seat] > 1:
        card_back(canvas, hand.moved(-12, 2), chapter_colour(table), -14)
    if view.hand_sizes[seat]:
        card_back(canvas, hand, chapter_colour(table), 8)
    count = Area.around(hand.at(0.6, 0.62), 42)
    canvas.panel(count, WHITE, 21, line=3)
    canvas.text(str(view.hand_sizes[seat]), count.inset(4), LABEL.at_size(26))
    badge = "icons/computer.svg" if side.computer else "icons/notebook.svg"
    canvas.picture(badge, Area.around((max(chair.x + 6, area.x + 30), plate.y - 34), 66 if hovered else 56))

    plate = plate.middle(min(plate.w, 400 if with_names else 330), plate.h)
    colour = BUTTER if playing else WHITE if hovered else PARCHMENT if seat in view.out else PAPER
    name_plate(canvas, plate, table, seat, colour, line=6 if playing else 3)
    if status := _status(view, seat):
        flag = Area.around((plate.centre[0], plate.y - 17), 124, 38)
        canvas.panel(flag, BERRY if seat in view.out else INK, 12, PAPER, line=2)
        canvas.text(status, flag.inset(6, 2), LABEL.at_size(26).in_colour(PAPER))


def _draw_place_card(
    canvas: Canvas, area: Area, table: DisguiseTable, view: DisguiseView, seat: int, colour: str
) -> None:
    canvas.panel(area, PARCHMENT if seat in view.out else colour, 16, line=3, shadow=4)
    face, words = area.inset(8, 5).cut_left(min(area.h - 10, 64), 8)
    portrait(canvas, side_likeness(table, seat), face)
    details, name = words.cut_bottom(26)
    canvas.text(table.seats[seat].name, name, LABEL.at_size(26), LEFT)
    back, details = details.cut_left(20, 4)
    count, details = details.cut_left(28, 2)
    badge, status = details.cut_right(26, 2)
    card_back(canvas, back, chapter_colour(table))
    canvas.text(str(view.hand_sizes[seat]), count, LABEL.at_size(22), LEFT)
    canvas.text(_status(view, seat), status, LABEL.at_size(22).in_colour(BERRY), LEFT)
    canvas.picture("icons/computer.svg" if table.seats[seat].computer else "icons/notebook.svg", badge)


def name_plate(canvas: Canvas, area: Area, table: DisguiseTable, seat: int, colour: str, line: float = 3) -> None:
    """A tall one also says who is on the team."""
    canvas.panel(area, colour, 16, line=line, shadow=4)
    name = area.inset(10, 4)
    members, above = name.cut_bottom(name.h * 0.46)
    style = BODY.at_size(area.h * 0.32)
    if area.h > 80 and (names := roll_call(table, seat, lambda words: canvas.fits(words, members, style))):
        canvas.text(names, members, style)
        name = above
    canvas.text(table.seats[seat].name, name, LABEL.at_size(max(32, area.h * 0.38)))


def _status(view: DisguiseView, seat: int) -> str:
    if seat in view.out:
        return tr("out")
    if view.score:
        return ""
    if view.showing:
        return tr("first") if view.showing.occasion != "replay" and seat == view.turn else ""
    if seat == view.turn:
        return tr("playing")
    if view.suspense:
        return tr("next") if view.suspense.waiting[:1] == (seat,) else ""
    later = view.order[view.order.index(view.turn) + 1 :] if view.turn in view.order else ()
    return tr("next") if later[:1] == (seat,) else ""


def side_on_sofa(
    canvas: Canvas,
    area: Area,
    table: DisguiseTable,
    view: DisguiseView,
    seat: int,
    identities: Mapping[int, str] | None = None,
) -> Area:
    """Whoever has been unmasked sits there as their suspect. Returns where the furniture went."""
    known = identities or {guess.person.index: guess.suspect for guess in view.guesses if guess.right}
    people, cast = [person for person in view.people if person.seat == seat], table.edition.rules.cast
    suspects = [likeness(cast, known[person.index]) if person.index in known else None for person in people]
    return seated(canvas, area, side_likeness(table, seat), [person.has_identity for person in people], suspects)


def seated(
    canvas: Canvas, area: Area, who: Likeness, masks: Sequence[bool], suspects: Sequence[Likeness | None] = ()
) -> Area:
    """A side on its armchair or sofa, given whether each member wears a mask. Returns where the furniture went.

    `suspects` shows who each member was disguised as.
    """
    chair = canvas.picture("parlour/sofa.svg" if len(masks) > 1 else "parlour/armchair.svg", area)
    for member, (masked, place) in enumerate(zip(masks, _cushions(chair, len(masks)), strict=True)):
        if suspects and (suspect := suspects[member]):
            portrait(canvas, suspect, place, "caught")
            portrait(canvas, who, Area.around(place.at(0.9, 0.12), place.w * 0.45))
        else:
            (masked_portrait if masked else portrait)(canvas, who, place)
    return chair


def _cushions(chair: Area, count: int) -> list[Area]:
    """A place for everyone. Those whom the sofa will not hold peer over its back."""
    behind = count // 2 if count > _ON_A_SOFA else 0
    size = chair.h * (0.62 if count == 1 else min(0.42 if behind else 0.52, 1.7 / (count - behind)))
    rows = ((behind, 0.2), (count - behind, 0.52)) if behind else ((count, 0.4 if count < _ON_A_SOFA else 0.44),)
    return [
        place.middle(size)
        for people, down in rows
        for place in Area.around(chair.at(0.5, down), min(size * people, chair.w * 0.84), size).columns(people)
    ]
