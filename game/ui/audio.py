"""Effects, speech and music. With no sound device, all of it is quietly skipped."""

import atexit
import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from queue import SimpleQueue
from threading import Lock, Thread

import pygame

_THEME_LEVEL = 0.6
_VOICE_CHANNEL = 0
_SECONDS_TO_FINISH = 1
_LINES_KEPT = 16
"""Enough for the prompts of a round of four. Each is about half a megabyte."""


@dataclass
class Volumes:
    effects: float = 1
    music: float = 1
    voice: float = 1


class Audio:
    """Files are read on a thread of its own, since decoding one line of speech takes several frames."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._volumes = Volumes()
        self._effects: dict[str, pygame.Sound] = {}
        self._load_recurring = lru_cache(_LINES_KEPT)(self._load)
        self._theme = ""
        self._ready = False
        self._jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._voice_lock, self._voice_held = Lock(), False
        self._line_due: object = None
        """Stands for the line that is being decoded, unless it has been hushed since."""

    def switch_on(self) -> None:
        """Opens the device in the background, since looking for one that is not there can take seconds."""
        worker = Thread(target=self._work, daemon=True)
        worker.start()
        # Before pygame closes the mixer under it.
        atexit.register(self._switch_off, worker)

    @property
    def is_speaking(self) -> bool:
        return self._ready and (self._line_due is not None or pygame.Channel(_VOICE_CHANNEL).get_busy())

    def set_volumes(self, volumes: Volumes) -> None:
        self._volumes = volumes
        if self._ready:
            pygame.mixer.music.set_volume(volumes.music * _THEME_LEVEL)
            pygame.Channel(_VOICE_CHANNEL).set_volume(volumes.voice)

    def play(self, effect: str) -> None:
        # Even one that is loaded, since the mixer keeps its callers waiting while it decodes a line.
        if self._ready and self._volumes.effects:
            self._jobs.put(partial(self._sound, effect))

    def speak(self, clip: str, *, recurring: bool = False) -> None:
        """Plays a file under assets/, in place of whatever was being said. A `recurring` one is kept decoded."""
        if self._ready:
            with self._voice_lock:
                self._line_due = line = object()
            self._jobs.put(partial(self._say, clip, line, recurring))

    def hush(self) -> None:
        if self._ready:
            with self._voice_lock:
                self._line_due = None
                pygame.Channel(_VOICE_CHANNEL).stop()

    def hold_voice(self, held: bool) -> None:
        """Stops the line that is being spoken where it is, or lets it go on."""
        if self._ready and held != self._voice_held:
            with self._voice_lock:
                self._voice_held, channel = held, pygame.Channel(_VOICE_CHANNEL)
                channel.pause() if held else channel.unpause()

    def play_theme(self, theme: str) -> None:
        """An empty name stops the music."""
        if theme != self._theme:
            self._theme = theme
            if self._ready:
                self._jobs.put(self._start_theme)

    def _work(self) -> None:
        self._open_device()
        while self._ready:
            self._jobs.get()()

    def _switch_off(self, worker: Thread) -> None:
        if self._ready:
            self._ready = False
            self._jobs.put(lambda: None)
            worker.join(_SECONDS_TO_FINISH)

    def _sound(self, effect: str) -> None:
        if sound := self._effects.get(effect) or self._load(f"sounds/{effect}.ogg"):
            self._effects[effect] = sound
            sound.set_volume(self._volumes.effects)
            sound.play()

    def _say(self, clip: str, line: object, recurring: bool) -> None:
        load = self._load_recurring if recurring else self._load
        sound = load(clip) if line is self._line_due else None
        with self._voice_lock:
            if line is self._line_due:
                if sound:
                    channel = pygame.Channel(_VOICE_CHANNEL)
                    channel.play(sound)
                    channel.set_volume(self._volumes.voice)
                    if self._voice_held:
                        channel.pause()
                self._line_due = None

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
        self._load_recurring.cache_clear()  # Another theme is another game, which needs the memory.
        pygame.mixer.music.stop()
        if theme := self._theme:
            try:
                pygame.mixer.music.load(self._root / f"music/{theme}.ogg")
                pygame.mixer.music.play(loops=-1, fade_ms=600)
            except (OSError, pygame.error) as error:
                logging.getLogger(__name__).warning("cannot play the theme %s: %s", theme, error)

    def _load(self, file: str) -> pygame.Sound | None:
        try:
            return pygame.Sound(self._root / file)
        except (OSError, pygame.error) as error:
            logging.getLogger(__name__).warning("cannot play %s: %s", file, error)
            return None
