"""The ticks and crosses, and murders as lines of four pictures."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.core.detection import Finding
from game.rules.disguise.murders import PARTS, Murder, Part
from game.rules.disguise.schema import DisguiseRules
from game.rules.disguise.tape.cast import Cast
from game.scenes.disguise.factsheet.marks import Marks
from game.scenes.disguise.parts.pictures import PART_MOODS, PART_NAMES, PART_PICTURES, captioned, short_name, subject
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import choice
from game.ui.pose import Pose
from game.ui.theme import BODY, BUTTER, HEADING, LABEL, NOTE, PARCHMENT, TEAL
from game.widgets.card import Subject, subject_picture
from game.widgets.notebook import pencil_badge
from game.words import tr

_CAPTION = BODY.at_size(26)
_NARROWEST_TILE = 80
_LONGEST_NAME, _ROOM_FOR_LARGE_NAMES = (150, 170), 165

Slot = tuple[int, Part]
"""A line of the accusation, and a part of its murder."""


def why(canvas: Canvas, id: str, known: Finding) -> str:
    """The tip for an automatic mark. The reasoner is asked only about the one that is pointed at."""
    return known.why if canvas.is_hovered(id) else tr("Known")


def part_heading(canvas: Canvas, area: Area, part: Part, words: str = "") -> None:
    icon, label = area.cut_left(area.h, 6)
    canvas.picture(PART_PICTURES[part], icon)
    canvas.text(words or tr(PART_NAMES[part]), label, HEADING.at_size(32).in_colour(TEAL), LEFT)


def part_headings(canvas: Canvas, area: Area) -> None:
    for part, cell in zip(PARTS, area.columns(len(PARTS), 6), strict=True):
        part_heading(canvas, cell.inset(8, 0), part)


def briefly(thing: Subject) -> Subject:
    """The heading already says that these are rooms."""
    return thing._replace(name=thing.name.removesuffix(" Room"))


def _tiles(canvas: Canvas, row: Area, things: Sequence[Subject]) -> Iterator[Area]:
    """A long name gets a wider tile, so that none has to shrink."""
    widths = [max(_NARROWEST_TILE, canvas.measure(short_name(each), _CAPTION, row.w)[0] + 12) for each in things]
    stretch = (row.w - 2 * (len(things) - 1)) / sum(widths)
    for width in widths:
        tile, row = row.cut_left(width * stretch, 2)
        yield tile


def mark_grid(
    canvas: Canvas, area: Area, rules: DisguiseRules, marks: Marks, headings: dict[Part, str], *, live: bool = True
) -> None:
    murderers, victims, rest = area.rows(3, 4)
    for part, band in zip(PARTS, (murderers, victims, *rest.columns(2, 4)), strict=True):
        heading, row = band.cut_top(36, 2)
        part_heading(canvas, heading, part, headings.get(part, ""))
        things = [briefly(subject(rules.cast, id)) for id in rules.things.for_part(part)]
        for thing, cell in zip(things, _tiles(canvas, row, things), strict=True):
            id = thing.id
            mark = marks.icon_on(part, id) if live else marks.on(part, id)
            if live:
                cycle = None if marks.is_given(part, id) else partial(marks.cycle, part, id)
                tip = "" if cycle else tr("The Inspector has settled this one")
                if known := marks.known(part, id):
                    cycle, tip = None, why(canvas, f"mark:{part}:{id}", known)
                cell = choice(canvas, f"mark:{part}:{id}", cell, False, cycle, tip, sound="pencil").inset(-9)
                canvas.fill(cell.inset(2), BUTTER, 15, float(mark.endswith("tick")))
            elif mark:
                canvas.panel(cell, BUTTER, 14, line=3)
            captioned(canvas, thing, cell.inset(2, 4), mark, size=_CAPTION.size, bold=False)
            if mark.startswith("pencil"):
                pencil_badge(canvas, cell)


def draft_lines(
    canvas: Canvas,
    area: Area,
    cast: Cast,
    marks: Marks,
    murders: int,
    on_slot: Callable[[Slot], object],
    chosen: Slot | None = None,
) -> None:
    for line, row in enumerate(area.rows(murders, 6, 130)):
        for part, cell in zip(PARTS, row.columns(len(PARTS), 6), strict=True):
            fill = None if marks.is_given_line(line) else partial(on_slot, (line, part))
            tip = "" if fill else tr("The Inspector has solved this murder")
            if known := marks.known_in_draft(line, part):
                fill, tip = None, why(canvas, f"slot:{line}:{part}", known)
            inside = choice(canvas, f"slot:{line}:{part}", cell, chosen == (line, part), fill, tip)
            _draw_part(canvas, inside.inset(0, -4), cast, part, marks.drafted(line, part))
            if fill and marks.drafted(line, part):
                pencil_badge(canvas, cell)


def murder_lines(canvas: Canvas, area: Area, cast: Cast, murders: Sequence[Murder]) -> None:
    heading, area = area.cut_top(44, 6)
    part_headings(canvas, heading)
    for murder, row in zip(murders, area.rows(len(murders), 8, 150), strict=True):
        canvas.fill(row, PARCHMENT, 16)
        for part, cell in zip(PARTS, row.columns(len(PARTS), 6), strict=True):
            _draw_part(canvas, cell.inset(6), cast, part, murder.part(part))


def _draw_part(canvas: Canvas, area: Area, cast: Cast, part: Part, id: str) -> None:
    spare = max(canvas.grown(48, 34), area.w - canvas.grown(*_LONGEST_NAME))
    picture, name = area.cut_left(min(area.h, area.w * 0.36, spare), 8)
    if id:
        thing = subject(cast, id, PART_MOODS[part])
        subject_picture(canvas, thing, picture)
        canvas.text(short_name(thing), name, LABEL.at_size(32 if name.w > _ROOM_FOR_LARGE_NAMES else 28), LEFT)
    else:
        canvas.picture(PART_PICTURES[part], picture.inset(picture.w * 0.12), Pose(opacity=0.4))
        canvas.text(tr(PART_NAMES[part]), name, NOTE.at_size(28), LEFT)
