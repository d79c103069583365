"""Effects, speech and music. With no sound device, all of it is quietly skipped."""

import logging
from dataclasses import dataclass
from pathlib import Path
from threading import Lock, Thread

import pygame

_THEME_LEVEL = 0.6
_VOICE_CHANNEL = 0


@dataclass
class Volumes:
    effects: float = 1
    music: float = 1
    voice: float = 1


class Audio:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._volumes = Volumes()
        self._effects: dict[str, pygame.Sound] = {}
        self._theme = ""
        self._ready = False
        self._music_lock = Lock()

    def switch_on(self) -> None:
        """Opens the device in the background, since looking for one that is not there can take seconds."""
        Thread(target=self._open_device, daemon=True).start()

    @property
    def is_speaking(self) -> bool:
        return self._ready and pygame.Channel(_VOICE_CHANNEL).get_busy()

    def set_volumes(self, volumes: Volumes) -> None:
        self._volumes = volumes
        if self._ready:
            pygame.mixer.music.set_volume(volumes.music * _THEME_LEVEL)
            pygame.Channel(_VOICE_CHANNEL).set_volume(volumes.voice)

    def play(self, effect: str) -> None:
        if not (self._ready and self._volumes.effects):
            return
        if effect not in self._effects and (sound := self._load(f"sounds/{effect}.ogg")):
            self._effects[effect] = sound
        if effect in self._effects:
            self._effects[effect].set_volume(self._volumes.effects)
            self._effects[effect].play()

    def speak(self, clip: str) -> None:
        """Plays a file under assets/, in place of whatever was being said."""
        if self._ready and (sound := self._load(clip)):
            channel = pygame.Channel(_VOICE_CHANNEL)
            channel.play(sound)
            channel.set_volume(self._volumes.voice)

    def hush(self) -> None:
        if self._ready:
            pygame.Channel(_VOICE_CHANNEL).stop()

    def play_theme(self, theme: str) -> None:
        """An empty name stops the music."""
        if theme != self._theme:
            self._theme = theme
            self._start_theme()

    def _open_device(self) -> None:
        try:
            pygame.mixer.init(44100, buffer=1024)
        except pygame.error as error:
            logging.getLogger(__name__).info("no sound: %s", error)
            return
        pygame.mixer.set_reserved(1)
        self._ready = True
        self.set_volumes(self._volumes)
        self._start_theme()

    def _start_theme(self) -> None:
        if not self._ready:
            return
        with self._music_lock:
            pygame.mixer.music.stop()
            if self._theme:
                try:
                    pygame.mixer.music.load(self._root / f"music/{self._theme}.ogg")
                    pygame.mixer.music.play(loops=-1, fade_ms=600)
                except (OSError, pygame.error) as error:
                    logging.getLogger(__name__).warning("cannot play the theme %s: %s", self._theme, error)

    def _load(self, file: str) -> pygame.Sound | None:
        try:
            return pygame.Sound(self._root / file)
        except (OSError, pygame.error) as error:
            logging.getLogger(__name__).warning("cannot play %s: %s", file, error)
            return None
