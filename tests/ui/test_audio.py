"""Sound is decoded on another thread, and must still obey the order in which it was asked for."""

import time
from threading import Event
from types import SimpleNamespace

import pygame
import pytest

from game.storage.paths import ASSETS
from game.ui.audio import Audio
from game.ui.speakers import Speakers
from tools.tour.driver import Driver

CLIP = max((ASSETS / "voices/narrator").glob("*.opus"), key=lambda path: path.stat().st_size)


def until(condition):
    deadline = time.monotonic() + 10
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.fixture
def slow_audio(monkeypatch):
    """It finishes decoding only once `audio.go` is set."""
    load = Audio._load

    def slowly(self, file):
        self.loaded.append(file)
        self.decoding.set()
        self.go.wait(10)
        return load(self, file)

    monkeypatch.setattr(Audio, "_load", slowly)
    audio = Audio(ASSETS)
    audio.decoding, audio.go, audio.loaded = Event(), Event(), []
    audio.switch_on()
    until(lambda: audio._ready)
    yield audio
    audio.hush()


def finish(audio):
    done = Event()
    audio._jobs.put(done.set)
    audio.go.set()
    assert done.wait(10)


def test_a_line_counts_as_being_spoken_from_the_moment_that_it_is_asked_for(slow_audio):
    slow_audio.speak(str(CLIP))
    assert slow_audio.is_speaking
    assert not pygame.Channel(0).get_busy()
    finish(slow_audio)
    assert pygame.Channel(0).get_busy()


@pytest.mark.privacy
def test_a_line_hushed_while_it_is_being_decoded_is_never_heard(slow_audio):
    slow_audio.speak(str(CLIP))
    assert slow_audio.decoding.wait(10)
    slow_audio.hush()
    finish(slow_audio)
    assert not slow_audio.is_speaking


def test_a_missing_clip_does_not_leave_it_speaking_for_ever(slow_audio):
    slow_audio.speak("voices/none.opus")
    finish(slow_audio)
    assert not slow_audio.is_speaking


@pytest.mark.parametrize(("recurring", "decodings"), [(True, 1), (False, 3)])
def test_only_a_recurring_line_is_kept_decoded(slow_audio, recurring, decodings):
    for _ in range(3):
        slow_audio.speak(str(CLIP), recurring=recurring)
        finish(slow_audio)
        assert pygame.Channel(0).get_busy()
        slow_audio.hush()
    assert len(slow_audio.loaded) == decodings


@pytest.mark.parametrize("while_decoding", [False, True])
def test_a_held_line_stays_where_it_is_until_it_is_let_go(slow_audio, while_decoding):
    slow_audio.speak("sounds/wrong.ogg")
    slow_audio.hold_voice(while_decoding)
    finish(slow_audio)
    slow_audio.hold_voice(True)
    time.sleep(pygame.Sound(ASSETS / "sounds/wrong.ogg").get_length() + 0.3)
    assert slow_audio.is_speaking
    slow_audio.hold_voice(False)
    until(lambda: not slow_audio.is_speaking)


def test_the_mixer_runs_at_the_rate_of_the_speech(sockets):
    sockets.plug(1)
    assert pygame.mixer.get_init()[0] == 48_000


class Sockets:
    """A Windows with no sound device, under the real program."""

    def __init__(self):
        self.devices, self.busy, self.tries = 0, False, 0
        self.audio = Audio(ASSETS)

    def plug(self, change, which=0, iscapture=False):
        self.devices += change
        kind = pygame.AUDIODEVICEREMOVED if change < 0 else pygame.AUDIODEVICEADDED
        self.driver.post(kind, which=which, iscapture=iscapture)
        self.driver.frame()
        self.audio._jobs.put((done := Event()).set)
        assert done.wait(10)


@pytest.fixture
def sockets(monkeypatch):
    sockets, init = Sockets(), pygame.mixer.init

    def open_mixer(*arguments, **options):
        sockets.tries += 1
        if sockets.busy:
            raise pygame.error("busy")
        init(*arguments, **options)

    pygame.mixer.quit()
    monkeypatch.setattr("game.ui.audio.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(Speakers, "watch", lambda _: sockets.devices)
    monkeypatch.setattr(pygame.mixer, "init", open_mixer)
    sockets.driver = Driver(painted=False, audio=sockets.audio)
    sockets.plug(0)
    return sockets


def test_the_mixer_is_left_alone_until_a_device_is_plugged_in_and_then_the_theme_plays(sockets):
    assert sockets.tries == 0
    sockets.plug(1)
    assert pygame.mixer.music.get_busy()


def test_the_sound_comes_back_after_its_device_is_pulled_out_and_put_back(sockets):
    sockets.plug(1)
    sockets.audio.speak(str(CLIP))
    sockets.plug(-1, which=2)
    assert not (sockets.audio.is_speaking or pygame.mixer.get_init())
    sockets.plug(1)
    assert pygame.mixer.music.get_busy()
    sockets.audio.speak(str(CLIP))
    until(pygame.Channel(0).get_busy)
    sockets.audio.hush()


def test_other_devices_come_and_go_without_a_break_in_the_sound(sockets):
    sockets.plug(1)
    sockets.plug(1)
    sockets.plug(-1)
    sockets.plug(-1, which=3, iscapture=True)
    assert sockets.tries == 1
    assert pygame.mixer.music.get_busy()


def test_a_device_that_will_not_open_is_not_tried_each_time_that_it_is_announced(sockets):
    sockets.busy = True
    for change in 1, 0, 0:
        sockets.plug(change)
    assert sockets.tries == 1
    sockets.busy = False
    sockets.plug(1)
    assert pygame.mixer.music.get_busy()


def test_devices_are_counted_in_the_sdl_that_pygame_uses_and_the_mixer_opens_afterwards():
    pygame.display.init()
    pygame.mixer.quit()
    pygame.event.clear()
    speakers = Speakers()
    assert speakers.watch() == speakers.watch() == 1
    assert pygame.event.get(pygame.AUDIODEVICEADDED)
    speakers.stop_watching()
    pygame.mixer.init()
    assert pygame.mixer.get_init()
