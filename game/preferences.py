"""Puts the player's settings into effect."""

import logging

from game.storage.catalogues import load_catalogue
from game.storage.settings import Settings
from game.ui.audio import Audio, Volumes
from game.ui.display import Display
from game.ui.stage import INSTANT
from game.words import ENGLISH, language_in_use, use_catalogue

_SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "instant": INSTANT}


def apply_settings(settings: Settings, display: Display, audio: Audio) -> None:
    display.stage.speed = _SPEEDS[settings.speed]
    display.stage.reduced_motion = settings.reduced_motion
    display.text_scale = settings.text_scale
    audio.set_volumes(Volumes(settings.effects, settings.music, settings.voice))
    if settings.language != language_in_use():
        _use_language(settings.language)


def _use_language(language: str) -> None:
    """Whatever is faulty or missing stays in English. The settings screen lists the faults."""
    if language == ENGLISH:
        use_catalogue(language, {})
        return
    catalogue = load_catalogue(language)
    use_catalogue(language, catalogue.translations, catalogue.plurals)
    for fault in catalogue.faults:
        logging.getLogger(__name__).warning("%s", fault)
