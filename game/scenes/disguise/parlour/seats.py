"""The sides, in their armchairs and on their sofas."""

from collections.abc import Mapping, Sequence

from game.rules.disguise.view import DisguiseView
from game.scenes.disguise.accusing.unmasking import masked_portrait
from game.scenes.disguise.fact_card import card_back
from game.scenes.disguise.pictures import likeness
from game.scenes.disguise.sides import DisguiseTable, chapter_colour, side_likeness
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import OnClick
from game.ui.theme import BUTTER, INK, LABEL, PAPER, PARCHMENT, WHITE
from game.widgets.portrait import Likeness, portrait
from game.words import tr

_IN_A_ROW = 5
_ON_A_SOFA = 3


def seat_places(area: Area, count: int) -> list[Area]:
    """In the order of play."""
    if count <= _IN_A_ROW:
        return area.middle(area.w, 340).moved(0, -12).columns(count, 10, 420)
    return area.grid(count, -(-count // 2), 6)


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
        tip = tr("Open the factsheet of {name}", name=", ".join(side.members) or side.name) if read else ""
    hovered = canvas.target(f"seat:{seat}", area, read, tip, sound="page").hovered
    plate, chair = area.cut_bottom(56 if area.h > 250 else 46, -10)
    if playing:
        canvas.picture("table/glow.svg", chair.middle(chair.h * 1.5))
    unmasked = [guess.person for guess in view.guesses if guess.right]
    people, cast = [person for person in view.people if person.seat == seat], table.edition.rules.cast
    masks = [person.has_identity and person not in unmasked for person in people]
    suspects = [likeness(cast, identities[each.index]) if identities and each.has_identity else None for each in people]
    chair = Area.standing(chair.at(0.5, 1), chair.w, min(chair.h, chair.w / 1.1))
    chair = seated(canvas, chair.moved(0, -6 * hovered), side_likeness(table, seat), masks, suspects)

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

    plate = plate.middle(min(plate.w, 330), plate.h)
    colour = BUTTER if playing else WHITE if hovered else PARCHMENT if seat in view.out else PAPER
    canvas.panel(plate, colour, 16, line=6 if playing else 3, shadow=4)
    canvas.text(side.name, plate.inset(10, 4), LABEL.at_size(32))
    if status := _status(view, seat):
        flag = Area.around((plate.centre[0], plate.y - 16), 110, 34)
        canvas.panel(flag, INK, 12, PAPER, line=2)
        canvas.text(status, flag.inset(6, 2), LABEL.at_size(22).in_colour(PAPER))


def _status(view: DisguiseView, seat: int) -> str:
    if seat in view.out:
        return tr("out")
    if view.showing:
        return tr("first") if view.showing.occasion != "replay" and seat == view.turn else ""
    if seat == view.turn:
        return tr("playing")
    if view.suspense:
        return tr("next") if view.suspense.waiting[:1] == (seat,) else ""
    later = view.order[view.order.index(view.turn) + 1 :] if view.turn in view.order else ()
    return tr("next") if later[:1] == (seat,) else ""


def seated(
    canvas: Canvas, area: Area, who: Likeness, masks: Sequence[bool], suspects: Sequence[Likeness | None] = ()
) -> Area:
    """A side on its armchair or sofa, given whether each member wears a mask. Returns where the furniture went.

    `suspects` shows who each member was disguised as.
    """
    chair = canvas.picture("parlour/sofa.svg" if len(masks) > 1 else "parlour/armchair.svg", area)
    masks = masks[:_ON_A_SOFA]
    size = chair.h * (0.62 if len(masks) == 1 else 0.52)
    row = Area.around(chair.at(0.5, 0.4), min(size * len(masks), chair.w * 0.8), size)
    for member, (masked, place) in enumerate(zip(masks, row.columns(len(masks)), strict=True)):
        if suspects and (suspect := suspects[member]):
            portrait(canvas, suspect, place.middle(size), "caught")
            portrait(canvas, who, Area.around(place.middle(size).at(0.9, 0.12), size * 0.45))
        else:
            (masked_portrait if masked else portrait)(canvas, who, place.middle(size))
    return chair
