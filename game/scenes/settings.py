"""The settings screen."""

from collections.abc import Sequence
from functools import partial

from game.scenes.host import Host
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, icon_file, segments
from game.ui.scene import Scene
from game.ui.theme import LEAD
from game.widgets.backdrop import dialog, veil
from game.words import tr


class SettingsScene(Scene):
    opaque = False

    def __init__(self, host: Host) -> None:
        self.host = host

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        volumes = [(0, tr("Off")), (0.25, "1"), (0.5, "2"), (0.75, "3"), (1, "4")]
        speeds = [("slow", tr("Slow")), ("normal", tr("Normal")), ("fast", tr("Fast")), ("instant", tr("Instant"))]
        rows: list[tuple[str, str, str, Sequence[tuple[object, str]]]] = [
            ("voice", "human", tr("Voice"), volumes),
            ("effects", "sound", tr("Effects"), volumes),
            ("music", "music", tr("Music"), volumes),
            ("speed", "speed", tr("Animation"), speeds),
            ("text_scale", "zoom-in", tr("Text size"), [(1, "100%"), (1.25, "125%"), (1.5, "150%")]),
            ("full_screen", "fullscreen", tr("Screen"), [(False, tr("Window")), (True, tr("Full screen"))]),
        ]
        body = dialog(canvas, veil(canvas).middle(1160, 250 + 92 * len(rows)), tr("Settings"))
        footer, body = body.cut_bottom(84, 22)
        for row, area in zip(rows, body.rows(len(rows), 14), strict=True):
            self._draw_row(canvas, area, *row)
        button(canvas, "done", footer.middle(320, 84), tr("Done"), self.close, icon="tick", default=True)

    def _draw_row(
        self, canvas: Canvas, area: Area, key: str, icon: str, label: str, values: Sequence[tuple[object, str]]
    ) -> None:
        picture, rest = area.cut_left(64, 16)
        name, control = rest.cut_left(300, 12)
        canvas.picture(icon_file(icon), picture)
        canvas.text(label, name, LEAD.at_size(32), LEFT)
        segments(canvas, key, control, values, getattr(self.host.settings, key), partial(self._set, key))

    def _set(self, key: str, value: object) -> None:
        setattr(self.host.settings, key, value)
        self.host.settings_changed()
