"""How set-up shows the presets."""

import pytest
from msgspec.structs import replace

from game.core.schema import common_flaws
from game.games import GAMES
from game.storage.settings import Setup
from tools.tour.driver import Driver


def set_up(game, last=None, **options):
    driver = Driver(painted=False)
    if last:
        driver.app.settings.setups[game] = Setup((), last, options)
    driver.click(f"game:{game}", *["onward", "people:1", "preset:classic"] * (game == "disguise"))
    return driver


@pytest.mark.parametrize("game", GAMES)
def test_each_preset_on_offer_says_who_it_is_for_and_what_it_is(game):
    driver = set_up(game)
    presets = driver.app.rules(game).presets
    assert all(each.suits for each in presets.values())
    for id in driver.clickable("preset:"):
        driver.click(id)
        preset = presets[id.removeprefix("preset:")]
        assert {preset.suits, preset.about} <= set(driver.words)


def test_levels_share_a_card_which_keeps_the_level_chosen():
    driver = set_up("cake")
    assert [driver.words.count(word) for word in ("Together", "Easy", "Medium", "Hard")] == [1] * 4
    driver.click("presets:together-easy")
    assert driver.scene.rules.preset == "together-easy"
    driver.click("preset:together-hard", "presets:together-easy")
    assert driver.scene.rules.preset == "together-hard"


def test_the_puppy_puts_away_the_switch_that_would_contradict_it():
    driver = set_up("cake", last="together-easy", together=False)
    assert driver.scene.rules.options.has_dog and "option:together" not in driver.clickable()
    driver.click("preset:riddles", "option:together", "option:together", "preset:together-hard", "start")
    assert driver.match.edition.options.has_dog


@pytest.mark.parametrize("preset", ["family", "riddles", "classic"])
def test_a_remembered_team_game_has_no_puppy(preset):
    driver = set_up("cake", last=preset, together=True)
    assert "option:together" in driver.clickable()
    driver.click("start")
    options = driver.match.edition.options
    assert (options.together, options.has_dog, options.seals_guesses) == (True, False, False)


def test_only_a_switch_can_be_fixed():
    rules = set_up("cake").app.rules("cake")
    rules = replace(rules, presets={"odd": replace(rules.presets["family"], fixed=("dog",))})
    assert [flaw.where for flaw in common_flaws(rules)] == [("presets", "odd", "fixed")]
