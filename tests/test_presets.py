"""How set-up shows the presets."""

import pytest

from game.games import GAMES
from game.storage.settings import Setup
from tools.tour.driver import Driver


def set_up(game, last=None):
    driver = Driver(painted=False)
    if last:
        driver.app.settings.setups[game] = Setup((), last)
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


def test_a_preset_that_is_not_offered_is_still_there_for_those_who_played_it():
    assert "preset:together" not in set_up("cake").clickable()
    driver = set_up("cake", last="together")
    driver.click("preset:classic", "preset:together", "start")
    assert driver.match.edition.options.together
