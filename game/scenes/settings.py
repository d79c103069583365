"""The settings screen."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import NamedTuple

from game.scenes.fault_list import FaultList
from game.scenes.host import Host
from game.storage.catalogues import Catalogue, catalogue_files, load_catalogue
from game.storage.paths import ASSETS, user_folder
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, icon_file, segments
from game.ui.scene import Scene
from game.ui.theme import LEAD, PAPER
from game.widgets.backdrop import dialog, veil
from game.words import ENGLISH, tr

_ROW, _GAP = 104, 20


class _Row(NamedTuple):
    key: str
    icon: str
    label: str
    values: Sequence[tuple[object, str]]


class SettingsScene(Scene):
    opaque = False

    def __init__(self, host: Host) -> None:
        self.host = host

    @cached_property
    def _catalogue(self) -> Catalogue:
        return load_catalogue(self.host.settings.language)

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        volumes = [(0, tr("Off")), (0.25, "1"), (0.5, "2"), (0.75, "3"), (1, "4")]
        speeds = [("slow", tr("Slow")), ("normal", tr("Normal")), ("fast", tr("Fast")), ("instant", tr("Instant"))]
        rows = [
            _Row("voice", "human", tr("Voice"), volumes),
            _Row("effects", "sound", tr("Effects"), volumes),
            _Row("music", "music", tr("Music"), volumes),
            _Row("speed", "speed", tr("Animation"), speeds),
            _Row("reduced_motion", "footprints", tr("Motion"), [(False, tr("Full")), (True, tr("Reduced"))]),
            _Row("text_scale", "zoom-in", tr("Text size"), [(1, "100%"), (1.25, "125%"), (1.5, "150%")]),
            _Row("full_screen", "fullscreen", tr("Screen"), [(False, tr("Window")), (True, tr("Full screen"))]),
            _Row("hold_to_peek", "eye", tr("To peek"), [(False, tr("Click")), (True, tr("Hold"))]),
        ]
        body = dialog(canvas, veil(canvas).middle(1820, 262 + (_ROW + _GAP) * 5), tr("Settings")).inset(12, 6)
        footer, body = body.cut_bottom(88, 30)
        *places, tips, language = (row for column in body.columns(2, 56) for row in column.rows(5, _GAP))
        for row, area in zip(rows, places, strict=True):
            control = _labelled(canvas, area, row.icon, row.label)
            chosen = getattr(self.host.settings, row.key)
            segments(canvas, row.key, control, row.values, chosen, partial(self._set, row.key))
        self._draw_tips(canvas, _labelled(canvas, tips, "question", tr("First-game tips")))
        self._draw_language(canvas, _labelled(canvas, language, "disguise/props/globe.svg", tr("Language")))
        button(canvas, "done", footer.middle(320, footer.h), tr("Done"), self.close, icon="tick", default=True)

    def _draw_tips(self, canvas: Canvas, area: Area) -> None:
        settings, (switch, again) = self.host.settings, area.columns(2, 8)
        values = [(False, tr("Off")), (True, tr("On"))]
        segments(canvas, "coaching", switch, values, settings.coaching, partial(self._set, "coaching"))
        restart = self._restart_tips if settings.tips_seen else None
        tip = "" if restart else tr("Every tip is still to come")
        button(canvas, "tips-again", again, tr("Start again"), restart, colour=PAPER, icon="again", tip=tip)

    def _draw_language(self, canvas: Canvas, area: Area) -> None:
        if self._catalogue.faults:
            warning, area = area.cut_right(96, 8)
            tip = tr("This translation has faults")
            button(canvas, "language-faults", warning, "", self._show_faults, colour=PAPER, icon="warning", tip=tip)
        button(canvas, "language", area, self._catalogue.name, self._next_language, colour=PAPER, icon="next")

    def _set(self, key: str, value: object) -> None:
        setattr(self.host.settings, key, value)
        self.host.settings_changed()

    def _restart_tips(self) -> None:
        self.host.settings.coaching = True
        self._set("tips_seen", [])

    def _next_language(self) -> None:
        languages, now = sorted({ENGLISH, *catalogue_files()}), self.host.settings.language
        if languages == [now]:
            advice = tr(
                "To add one, copy {file}, translate it, and save it in {folder}.",
                file=ASSETS / "text/en.yaml",
                folder=user_folder() / "text",
            )
            self.host.stage.push(FaultList(tr("There is no other language yet"), [advice]))
            return
        following = languages[(languages.index(now) + 1) % len(languages)] if now in languages else ENGLISH
        self._catalogue = load_catalogue(following)
        self._set("language", following)
        if self._catalogue.faults:
            self._show_faults()

    def _show_faults(self) -> None:
        title = tr("Some of this translation stays in English")
        self.host.stage.push(FaultList(title, [str(fault) for fault in self._catalogue.faults]))


def _labelled(canvas: Canvas, area: Area, icon: str, label: str) -> Area:
    """Returns the room left for the control."""
    picture, rest = area.cut_left(64, 14)
    name, control = rest.cut_left(220, 10)
    canvas.picture(icon_file(icon), picture)
    canvas.text(label, name, LEAD.at_size(32), LEFT)
    return control
