"""Puts the player's settings into effect."""

from game.storage.settings import Settings
from game.ui.audio import Audio, Volumes
from game.ui.display import Display
from game.ui.stage import INSTANT

_SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "instant": INSTANT}


def apply_settings(settings: Settings, display: Display, audio: Audio) -> None:
    display.stage.speed = _SPEEDS[settings.speed]
    display.text_scale = settings.text_scale
    audio.set_volumes(Volumes(settings.effects, settings.music, settings.voice))
