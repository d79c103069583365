"""The settings screen: three little rooms, each with its controls beneath."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import NamedTuple

from game.scenes.dialogs.fault_list import FaultList
from game.scenes.front.host import Host
from game.storage.catalogues import Catalogue, catalogue_files, load_catalogue
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, choice, icon_file
from game.ui.pose import Pose
from game.ui.scene import Scene
from game.ui.theme import HEADING, LABEL, PAPER, PARCHMENT, TEAL, WHITE
from game.widgets.backdrop import dialog, veil
from game.widgets.nook import Furnishing, furnish, nook
from game.words import ENGLISH, tr

_LOUDEST = 4
_NOOK = 250
_HALL = [Furnishing("painting-ship", 0.45, 0.32, 0.4), Furnishing("grandfather-clock", 0.09, 0.8, 0.86)]
_STUDY = [
    Furnishing("window-red", 0.5, 0.56, 0.6),
    Furnishing("bookcase", 0.12, 0.66, 0.8),
    Furnishing("telescope", 0.72, 0.6),
    Furnishing("owl", 0.91, 0.46),
]
_PACES = {"slow": 0.26, "normal": 0.4, "fast": 0.54, "instant": 0.68}
"""How far across the hall the tortoise has got."""


class _Value(NamedTuple):
    value: object
    name: str
    icon: str
    about: str = ""


class SettingsScene(Scene):
    opaque = False

    def __init__(self, host: Host) -> None:
        self.host = host

    @cached_property
    def _catalogue(self) -> Catalogue:
        return load_catalogue(self.host.settings.language)

    @cached_property
    def _languages(self) -> list[str]:
        return sorted({ENGLISH, *catalogue_files()})

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        footer, body = dialog(canvas, veil(canvas).middle(1840, 1024), tr("Settings")).cut_bottom(84, 16)
        for draw, column in zip((self._draw_sound, self._draw_look, self._draw_play), body.columns(3, 22), strict=True):
            canvas.fill(column, PARCHMENT, 18)
            room, controls = column.cut_top(_NOOK, 4)
            draw(canvas, room, controls.inset(14, 10).rows(3, 10))
        language, middle, tips = footer.columns(3, 22)
        if self._languages != [self.host.settings.language]:
            self._draw_language(canvas, language.cut_left(420)[0])
        restart = self._restart_tips if self.host.settings.tips_seen else None
        again, why_not = tr("Start the tips again"), "" if restart else tr("Every tip is still to come")
        button(canvas, "tips-again", tips.cut_right(460)[0], again, restart, colour=PAPER, icon="again", tip=why_not)
        button(canvas, "done", middle.middle(360, middle.h), tr("Done"), self.close, icon="tick", default=True)

    def _draw_sound(self, canvas: Canvas, room: Area, rows: Sequence[Area]) -> None:
        inside = nook(canvas, room, "ballroom", [])
        for row, key, label, player in zip(
            rows,
            ("voice", "effects", "music"),
            (tr("Voice"), tr("Effects"), tr("Music")),
            (Furnishing("parrot", 0.13, 0.7), Furnishing("gong", 0.45, 0.56), Furnishing("gramophone", 0.78, 0.64)),
            strict=True,
        ):
            loudness = round(getattr(self.host.settings, key) * _LOUDEST)
            furnish(canvas, inside, player)
            for note in range(loudness):
                place = Area.around(inside.at(player.across + 0.09 + 0.04 * (note % 2), 0.52 - 0.13 * note), 34)
                canvas.picture("icons/music.svg", place, Pose(turn=-12 if note % 2 else 12))
            self._draw_volume(canvas, _labelled(canvas, row, label), key, loudness)

    def _draw_volume(self, canvas: Canvas, area: Area, key: str, loudness: int) -> None:
        for step, cell in enumerate(area.columns(_LOUDEST + 1, 8)):
            volume = step / _LOUDEST
            inside = choice(canvas, f"{key}:{volume:g}", cell, step == loudness, partial(self._set, key, volume))
            name, picture = inside.inset(0, -2).cut_bottom(32, 2)
            canvas.text(str(step) if step else tr("Off"), name, LABEL.at_size(26))
            if step:
                bar = Area.standing(picture.at(0.5, 1), 44, picture.h * (0.1 + 0.9 * volume))
                canvas.panel(bar, TEAL if step <= loudness else WHITE, 6, line=3)
            else:
                canvas.picture("icons/mute.svg", picture)

    def _draw_look(self, canvas: Canvas, room: Area, rows: Sequence[Area]) -> None:
        scale = self.host.settings.text_scale
        furnish(canvas, nook(canvas, room, "study", _STUDY), Furnishing("lectern", 0.32, 0.46 * scale))
        for size, cell in zip((1, 1.25, 1.5), _labelled(canvas, rows[0], tr("Text size")).columns(3, 8), strict=True):
            inside = choice(canvas, f"text_scale:{size}", cell, size == scale, partial(self._set, "text_scale", size))
            canvas.text(f"{size:.0%}", inside, HEADING.at_size(34 * size / canvas.text_scale))
        screens = [_Value(False, tr("Window"), "window"), _Value(True, tr("Full screen"), "fullscreen")]
        self._draw_values(canvas, rows[1], "full_screen", tr("Screen"), screens)
        motions = [
            _Value(False, tr("Full"), "hop", tr("Pieces hop and cards fly.")),
            _Value(True, tr("Reduced"), "person", tr("Things go straight to their places.")),
        ]
        self._draw_values(canvas, rows[2], "reduced_motion", tr("Motion"), motions)

    def _draw_play(self, canvas: Canvas, room: Area, rows: Sequence[Area]) -> None:
        inside = nook(canvas, room, "lounge", _HALL)
        furnish(canvas, inside, Furnishing("tortoise", _PACES[self.host.settings.speed], 0.28))
        guide = Furnishing("scenery/boddy.svg", 0.87, 0.88)
        furnish(canvas, inside, guide if self.host.settings.coaching else Furnishing("sleeping-cat", 0.87, 0.28))
        speeds = [
            _Value("slow", tr("Slow"), "house/furnishings/tortoise.svg"),
            _Value("normal", tr("Normal"), "footprints"),
            _Value("fast", tr("Fast"), "speed"),
            _Value("instant", tr("Instant"), "lightning"),
        ]
        self._draw_values(canvas, rows[0], "speed", tr("Animation"), speeds)
        peeks = [
            _Value(False, tr("Click"), "hand", tr("Click to open a secret, and again to close it.")),
            _Value(True, tr("Hold"), "hold", tr("A secret shows only while you hold the button down.")),
        ]
        self._draw_values(canvas, rows[1], "hold_to_peek", tr("To peek at a secret"), peeks)
        tips = [_Value(False, tr("Off"), "eye-shut"), _Value(True, tr("On"), "bulb")]
        self._draw_values(canvas, rows[2], "coaching", tr("First-game tips"), tips)

    def _draw_values(self, canvas: Canvas, area: Area, key: str, label: str, values: Sequence[_Value]) -> None:
        now = getattr(self.host.settings, key)
        for each, cell in zip(values, _labelled(canvas, area, label).columns(len(values), 8), strict=True):
            choose = partial(self._set, key, each.value)
            inside = choice(canvas, f"{key}:{each.value}", cell, each.value == now, choose, each.about)
            if len(values) > 2:
                name, picture = inside.inset(0, -2).cut_bottom(32, 2)
            else:
                picture, name = inside.inset(4, 0).cut_left(72, 6)
            canvas.picture(icon_file(each.icon), picture)
            canvas.text(each.name, name, LABEL.at_size(26 if len(values) > 2 else 30))

    def _draw_language(self, canvas: Canvas, area: Area) -> None:
        if self._catalogue.faults:
            warning, area = area.cut_right(96, 8)
            tip = tr("This translation has faults")
            button(canvas, "language-faults", warning, "", self._show_faults, colour=PAPER, icon="warning", tip=tip)
        name, tip = self._catalogue.name, tr("Change the language")
        button(canvas, "language", area, name, self._next_language, colour=PAPER, icon="globe", tip=tip)

    def _set(self, key: str, value: object) -> None:
        setattr(self.host.settings, key, value)
        self.host.settings_changed()

    def _restart_tips(self) -> None:
        self.host.settings.coaching = True
        self._set("tips_seen", [])

    def _next_language(self) -> None:
        languages, now = self._languages, self.host.settings.language
        following = languages[(languages.index(now) + 1) % len(languages)] if now in languages else ENGLISH
        self._catalogue = load_catalogue(following)
        self._set("language", following)
        if self._catalogue.faults:
            self._show_faults()

    def _show_faults(self) -> None:
        title = tr("Some of this translation stays in English")
        self.host.stage.push(FaultList(title, self._catalogue.faults))


def _labelled(canvas: Canvas, area: Area, label: str) -> Area:
    """Returns the room left for the control."""
    name, control = area.cut_top(46, 4)
    canvas.text(label, name.inset(6, 0), HEADING.at_size(34).in_colour(TEAL), LEFT)
    return control
