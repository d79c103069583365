"""A tip's speech bubble, which finds a place where it hides nothing that matters."""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import product

from game.ui.area import Area, Point
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button
from game.ui.motion import between
from game.ui.targets import Target
from game.ui.theme import BRASS, INK, LEAD, PAPER, WHITE
from game.words import tr

_GRID = 40
_ROOM_SIZED = 230
"""A target this large both ways can spare a corner."""
_DOT_GAP = 34


def draw_bubble(canvas: Canvas, words: str, picture: str, target: Target, skip: Callable[[], object]) -> None:
    grown = canvas.text_scale - 1
    size = 540 + 240 * grown, 224 + 130 * grown
    aim = target.area.middle(min(target.area.w, 420), min(target.area.h, 200))
    # Targets hold still under the pointer, as text on a button does not, so the bubble holds still too.
    obstacles = tuple((each.area, _worth(each)) for each in canvas.targets)
    words_on_show = tuple((each.area, 6.0) for each in canvas.writings if not _is_on_a_target(each.area, canvas))
    bubble = _best_place(size, aim, canvas.bounds.inset(16), ((aim.inset(-50), 5000.0), *obstacles, *words_on_show))

    canvas.keep_clear = bubble
    _draw_trail(canvas, _nearest(bubble, aim.centre), _nearest(aim.inset(-8), bubble.centre))
    _draw_frame(canvas, aim.inset(-10))
    canvas.panel(bubble, BRASS, 32, shadow=10)
    canvas.panel(bubble.inset(9), WHITE, 24, line=3)
    art, rest = bubble.inset(24, 18).cut_left(128, 16)
    footer, text = rest.cut_bottom(64, 2)
    canvas.picture(picture, art)
    canvas.text(words, text, LEAD.at_size(30), LEFT)
    button(
        canvas,
        "skip-tips",
        footer.cut_right(260 + 120 * grown)[0],
        tr("No more tips"),
        skip,
        colour=PAPER,
        icon="close",
    )


def _worth(target: Target) -> float:
    if min(target.area.w, target.area.h) > _ROOM_SIZED or target.id.startswith("room:"):
        return 0
    return 300 if target.on_click else 40 if target.id.startswith("piece:") else 8


def _is_on_a_target(area: Area, canvas: Canvas) -> bool:
    return any(_worth(target) and target.area.contains(area.centre) for target in canvas.targets)


@lru_cache(maxsize=4)
def _best_place(size: Point, aim: Area, limit: Area, obstacles: tuple[tuple[Area, float], ...]) -> Area:
    """As near to `aim` as it can be, each obstacle weighing by its worth and the share of it hidden."""
    xs, ys = (range(int(start), int(end), _GRID) for start, end in ((limit.x, limit.right), (limit.y, limit.bottom)))
    places = {Area(x, y, *size).kept_in(limit) for x, y in product(xs, ys)}
    distances = sorted((math.dist(_nearest(place, aim.centre), aim.centre), place) for place in places)
    best, least = distances[0][1], math.inf
    for cost, place in distances:
        if cost >= least:
            break
        for area, worth in obstacles:
            if worth and (hidden := place.overlap(area)).w and hidden.h:
                cost += worth * (2 + 20 * hidden.w * hidden.h / (area.w * area.h))
                if cost >= least:
                    break
        if cost < least:
            best, least = place, cost
    return best


def _nearest(area: Area, to: Point) -> Point:
    return max(area.x, min(to[0], area.right)), max(area.y, min(to[1], area.bottom))


def _draw_trail(canvas: Canvas, start: Point, end: Point) -> None:
    dots = max(2, round(math.dist(start, end) / _DOT_GAP))
    for dot in range(dots):
        along = (dot + 0.3) / dots
        canvas.panel(Area.around(between(start, end, along), 30 - 12 * along), BRASS, 20, INK, line=3)


def _draw_frame(canvas: Canvas, area: Area) -> None:
    """Four corners, so that it is not taken for the keyboard's ring."""
    arm = min(44, area.w / 3, area.h / 3)
    for grow, colour in (4, INK), (0, BRASS):
        for across, down in product((0, 1), repeat=2):
            x, y = area.at(across, down)
            for w, h in (arm, 9), (9, arm):
                bar = Area(x - across * w, y - down * h, w, h)
                canvas.fill(bar.inset(-grow), colour, 5 + grow)
