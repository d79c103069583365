"""The guides and the coach."""

from itertools import islice

import pygame
import pytest
from msgspec.structs import replace

from game.games import GAMES, kit_for
from game.scenes.guide.scene import GuideScene
from game.scenes.table.screens import screens_of
from game.storage.editions import load_rules
from game.storage.settings import load_settings
from game.storage.voices import NARRATOR, clip_for
from tests.support.screens import new_match
from tools.tour import cake, pie
from tools.tour.driver import Driver, Loudspeaker
from tools.tour.help import coached
from tools.tour.playing import play

pytestmark = pytest.mark.access


@pytest.mark.parametrize(
    ("game", "changes"),
    [
        ("cake", {"passages": "secret passage", "second_chance": "miss a turn", "together": "dinner bell"}),
        ("pie", {"forfeits": "Forfeit", "everyone_throws": "Every rival", "spent_cards_return": "go back"}),
        (
            "disguise",
            {
                "own_answers": "for yourself",
                "free_replays": "free",
                "spotlight": "spotlight",
                "tape_notes": "keeps notes",
                "unmasking": "best card",
                "withholding": "a new one",
            },
        ),
    ],
)
def test_the_guide_tells_of_an_option_only_when_it_is_in_force(game, changes):
    rules = load_rules(kit_for(game))

    def told(**options):
        guide = screens_of(game).guide(Loudspeaker(), rules, replace(rules.presets["classic"].options, **options))
        return " ".join(f"{page.title} {panel.words}" for page in guide.pages for panel in page.panels)

    assert set(changes) == set(rules.switches)
    for option, words in changes.items():
        assert words in told(**{option: True})
        assert words not in told(**{option: False})


@pytest.mark.parametrize("game", ["cake", "pie"])
def test_the_guide_opens_mid_game_and_only_the_cakes_is_read_aloud(game):
    driver = Driver(painted=False)
    driver.open(new_match(game))
    driver.click(*driver.clickable("skip"), "menu")
    driver.audio.heard.clear()
    driver.click("guide")
    assert isinstance(driver.scene, GuideScene)
    for _ in range(4):
        driver.frame(1)
    page = [clip_for(NARRATOR, panel.words) for panel in driver.scene.pages[0].panels]
    spoken = [sound for sound in driver.audio.heard if sound.startswith("voices/")]
    assert spoken[-3:] == ([clip.file for clip in page] if game == "cake" else [])
    driver.click("done", "resume", "roll")


def test_the_guide_at_set_up_follows_the_case_chosen():
    driver = Driver(painted=False)
    for case, in_disguise in ("blue-1", False), ("green-1", True):
        driver.click("game:disguise", f"case:{case}", "guide")
        assert any("disguise" in page.title for page in driver.scene.pages) == in_disguise
        driver.click("done", "back", "back")


@pytest.mark.parametrize(
    ("game", "step", "preset", "expected"),
    [
        (
            "cake",
            cake.step,
            "family",
            {"roll", "walk", "yellow", "white", "notebook", "passage", "centre", "accuse", "blocked"},
        ),
        ("pie", pie.step, "quick", {"roll", "walk", "notebook", "pouch"}),
        ("pie", pie.step, "caper", {"push", "throw", "shown"}),
    ],
)
def test_each_tip_comes_once_and_costs_no_click(game, step, preset, expected):
    driver = Driver(painted=False, coaching=True)
    driver.open(new_match(game, preset=preset))
    # The cake's are for each player, and are remembered by name.
    name = (lambda: f":player {driver.match.actor + 1}") if game == "cake" else str
    tips = [(tip, name()) for tip in coached(driver, step)]
    assert len(tips) == len(set(tips))
    assert {tip for tip, _ in tips} >= expected
    assert {f"{game}:{tip}{name}" for tip, name in tips[:-1]} <= set(load_settings().tips_seen)


