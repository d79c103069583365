"""The Missing Cake, for a child who cannot read."""

import re

import pygame
import pytest

from game.games import GAMES, kit_for
from game.scenes.cake import guide, speech
from game.scenes.cake.board import CakeBoardScene
from game.scenes.cake.tips import tips
from game.scenes.front.narrator import SETUP_WELCOME
from game.scenes.guide import art
from game.scenes.table.finale import FinaleScene
from game.storage.editions import load_edition
from game.storage.paths import ASSETS
from game.storage.voices import NARRATOR, clip_for
from game.widgets.portrait import ANIMALS
from tests.support.screens import new_match
from tools.tour import cake
from tools.tour.driver import Driver
from tools.tour.playing import screen_name

pytestmark = pytest.mark.access


def spoken(driver):
    """What the narrator has said since last asked."""
    heard, driver.audio.heard = driver.audio.heard, []
    return [sound for sound in heard if sound.startswith("voices/")]


def said_on_pointing_at(driver, id):
    driver.rest_pointer()
    spoken(driver)
    driver.point_at(id)
    driver.frame(1)
    return spoken(driver)


def test_every_prompt_and_tip_has_a_clip_and_a_picture():
    edition = load_edition(kit_for("cake"), "classic")
    steps = {face for face in edition.rules.die if isinstance(face, int)}
    cues = [each for each in vars(speech).values() if isinstance(each, speech.SpokenPrompt)]
    prompts = [
        (cue.spoken(animal=who, steps=n), cue.picture) for cue in cues for who in ANIMALS.values() for n in steps
    ]
    prompts += [(tip.words, tip.picture) for tip in tips(edition)]
    assert len(cues) >= 7
    assert [
        words for words, picture in prompts if not (clip_for(NARRATOR, words) and (ASSETS / picture).is_file())
    ] == []
    assert [words for words in guide.every_line(edition.rules) if not clip_for(NARRATOR, words)] == []


@pytest.mark.parametrize(
    "options", [("preset:classic",), ("preset:family", "option:together")], ids=["classic", "together"]
)
def test_a_voice_leads_from_the_title_screen_to_the_finale(options):
    driver = Driver(painted=False)
    assert said_on_pointing_at(driver, "game:cake") == [clip_for(NARRATOR, GAMES["cake"].welcome).file]
    driver.click("game:cake")
    assert spoken(driver) == [clip_for(NARRATOR, SETUP_WELCOME).file]
    assert all(said_on_pointing_at(driver, id) for id in ("add", "start", "back", "portrait-0", *options))
    driver.click("add", *options, "start")

    pointed_at = set()
    while True:
        scene, screen, said = driver.scene, screen_name(driver), spoken(driver)
        assert not [words for words in driver.words if re.search("murder|victim|weapon|kill", words, re.IGNORECASE)]
        if driver.app.stage.shows_secret:
            driver.post(pygame.MOUSEMOTION, pos=driver.spot(driver.clickable()[0]))
            driver.frame()
            driver.frame(1)
            assert said + spoken(driver) == [], f"{screen} spoke behind the curtain"
        else:
            assert said, f"{screen} was silent"
            if isinstance(scene, CakeBoardScene):
                assert scene.prompt.picture
            if screen not in pointed_at:
                pointed_at.add(screen)
                onward = [target.id for target in driver.canvas.targets if target.default and target.on_click]
                assert all(said_on_pointing_at(driver, id) for id in onward), screen
        if isinstance(scene, FinaleScene):
            return
        cake.step(driver, cake.one_wrong_guess)


@pytest.mark.parametrize("together", [False, True])
def test_a_hint_pictures_the_piece_at_one_click_and_is_spoken_only_with_no_curtain(together, monkeypatch):
    driver = Driver()
    driver.open(new_match("cake", together=together))
    driver.click("notebook", *([] if together else ["open"]))
    rules, (piece,) = driver.scene.rules, driver.scene.notes.hint().conclusion.things
    drawn, draw_piece = [], art.piece
    monkeypatch.setattr(art, "piece", lambda file, *rest: drawn.append(file) or draw_piece(file, *rest))
    spoken(driver)
    driver.click("hint")
    assert rules.thing[piece].picture in drawn
    assert driver.scene.hints.lit == {piece}
    assert driver.clickable("hint") == ["hint-done"]
    assert spoken(driver) == [clip_for(NARRATOR, speech.where_to_look(rules, piece)).file] * together
