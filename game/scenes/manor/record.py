"""One line of the record, in pictures: who asked about what, who passed and who showed."""

from game.rules.manor.telling import entry_in_words
from game.rules.manor.view import Entry, Suggestion
from game.scenes.manor.looks import Cast
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import OnClick
from game.ui.pose import Pose
from game.ui.theme import BERRY, BRASS, BUTTER, INK, LABEL, NOTE, PARCHMENT, SOFT_INK, TEAL, WHITE, blend
from game.widgets.card import subject_picture
from game.widgets.portrait import portrait
from game.words import tr


def draw_entry(
    canvas: Canvas,
    area: Area,
    cast: Cast,
    number: int,
    entry: Entry,
    *,
    lit: bool = False,
    on_click: OnClick = None,
    is_open: bool = False,
) -> None:
    """An entry `is_open` if the card shown in it has yet to be worked out."""
    hovered = canvas.target(f"entry:{number}", area, on_click, in_words(cast, entry), sound="select").hovered
    canvas.repeat(_entry, area, cast, number, entry, lit, hovered, bool(on_click), is_open)


def in_words(cast: Cast, entry: Entry) -> str:
    return entry_in_words(cast.rules, [player.name for player in cast.players], entry)


def _entry(
    canvas: Canvas,
    area: Area,
    cast: Cast,
    number: int,
    entry: Entry,
    lit: bool,
    hovered: bool,
    live: bool,
    is_open: bool,
) -> None:
    outline = INK if lit or hovered else blend(PARCHMENT, INK, 0.55) if live else PARCHMENT
    canvas.panel(area, BUTTER if lit else WHITE if live else PARCHMENT, 12, outline, line=5 if lit else 2)
    size = min(area.h - 8, area.w / 8.2)
    label, rest = area.inset(6, 4).cut_left(size * 0.8, 2)
    if is_open:
        canvas.fill(label.middle(label.w, min(label.h, 38)), TEAL, 10)
    canvas.text(str(number), label, LABEL.at_size(24).in_colour(WHITE if is_open else INK))
    asker, rest = rest.cut_left(size, 8)
    portrait(canvas, cast.players[entry.by].likeness, asker)
    cards, answers = rest.cut_left(3 * size + 8, 8)
    canvas.panel(cards.middle(cards.w + 8, size + 6), blend(BRASS, WHITE, 0.45), 10, blend(BRASS, INK, 0.3), line=2)
    for card, place in zip(entry.cards, cards.columns(3, 4), strict=True):
        subject_picture(canvas, cast.subject(card), place)
        if isinstance(entry, Suggestion) and card == entry.card:
            canvas.picture("icons/eye.svg", Area.around(place.fitted(1).at(0.78, 0.8), size * 0.62))
    if not isinstance(entry, Suggestion):
        canvas.text(tr("Wrong!"), answers, LABEL.at_size(24).in_colour(BERRY))
    elif entry.shown_by is None:
        canvas.text(tr("Nobody"), answers, NOTE.in_colour(SOFT_INK))
    else:
        _answers(canvas, answers, cast, (*entry.passed, entry.shown_by), size)


def _answers(canvas: Canvas, area: Area, cast: Cast, asked: tuple[int, ...], size: float) -> None:
    step = min(size + 2, (area.w - size) / max(1, len(asked) - 1))
    for index, seat in enumerate(asked):
        place, showed = Area(area.x + index * step, area.centre[1] - size / 2, size, size), seat == asked[-1]
        portrait(
            canvas,
            cast.players[seat].likeness,
            place.inset(0 if showed else size * 0.08),
            pose=Pose(opacity=1 if showed else 0.6),
        )
        badge = Area.around(place.at(0.8, 0.76) if showed else place.at(0.36, 0.72), size * 0.56)
        canvas.picture("icons/tick.svg" if showed else "icons/cross.svg", badge)
