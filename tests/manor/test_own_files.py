"""Players' own rules and houses."""

import pytest
import yaml

from game.core.faults import BadInput
from game.rules.manor.checks import board_flaws
from game.rules.manor.kit import KIT
from game.storage.choice import chosen_files
from game.storage.editions import load_rules
from game.storage.paths import MAPS, RULES
from tests.support.editions import shipped, with_space
from tools.tour.driver import Driver
from tools.tour.front import drop


def faults_of(folder, change):
    rules = yaml.safe_load((RULES / "manor.yaml").read_text(encoding="utf-8"))
    change(rules)
    (path := folder / "rules.yaml").write_text(yaml.safe_dump(rules), encoding="utf-8")
    with pytest.raises(BadInput) as error:
        load_rules(KIT, path)
    return str(error.value)


def test_too_many_cards_or_players_are_refused_by_a_stated_limit(tmp_path):
    def grow(rules):
        for key, more in ("characters", 2), ("weapons", 2), ("rooms", 3):
            rules[key] += [each | {"id": f"{each['id']}-2"} for each in rules[key][:more]]
        rules["players"]["most"] = 7

    faults = faults_of(tmp_path, grow)
    assert "come to 28 in all, and the limit is 26" in faults and "the limit is 6 players" in faults


def test_a_start_that_would_shut_a_room_for_good_is_refused():
    edition = shipped("manor")
    board = with_space(edition.board, edition.board.starts["plum"], start="")
    board = with_space(board, board.neighbours["study"][0], start="plum")
    assert "cannot reach 'study'" in next(iter(board_flaws(edition.rules, board))).message


@pytest.mark.mouse
def test_a_house_chosen_at_its_set_up_is_for_this_game_and_not_the_pie():
    driver, castle = Driver(painted=False), MAPS / "raven-castle.tmx"
    driver.click("game:manor")
    drop(driver, castle)
    driver.click("onward", "back", "game:manor", "start")
    assert [chosen_files(driver.app.settings, game).map for game in ("manor", "pie")] == [castle, None]
    assert driver.match.kit.id == "manor" and driver.match.edition.board != shipped("manor").board