def test_tips_can_be_skipped_for_one_game_and_started_again():
    driver = Driver(painted=False, coaching=True)
    driver.open(new_match("cake"))
    assert clip_for(NARRATOR, driver.scene.coach.showing.words).file == driver.audio.heard[-1]
    driver.click("skip-tips", "roll")
    assert driver.scene.coach.showing is None
    driver.open(new_match("pie"))
    driver.click("skip")
    assert driver.scene.coach.showing
    driver.open(new_match("cake"))
    driver.click("menu", "settings", "tips-again", "done", "resume")
    assert driver.scene.coach.showing.id == "roll"


@pytest.mark.parametrize("size", [(1024, 768), (1366, 768), (2560, 1080)])
@pytest.mark.parametrize(("game", "step"), [("cake", cake.step), ("pie", pie.step)])
def test_a_tip_hides_neither_the_house_nor_the_prompt_nor_a_control(game, step, size):
    driver = Driver(size, painted=False, coaching=True)
    driver.app.settings.text_scale = 1.5
    driver.app.settings_changed()
    driver.open(new_match(game))
    tips = 0
    for tip in coached(driver, step):
        tips += 1
        canvas, prompt = driver.canvas, driver.scene.prompt
        wanted = {each.id: each.area for each in canvas.targets if each.on_click and each.id != "skip-tips"}
        wanted |= {each.text: each.area for each in canvas.writings if each.text in (prompt.headline, prompt.detail)}
        wanted["house"] = (driver.scene.house if game == "cake" else driver.scene.mansion).widget.window
        aimed_at = driver.scene.coach.showing.targets
        wanted |= {each.id: each.area for each in canvas.targets if each.id.startswith((*aimed_at, "shown:"))}
        wanted |= {each.text: each.area for each in canvas.writings if each.text == "Shown to all"}
        hidden = {name: canvas.keep_clear.overlap(area) for name, area in wanted.items()}
        assert [name for name, part in hidden.items() if part.w and part.h] == [], tip
    assert tips >= 5


def test_a_start_spaces_ring_is_explained_once_it_is_uncovered():
    driver = Driver(painted=False)
    driver.open(new_match("cake"))
    board = driver.scene

    def rings():
        return {each.id: each.tip for each in driver.canvas.targets if each.id.startswith("start:")}

    assert not rings()
    next(_ for _ in play(driver, cake.step) if driver.scene is board and rings())
    left = {space: who for who, space in board.house.board.starts.items() if space not in board.view.positions.values()}
    assert rings() == {
        f"start:{space}": f"{board.rules.thing[who].name} started here. The ring changes nothing."
        for space, who in left.items()
    }


def test_the_pies_walking_tip_points_where_the_first_signpost_does():
    driver = Driver(painted=False, coaching=True)
    driver.open(new_match("pie", preset="quick"))
    driver.click("skip", "roll")
    tip, target = driver.scene.coach.due(driver.canvas, driver.scene.view)
    assert tip.id == "walk"
    assert target.id == driver.clickable("signpost:")[0].replace("signpost:", "room:")


def _set_up(driver, game):
    driver.click(f"game:{game}")
    if "start" not in driver.clickable():
        driver.key(pygame.K_RETURN)


def _fine_choices(driver):
    return driver.clickable("option:") + driver.clickable("help-")


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_is_shown_only_the_presets_and_starts_in_three_clicks(game):
    driver = Driver(painted=False, coaching=True)
    _set_up(driver, game)
    assert driver.clickable("preset:")
    assert not _fine_choices(driver)
    driver.click("start")
    assert driver.match.kit.id == game


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_may_ask_for_every_choice(game):
    driver = Driver(painted=False, coaching=True)
    _set_up(driver, game)
    driver.click("more-choices")
    assert driver.clickable("option:")
    assert driver.clickable("help-")


def test_every_choice_shows_once_a_rule_is_changed_or_the_game_is_played():
    driver = Driver(painted=False, coaching=True)
    driver.click("game:pie", "more-choices", "option:forfeits", "back", "game:pie")
    assert _fine_choices(driver)
    driver.click("back", "game:cake", "start")
    list(islice(play(driver, cake.step), 5))
    driver.app.show_title()
    driver.settle()
    driver.click("game:cake")
    assert _fine_choices(driver)
