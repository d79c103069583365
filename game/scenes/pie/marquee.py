"""The tent of the Grand Pie Show, where the game opens and ends."""

from collections.abc import Sequence

from game.storage.voices import NARRATOR, clip_for
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.widgets.portrait import Likeness, Mood
from game.widgets.stagecraft import stand

BODDY, BODDY_SPLATTED = Likeness("scenery/boddy.svg"), Likeness("pie/boddy-splatted.svg")
GROUND = 0.82
"""How far down the tent everyone stands."""


class InTheMarquee(Scene):
    settle = 0.3
    phones_may_advance = True

    def __init__(self, audio: Audio, players: Sequence[Likeness]) -> None:
        self.audio, self.players = audio, players

    def close(self) -> None:
        self.audio.hush()
        super().close()

    def on_escape(self) -> None:
        self.close()

    def say(self, line: str, speaker: str = NARRATOR) -> None:
        self.audio.hush()
        if clip := clip_for(speaker, line):
            self.audio.speak(clip.file)

    def draw_tent(self, canvas: Canvas) -> Area:
        """Returns the stage: as much of the picture as every window shows."""
        canvas.cover("pie/marquee.svg", canvas.bounds)
        return canvas.bounds.middle(1920, 1080)

    def draw_players(self, canvas: Canvas, stage: Area, mood: Mood, clear: float = 0.28) -> list[Area]:
        """Half on each side, leaving that share of the middle clear."""
        left, wide = (len(self.players) + 1) // 2, 0.48 - clear / 2
        wings = Area(0.02, 0, wide, 1), Area(0.98 - wide, 0, wide, 1)
        columns = *wings[0].columns(left, 0, 0.14), *wings[1].columns(len(self.players) - left, 0, 0.14)
        return [
            stand(canvas, who, stage, column.centre[0], GROUND, min(0.36, column.w * 3.4), mood)
            for who, column in zip(self.players, columns, strict=True)
        ]
