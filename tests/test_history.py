"""The pages of what has happened."""

from game.scenes.table.history import Happening, HistoryScene
from game.widgets.portrait import animal
from tools.tour.driver import Driver


def test_a_long_turn_takes_more_room_so_that_its_words_stay_large_and_no_turn_is_lost():
    turns = [f"Turn {number}." + " Someone reveals the Library." * (18 if number == 7 else 1) for number in range(9)]
    driver = Driver(painted=False)
    driver.app.stage.push(HistoryScene([Happening(animal("cat"), turn, False) for turn in turns]))
    driver.settle()
    read = list(driver.canvas.writings)
    while driver.clickable("history:back"):
        driver.click("history:back")
        read = driver.canvas.writings + read
    told = [each for each in read if each.text.startswith("Turn")]
    assert [each.text for each in told] == turns
    assert told[7].area.h >= 5 * told[0].area.h
