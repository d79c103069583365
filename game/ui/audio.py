"""Effects, speech and music. With no sound device, all of it is quietly skipped until one is plugged in."""

import atexit
import logging
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from queue import SimpleQueue
from threading import Lock, Thread
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from game.ui.speakers import Speakers

_RATE, _BUFFER = 48_000, 2048
"""The music gets no samples while a line is decoded. At Opus's own rate, that is over before the buffer runs out."""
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
        self._speakers: Speakers | None = None
        self._speakers_tried: int | None = None
        """How many devices there were when none would open."""
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._voice_lock, self._voice_held = Lock(), False
        self._line_due: object = None
        """Stands for the line that is being decoded, unless it has been hushed since."""

    def switch_on(self) -> None:
        """Opens the device in the background, since looking for one that is not there can take seconds."""
        worker = Thread(target=self._work, daemon=True)
        worker.start()
        # Before pygame closes the mixer under it.
        atexit.register(self._switch_off, worker)

    def on_device_event(self, event: pygame.Event) -> None:
        """Takes `AUDIODEVICEADDED` and `AUDIODEVICEREMOVED`."""
        if event.iscapture:
            return
        # While a device is open, the system moves the sound to any that is preferred. Only an open one has a number.
        if self._ready and event.type == pygame.AUDIODEVICEREMOVED and event.which:
            self.hush()
            self._ready = False
            self._jobs.put(self._close_device)
        if not self._ready:
            self._jobs.put(self._open_device)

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
        from game.ui.speakers import Speakers  # Late, as the title screen needs no ctypes.

        self._speakers = Speakers()
        self._open_device()
        while job := self._jobs.get():
            job()

    def _switch_off(self, worker: Thread) -> None:
        self._ready = False
        self._jobs.put(None)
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
        assert self._speakers
        # Each try announces every device afresh, which must not lead to another try.
        if self._ready or (count := self._speakers.watch()) == self._speakers_tried:
            return
        self._speakers_tried = count
        if count == 0 and sys.platform == "win32":
            # `mixer.init` would wait eight seconds for one, and keep every other thread waiting too.
            logging.getLogger(__name__).info("no sound: there is no device")
            return
        self._speakers.stop_watching()
        try:
            pygame.mixer.init(_RATE, buffer=_BUFFER, allowedchanges=0)
        except pygame.error as error:
            self._speakers.watch()
            logging.getLogger(__name__).info("no sound: %s", error)
            return
        pygame.mixer.set_reserved(1)
        self._ready = True
        self.set_volumes(self._volumes)
        self._start_theme()

    def _close_device(self) -> None:
        self._ready = False
        self._effects.clear()
        self._load_recurring.cache_clear()
        self._speakers_tried, self._voice_held = None, False
        pygame.mixer.quit()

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
