"""What is said aloud to a table that has its eyes shut."""

from importlib import import_module
from itertools import islice, pairwise

import pytest
from msgspec.structs import replace

from game.core.schema import Character, characters_of
from game.core.seats import Seat
from game.games import GAMES, kit_for
from game.scenes.cake.board import CakeBoardScene
from game.scenes.cake.peek import PeekScene
from game.scenes.disguise.factsheet.giving import GivingScene
from game.scenes.table.crier import OPEN_EYES, called
from game.scenes.table.curtain import ONLY, Curtain
from game.storage.editions import load_rules
from game.storage.voices import NARRATOR, clip_for
from game.widgets.portrait import Likeness, animal, with_own_face
from tests.support.screens import new_match
from tools.tour.cake import step as cake_step
from tools.tour.disguise import step as disguise_step
from tools.tour.driver import Driver, Loudspeaker
from tools.tour.playing import like_the_computer, play

SUSPECTS = characters_of(load_rules(kit_for("pie")))


def file_of(line):
    return clip_for(NARRATOR, line).file


class Slow(Loudspeaker):
    """Goes on with a line until the test ends it."""

    is_speaking = False

    def speak(self, clip, *, recurring=False):
        self.heard.append(clip)
        self.is_speaking = True

    def play(self, effect):
        pass


@pytest.mark.access
@pytest.mark.parametrize("game", GAMES)
def test_eyes_are_shut_for_every_curtain_and_open_for_everything_else(game):
    driver = Driver(painted=False)
    stage, curtains, told = driver.app.stage, [], []

    def watch():
        told.extend(sound for sound in driver.audio.heard if sound.startswith("voices/"))
        driver.audio.heard.clear()
        if isinstance(curtain := driver.scene, Curtain) and curtain not in curtains:
            curtains.append(curtain)
            assert told[-1] == file_of(ONLY.format(name=curtain.called))
            told.append("shut")
        elif "shut" in told and not (stage.animating or any(each in curtains for each in stage.scenes)):
            assert told[-told[::-1].index("shut") :][:1] == [file_of(OPEN_EYES)]

    driver.on_frame = watch
    driver.open(new_match(game, 3))
    for _ in islice(play(driver, import_module(f"tools.tour.{game}").step), 400):
        if told.count(file_of(OPEN_EYES)) == 2:
            break
    assert told.count(file_of(OPEN_EYES)) == 2
    assert all(before == "shut" for before, line in pairwise(told) if line == file_of(OPEN_EYES))


def test_eyes_stay_shut_between_curtains_in_a_row():
    driver = Driver(painted=False)
    driver.open(new_match("disguise", 3))
    turns = play(driver, disguise_step)
    while file_of(OPEN_EYES) not in driver.audio.heard:
        next(turns)
    calls = [ONLY.format(name=name) for name in ("Cat", "Dog", "Fox")]
    said = [sound for sound in driver.audio.heard if sound.startswith("voices/narrator")]
    assert said == [file_of(line) for line in (*calls, OPEN_EYES)]


def test_eyes_stay_shut_while_a_card_passes_from_one_curtain_to_the_next():
    driver = Driver(painted=False)
    driver.open(new_match("disguise", 2))
    turns = play(driver, disguise_step)
    while not isinstance(driver.scene, GivingScene):
        next(turns)
    driver.audio.heard.clear()
    while not isinstance(driver.scene, Curtain):
        next(turns)
    assert "sounds/card-slide.ogg" in driver.audio.heard
    assert file_of(OPEN_EYES) not in driver.audio.heard


@pytest.fixture
def cake():
    """At the first curtain of a game, with a narrator who takes her time."""
    audio = Slow()
    driver = Driver(painted=False, audio=audio, coaching=True)
    driver.open(new_match("cake"))
    while not isinstance(driver.scene, Curtain):
        cake_step(driver, like_the_computer)
    return driver, audio


def test_the_narrator_waits_until_eyes_are_open(cake):
    driver, audio = cake
    driver.click("open")
    assert isinstance(driver.scene, PeekScene)
    audio.heard.clear()
    audio.is_speaking = False
    driver.click("end-turn")
    driver.point_at("piece:plum")
    driver.settle()
    assert audio.heard == [file_of(OPEN_EYES)]
    audio.is_speaking = False
    driver.frame()
    assert audio.heard[1:] == [file_of("Your turn, Dog! Roll the die.")]


def test_pointing_at_a_button_does_not_cut_the_call_short(cake):
    driver, audio = cake
    driver.point_at("open")
    driver.settle()
    assert audio.heard[-1] == file_of(ONLY.format(name="Cat"))


def test_the_curtain_shows_the_words_that_are_said(cake):
    driver, _ = cake
    assert {"Only Player 1 may look", "Cat", "Everyone else, eyes shut!"} <= set(driver.words)


def test_eyes_open_after_never_mind():
    driver = Driver(painted=False)
    driver.open(new_match("cake"))
    driver.click("notebook", "back")
    assert isinstance(driver.scene, CakeBoardScene)
    assert file_of(OPEN_EYES) in driver.audio.heard


def test_a_lone_person_is_not_told_to_open_their_eyes():
    driver = Driver(painted=False)
    driver.open(new_match("cake", 1, 1))
    driver.click("notebook", "done")
    assert not {file_of(OPEN_EYES), file_of(ONLY.format(name="Cat"))} & set(driver.audio.heard)


def test_every_kind_of_seat_has_a_recorded_name(tmp_path):
    scarlet, mustard, *rest = SUSPECTS
    photographed = replace(scarlet, name="Gran", picture=str(tmp_path / "gran.png"))
    own = Character("zog", "Zog", "zog.svg", colour="#123456")
    also_yellow = replace(own, picture="zag.svg", colour=mustard.colour)
    cast = photographed, mustard, own, also_yellow, *rest

    def piece(character):
        return Seat("Ann", character.id), Likeness(character.picture, character.colour)

    seats = {
        "Owl": (Seat("Ann", "owl"), animal("owl")),
        "Team Owl": (Seat("Us", "owl", members=("Ann", "Ben")), animal("owl")),
        "Fox": (Seat("Gran", "fox"), with_own_face(animal("fox"), "Gran", cast)),
        "Colonel Mustard": piece(mustard),
        "the red player": piece(photographed),
    }
    for name, seat in (*seats.items(), ("player 3", piece(own)), ("player 3", piece(also_yellow))):
        assert called(2, *seat, cast) == name
        assert clip_for(NARRATOR, ONLY.format(name=name))


def test_every_suspect_has_a_colour_to_be_called_by():
    for each in SUSPECTS:
        gran = replace(each, name="Gran")
        assert called(0, Seat("Gran"), Likeness(gran.picture, gran.colour), [gran]).startswith("the ")
