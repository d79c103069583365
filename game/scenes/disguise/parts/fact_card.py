"""Fact cards, front and back."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.disguise.cards import LooseEnd, SeenCard
from game.rules.disguise.murders import Kind
from game.scenes.disguise.parts.pictures import MASK, captioned, scene_name, short_name
from game.ui.area import Area
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.controls import OnClick, choice
from game.ui.pose import Pose
from game.ui.theme import BODY, BRASS, INK, LABEL, WHITE, blend
from game.widgets.card import Subject, subject_picture
from game.widgets.notebook import pencil_badge
from game.words import listed, phrase, tr

_HIGHLIGHTS = "#ffe39a", "#c4ecec", "#f9d3e0"
_UNPINNED: dict[Kind, str] = {"suspect": phrase("Who?"), "weapon": phrase("What?"), "room": phrase("Where?")}
_BAND, _PIN_WIDTH, _PIN_ROW = 50, 128, 58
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
    body, ends = body.inset(16, 7), sorted(card.loose_ends, key=lambda end: end.start)
    if pin and ends:
        if _pins_go_under(card, area.w):
            pins, body = body.cut_bottom(_PIN_ROW, 2)
            places = pins.columns(len(ends), 6)
        else:
            pins, body = body.cut_right(_PIN_WIDTH * len(ends), 8)
            places = pins.middle(pins.w, min(pins.h, 140)).moved(6, 0).columns(len(ends), 2)
        for index, (end, place) in enumerate(zip(ends, places, strict=True)):
            _draw_pin(canvas, f"pin:{card.id}:{end.blank}", place, end, pin(end), _HIGHLIGHTS[index % 3])
    style = BODY.at_size(size)
    for index, end in enumerate(ends):
        for span in canvas.spans(card.text, body, style, end.start, end.start + len(end.phrase)):
            canvas.fill(span.inset(-3, 1), _HIGHLIGHTS[index % 3], 7)
    canvas.text(card.text, body, style, LEFT)


def card_height(canvas: Canvas, card: SeenCard, width: float) -> float:
    """How tall it must be, with its pins, for its text to keep its full size."""
    if _pins_go_under(card, width):
        return _BAND + 20 + _PIN_ROW + canvas.measure(card.text, _TEXT, width - 34)[1]
    text = canvas.measure(card.text, _TEXT, width - 42 - _PIN_WIDTH * len(card.loose_ends))[1]
    return _BAND + 18 + max(text, 104 if card.loose_ends else 50)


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
    scenes = listed(map(scene_name, card.scenes)) or tr("No tape needed")
    canvas.text(scenes, area.inset(4, 0), LABEL.at_size(26).in_colour(WHITE), RIGHT)


def _draw_pin(canvas: Canvas, id: str, area: Area, end: LooseEnd, pin: Pin, colour: str) -> None:
    if pin.on_click or pin.tip:
        area = choice(canvas, id, area, False, pin.on_click, pin.tip).inset(-6)
    canvas.fill(area, colour, 14)
    empty = Subject("", tr(_UNPINNED[end.kind]), "icons/hourglass.svg" if pin.tip else "parlour/pin.svg")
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
