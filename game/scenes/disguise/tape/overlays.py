"""What is printed over the picture: the title card, the room's plate, the close-up and the VCR's display."""

from game.rules.disguise.tape.beats import Business, Scene
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.stagecraft import Stagecraft
from game.scenes.disguise.tape import marks, pictures
from game.scenes.disguise.tape.lens import Lens
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.motion import ease_out, span
from game.ui.theme import BRASS, BUTTER, HEADING, INK, LABEL, LEAD, NIGHT, PAPER, TITLE, TWO_LARGE_LINES, WHITE, blend
from game.widgets.portrait import portrait
from game.words import tr

_TRACKING_SECONDS = 0.7
_BADGE_HEIGHT = 54
_CLOSE_UP_HEIGHT, _WORDS_WIDTH = 146, 290


def scene_label(scene: Scene) -> str:
    return tr("Scene {number}", number=scene.number) if scene.number else tr("Introduction")


def title_card(
    canvas: Canvas, screen: Area, scene: Scene, colour: str, seconds: float, label: str, exhibit: str
) -> None:
    deep = blend(colour, INK, 0.3)
    canvas.fill(screen, deep)
    for edge in screen.cut_top(64)[0], screen.cut_bottom(64)[0]:
        canvas.fill(edge, NIGHT)
        for hole in edge.columns(int(edge.w // 80)):
            canvas.fill(hole.middle(42, 28), PAPER, 7)
    card = screen.middle(1500, 580)
    canvas.panel(card, PAPER, 36, line=6, shadow=14)
    view, words = card.inset(50).cut_left(380, 50)
    canvas.picture(exhibit or pictures.trimming(canvas.images, scene.setting, "window"), view)
    number, words = words.cut_top(120, 10)
    city, title = words.cut_bottom(90)
    badge = number.middle(560, 110).moved(0, -24 * (1 - ease_out(span(seconds, 0, 0.5))))
    canvas.panel(badge, deep, 55)
    canvas.text(label, badge.inset(30, 6), TITLE.in_colour(WHITE))
    canvas.text(scene.title, title, TITLE.at_size(96))
    canvas.text(scene.city, city, HEADING.at_size(56).in_colour(deep))


def room_plate(canvas: Canvas, lens: Lens, name: str) -> None:
    style = HEADING.at_size(38)
    width = canvas.measure(name, style, 600, _BADGE_HEIGHT)[0]
    plate = Area.around((lens.screen.centre[0], lens.screen.y + 40), width + 70, _BADGE_HEIGHT + 6)
    canvas.panel(plate, BRASS, 16, shadow=5)
    canvas.text(name, plate.middle(width, _BADGE_HEIGHT), style)


def close_up(canvas: Canvas, lens: Lens, cast: Cast, craft: Stagecraft, beat: Business) -> None:
    """Who, and with what or doing what, named for anyone too far off to tell a lobster from a trumpet."""
    people = [cast.person[who] for who in (beat.who, *beat.joined_by)]
    named = cast.weapon.get(beat.thing) or craft.prop.get(beat.thing) or craft.ornament.get(beat.thing)
    height = max(_CLOSE_UP_HEIGHT * lens.zoom, canvas.grown(0, TWO_LARGE_LINES + 20))
    side = height - 20
    width = (side + 8) * (len(people) + bool(named)) + _WORDS_WIDTH + 24
    panel = Area(lens.screen.centre[0] - width / 2, lens.point((0, 80))[1], width, height)
    canvas.panel(panel, PAPER, 30, shadow=6)
    rest = panel.inset(14, 10)
    for person in people:
        cell, rest = rest.cut_left(side, 8)
        portrait(canvas, pictures.likeness(canvas.images, person), cell)
    if named:
        cell, rest = rest.cut_right(side, 8)
        canvas.fill(cell, BUTTER, 22)
        canvas.picture(pictures.thing(canvas.images, named.id), cell.inset(4))
    if beat.joined_by:
        canvas.text(craft.verbs[beat.motion].do.capitalize(), rest, HEADING.at_size(40))
    else:
        name, label = rest.cut_top(rest.h / 2)
        what = named.name if named else craft.verbs[beat.motion].does
        canvas.text(people[0].name, name, LEAD.at_size(34), (0.5, 1))
        canvas.text(what.capitalize(), label, HEADING.at_size(40), (0.5, 0))


def display(canvas: Canvas, screen: Area, label: str, colour: str, seconds: int, playing: bool) -> None:
    strip = screen.inset(12, 10).cut_top(_BADGE_HEIGHT)[0]
    counter, badge = strip.cut_left(170 * canvas.text_scale)[0], strip.cut_right(210 * canvas.text_scale)[0]
    canvas.panel(counter, NIGHT, 14, line=3)
    icon, digits = counter.inset(10, 4).cut_left(44, 10)
    canvas.picture(f"tape/controls/{'play' if playing else 'pause'}.svg", icon)
    minutes, rest = divmod(seconds, 60)
    canvas.text(f"{minutes:02}:{rest:02}", digits, LEAD.at_size(32).in_colour("#9df5c4"), LEFT)
    canvas.panel(badge, blend(colour, INK, 0.3), 14, line=3)
    canvas.text(label, badge.inset(10, 3), LABEL.in_colour(WHITE))


def tracking_lines(canvas: Canvas, screen: Area, since_cut: float) -> None:
    """Faint bands that roll down once as the tape settles."""
    if 0 < since_cut < _TRACKING_SECONDS:
        y = screen.y + screen.h * since_cut / _TRACKING_SECONDS
        for below, height in (0, 10), (16, 3), (24, 2):
            canvas.fill(Area(screen.x, y + below * screen.h / marks.STAGE.h, screen.w, height), WHITE, opacity=0.22)
