"""The tape player's controls, worked with the mouse through a real display."""

import pygame
import pytest

from game.rules.disguise.tape.beats import Business, Line, line_in
from game.rules.disguise.tape.captions import caption
from game.scenes.disguise.tape.player import REWIND_SECONDS, TapePlayer
from game.storage.paths import ASSETS
from game.storage.voices import Clip
from game.ui.audio import Audio
from game.ui.display import Display
from game.ui.scene import Scene
from game.ui.stage import Stage
from tests.support.tape import CAST, SCRIPT, staged

SCENE = staged("blue", 0, lesson=True).scenes[0]


class Loudspeaker(Audio):
    def __init__(self):
        super().__init__(ASSETS)
        self.spoken, self.speaking = [], False

    def speak(self, clip):
        self.spoken.append(clip)
        self.speaking = True

    def hush(self):
        self.speaking = False


class Blank(Scene):
    def draw(self, canvas):
        canvas.fill(canvas.bounds, "#000000")


class Sofa:
    def __init__(self, size=(640, 360), text_scale=1, may_rewind=False, described=False):
        pygame.display.set_mode((1, 1))
        self.audio, self.stage, self.window = Loudspeaker(), Stage(), pygame.Surface(size)
        self.calls = []
        self.player = TapePlayer(
            self.audio,
            CAST,
            SCRIPT,
            SCENE,
            chapter="blue",
            may_rewind=may_rewind,
            described=described,
            on_described=self.calls.append,
            on_menu=lambda: self.calls.append("menu"),
        )
        self.stage.push(Blank())
        self.stage.push(self.player)
        self.display = Display(self.stage, self.audio, ASSETS)
        self.display.text_scale = text_scale
        self.wait(0)

    def wait(self, seconds, *events):
        return self.display.frame(self.window, events, seconds)

    def watch_until(self, time):
        self.wait(time - self.player.time)

    def click(self, id):
        self.wait(0.6)
        canvas = self.display.canvas
        at = [each * canvas.scale for each in next(each for each in canvas.targets if each.id == id).area.centre]
        self.wait(0, *(pygame.Event(kind, pos=at, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)))

    @property
    def words(self):
        return [each.text for each in self.display.canvas.writings]

    def cues(self, kind):
        return [cue for cue in self.player.reel.cues if isinstance(cue.beat, kind)]


@pytest.fixture(autouse=True)
def recordings(monkeypatch):
    monkeypatch.setattr("game.scenes.disguise.tape.speech.clip_for", lambda who, text: Clip(text, 3, "12" * 18))


def test_it_speaks_every_line_once_at_real_speed_and_then_closes():
    sofa = Sofa()
    sofa.stage.speed = 4
    ticks = 0
    while sofa.stage.top is sofa.player:
        sofa.stage.advance(0.1)
        ticks += 1
    assert ticks / 10 == pytest.approx(sofa.player.reel.seconds, abs=0.2)
    assert sofa.audio.spoken == [line.text for line in map(line_in, SCENE.beats) if line]


def test_pausing_stills_picture_and_voice_and_playing_says_the_line_again():
    sofa = Sofa()
    line = sofa.cues(Line)[0]
    sofa.watch_until(line.start + 0.1)
    sofa.wait(0.05)
    sofa.click("pause")
    stopped_at = sofa.player.time
    assert not sofa.wait(30)
    assert (sofa.player.time, sofa.audio.speaking) == (stopped_at, False)
    sofa.click("pause")
    for _ in range(2):
        sofa.wait(0.05)
    assert sofa.audio.spoken == [line.beat.text] * 2


@pytest.mark.parametrize("by", ["focus", "cover", "escape", "menu"])
def test_an_interruption_pauses_it(by):
    sofa = Sofa()
    sofa.watch_until(sofa.cues(Line)[0].start + 0.1)
    if by == "cover":
        sofa.stage.push(cover := Blank())
        cover.close()
    elif by == "menu":
        sofa.click("menu")
    else:
        escape = pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)
        sofa.wait(0, pygame.Event(pygame.WINDOWFOCUSLOST) if by == "focus" else escape)
    stopped_at = sofa.player.time
    sofa.wait(1)
    sofa.wait(1)
    assert (sofa.player.time, sofa.audio.speaking) == (stopped_at, False)
    assert sofa.calls == ["menu"] * (by in ("escape", "menu"))


def test_skipping_asks_first():
    sofa = Sofa()
    sofa.click("skip")
    asked_at = sofa.player.time
    sofa.wait(600)
    assert {each.id for each in sofa.display.canvas.targets} == {"skip-yes", "skip-no"}
    sofa.click("skip-no")
    sofa.wait(1)
    assert sofa.player.time == pytest.approx(asked_at + 1)
    sofa.click("skip")
    sofa.click("skip-yes")
    assert sofa.stage.top is not sofa.player


@pytest.mark.parametrize("allowed", [True, False])
def test_rewinding_needs_leave(allowed):
    sofa = Sofa(may_rewind=allowed)
    sofa.watch_until(40)
    sofa.click("pause")
    before = sofa.player.time
    sofa.click("rewind")
    assert sofa.player.time == before - REWIND_SECONDS * allowed


def test_rewinding_stops_at_the_start():
    sofa = Sofa(may_rewind=True)
    sofa.click("rewind")
    assert sofa.player.time == 0


def test_the_described_track_is_optional():
    sofa = Sofa()
    cue = sofa.cues(Business)[0]
    sofa.watch_until(cue.shown.start)
    assert caption(CAST, SCRIPT, cue.beat) not in sofa.words
    sofa.click("described")
    assert caption(CAST, SCRIPT, cue.beat) in sofa.words
    assert sofa.calls == [True]


@pytest.mark.parametrize(("size", "text_scale"), [((1024, 640), 1.5), ((1024, 768), 1)])
def test_every_caption_is_whole_and_names_its_speaker_and_accent(size, text_scale):
    sofa = Sofa(size, text_scale, described=True)
    for cue in sofa.player.reel.cues:
        sofa.watch_until(cue.shown.start + 0.5)
        assert caption(CAST, SCRIPT, cue.beat) in sofa.words
        assert not [each.text for each in sofa.display.canvas.writings if each.cut_off]
        if isinstance(cue.beat, Line):
            accent = cue.beat.who in ("mustard", "brunette", "rose", "scarlet")
            assert CAST.person[cue.beat.who].name + ", with an accent" * accent in sofa.words


def test_the_screen_is_kept_awake_only_while_the_tape_plays():
    sofa = Sofa()
    assert sofa.stage.top.keeps_screen_awake
    sofa.click("pause")
    assert not sofa.stage.top.keeps_screen_awake
    sofa.click("pause")
    sofa.wait(0, pygame.Event(pygame.WINDOWMINIMIZED))
    assert not sofa.stage.top.keeps_screen_awake
