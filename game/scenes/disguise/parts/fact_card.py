"""Fact cards, front and back."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.disguise.cards import LooseEnd, SeenCard, scene_mark
from game.rules.disguise.murders import Kind
from game.scenes.disguise.parts.pictures import MASK, captioned, scene_name, short_name
from game.ui.area import Area
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.controls import OnClick, choice
from game.ui.pose import Pose
from game.ui.theme import BODY, BRASS, INK, LABEL, WHITE, Style, blend
from game.widgets.card import Subject, subject_picture
from game.widgets.notebook import pencil_badge
from game.words import listed, phrase, tr

_HIGHLIGHTS = "#ffe39a", "#c4ecec", "#f9d3e0"
UNPINNED: dict[Kind, str] = {"suspect": phrase("Who?"), "weapon": phrase("What?"), "room": phrase("Where?")}
_BAND, _PIN_WIDTH, _PIN_ROW = 50, (128, 160), 58
_SIDE_BAND, _STAMP_WIDTH = 40, (62, 86)
_SLIP_PIN_WIDTHS: dict[Kind, float] = {"suspect": 82, "weapon": 104, "room": 86}
"""Enough for the longest name of each kind."""
_TEXT = BODY.at_size(36)
_ROOM_FOR_A_QUESTION = 260
_ROOM_FOR_PINS = 800
"""On a narrower card, several pins go under the text and not beside it."""


class Pin(NamedTuple):
    """What a loose end is pinned to, if anything."""

    thing: Subject | None
    on_click: OnClick = None
    tip: str = ""


def fact_card(
    canvas: Canvas,
    area: Area,
    card: SeenCard,
    colour: str,
    *,
    pin: Callable[[LooseEnd], Pin] | None = None,
    stamp: str = "",
    size: float = _TEXT.size,
) -> None:
    """Its loose ends are highlighted. With `pin`, each has a place, in the order of reading."""
    canvas.panel(area, WHITE, 18, line=3, shadow=4)
    band, body = area.cut_top(_BAND)
    canvas.panel(band, blend(colour, INK, 0.18), 18, line=3)
    _draw_band(canvas, band.inset(12, 6), card, stamp)
    body, ends = body.inset(16, 7), in_reading_order(card)
    if pin and ends:
        if _pins_go_under(card, area.w):
            pins, body = body.cut_bottom(_PIN_ROW, 2)
            places = pins.columns(len(ends), 6)
        else:
            pins, body = body.cut_right(canvas.grown(*_PIN_WIDTH) * len(ends), 8)
            places = pins.middle(pins.w, min(pins.h, 140)).moved(6, 0).columns(len(ends), 2)
        for index, (end, place) in enumerate(zip(ends, places, strict=True)):
            _draw_pin(canvas, f"pin:{card.id}:{end.blank}", place, end, pin(end), _HIGHLIGHTS[index % 3])
    _draw_text(canvas, body, card, BODY.at_size(size))


def fact_slip(
    canvas: Canvas, area: Area, card: SeenCard, colour: str, pin: Callable[[LooseEnd], Pin], stamp: str
) -> None:
    """The same card as one line of a list, with its band down the side."""
    canvas.panel(area, WHITE, 14, line=2)
    band, body = area.cut_left(_SIDE_BAND + canvas.grown(*_STAMP_WIDTH) * bool(stamp), 9)
    canvas.panel(band, blend(colour, INK, 0.18), 14, line=2)
    letters, plate = band.inset(5).cut_left(_SIDE_BAND - 10, 4)
    letters = letters.middle(letters.w, min(letters.h, 36 * len(card.tags)))
    for letter, tag in zip(card.tags, letters.rows(len(card.tags), 2), strict=True):
        canvas.fill(tag, WHITE, 8)
        canvas.text(letter, tag.inset(1, -1), LABEL.at_size(26))
    if stamp:
        plate = plate.middle(plate.w, canvas.grown(60, 72))
        canvas.fill(plate, BRASS, 8)
        canvas.text(stamp, plate.inset(3, 2), LABEL.at_size(26))
    ends = in_reading_order(card)
    widths = [_SLIP_PIN_WIDTHS[end.kind] * canvas.grown(1, 1.3) for end in ends]
    pins, body = body.cut_right(sum(width + 3 for width in widths) + 2, 4)
    pins = pins.middle(pins.w, min(pins.h - 10, 130))
    for index, end in enumerate(ends):
        place, pins = pins.cut_left(widths[index], 3)
        _draw_pin(canvas, f"pin:{card.id}:{end.blank}", place, end, pin(end), _HIGHLIGHTS[index % 3])
    _draw_text(canvas, body.inset(0, 1), card, BODY)


def in_reading_order(card: SeenCard) -> list[LooseEnd]:
    return sorted(card.loose_ends, key=lambda end: end.start)


def scenes_needed(card: SeenCard) -> str:
    return listed(dict.fromkeys(scene_name(end.scene) for end in in_reading_order(card))) or tr("No tape needed")


def _draw_text(canvas: Canvas, area: Area, card: SeenCard, style: Style) -> None:
    text, stretches = numbered(card)
    for index, (start, mark, stop) in enumerate(stretches):
        colour = _HIGHLIGHTS[index % 3]
        for since, shade in (start, colour), (mark + 1, blend(colour, INK, 0.16)):
            for span in canvas.spans(text, area, style, since, stop):
                canvas.fill(span.inset(-3, 2), shade, 7)
    canvas.text(text, area, style, LEFT)


def numbered(card: SeenCard) -> tuple[str, list[tuple[int, int, int]]]:
    """Its text, with any numbers that an older save lacks, and where each phrase starts, ends, and ends its number."""
    text, stretches = card.text, []
    for end in in_reading_order(card):
        start, mark = end.start + len(text) - len(card.text), scene_mark(end.scene)
        after = start + len(end.phrase)
        text = text[:after] + mark + text[after:].removeprefix(mark)
        stretches.append((start, after, after + len(mark)))
    return text, stretches


def _pins_go_under(card: SeenCard, width: float) -> bool:
    return len(card.loose_ends) > 1 and width < _ROOM_FOR_PINS


def card_back(canvas: Canvas, area: Area, colour: str, turn: float = 0) -> None:
    with canvas.group(area.fitted(200 / 280), Pose(turn=turn)) as back:
        canvas.picture("parlour/card-back.svg", back, Pose(tint=blend(colour, WHITE, 0.25)))
        canvas.picture(MASK, back.middle(back.w * 0.5))


def _draw_band(canvas: Canvas, area: Area, card: SeenCard, stamp: str) -> None:
    for letter in card.tags:
        tag, area = area.cut_left(42, 5)
        canvas.panel(tag, WHITE, 10, line=2)
        canvas.text(letter, tag, LABEL)
    if stamp:
        plate, area = area.cut_left(150, 5)
        canvas.panel(plate, BRASS, 10, line=2)
        canvas.text(stamp, plate.inset(6, 2), LABEL.at_size(26))
    canvas.text(scenes_needed(card), area.inset(4, 0), LABEL.at_size(26).in_colour(WHITE), RIGHT)


def _draw_pin(canvas: Canvas, id: str, area: Area, end: LooseEnd, pin: Pin, colour: str) -> None:
    if pin.on_click or pin.tip:
        area = choice(canvas, id, area, False, pin.on_click, pin.tip).inset(-6)
    canvas.fill(area, colour, 14)
    empty = Subject("", tr(UNPINNED[end.kind]), "icons/hourglass.svg" if pin.tip else "parlour/pin.svg")
    if area.h > _PIN_ROW:
        captioned(canvas, pin.thing or empty, area.cut_top(5)[1], size=26, bold=False)
    else:
        picture, words = area.inset(6, 2).cut_left(area.h - 4, 6)
        subject_picture(canvas, pin.thing or empty, picture)
        question = scene_name(end.scene)
        if area.w > _ROOM_FOR_A_QUESTION:
            question = tr("{question} ({scene})", question=empty.name, scene=question)
        canvas.text(short_name(pin.thing) if pin.thing else question, words, LABEL.at_size(26), LEFT)
    if pin.thing and pin.on_click:
        pencil_badge(canvas, area)
