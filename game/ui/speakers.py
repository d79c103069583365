"""The system's sound devices, asked of SDL itself, which lets other threads run meanwhile. pygame does not."""

import ctypes
import sys

import pygame.base

_INIT_AUDIO = 0x10


class Speakers:
    def __init__(self) -> None:
        # The copy that pygame has loaded. Windows knows it by name, and the others find it through a module's links.
        self._sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        self._watching = False

    def watch(self) -> int:
        """How many there are, or -1 if SDL cannot tell. From now on it sends an event when one comes or goes."""
        self._watching = self._watching or self._sdl.SDL_InitSubSystem(_INIT_AUDIO) == 0
        return int(self._sdl.SDL_GetNumAudioDevices(0))

    def stop_watching(self) -> None:
        """Must come before `mixer.init`, which otherwise takes itself to be open already."""
        if self._watching:
            self._sdl.SDL_QuitSubSystem(_INIT_AUDIO)
        self._watching = False
