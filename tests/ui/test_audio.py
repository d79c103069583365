"""Sound is decoded on another thread, and must still obey the order in which it was asked for."""

import time
from threading import Event

import pygame
import pytest

from game.storage.paths import ASSETS
from game.ui.audio import Audio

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
