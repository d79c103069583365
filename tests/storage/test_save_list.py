"""What is listed as a save, and what very many saves or people cost."""

import json
import os
import sys
import time
from threading import Event

import pytest

from game.scenes.front import title
from game.scenes.front.results import ResultsScene
from game.storage import autosave
from game.storage.autosave import FINISHED_GAMES_KEPT, Autosave, saves_folder, unfinished_saves
from game.storage.catalogues import catalogue_files
from game.storage.results import Results, Tally
from game.storage.saves import encode_save
from tests.support.screens import new_match
from tools.tour.driver import Driver

MAC_SIDE_FILE = b"\0\5\x16\7\0\2\0\0Mac OS X"


def calls_made_by(work):
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        work()
    finally:
        sys.setprofile(None)
    return calls


def fill(count):
    """The newest is the only game of pie."""
    saves_folder().mkdir(parents=True, exist_ok=True)
    cake, pie = (encode_save(new_match(game).record) for game in ("cake", "pie"))
    for number in range(count):
        path = saves_folder() / f"game-{number}.json"
        path.write_bytes(pie if number == 7 else cake)
        os.utime(path, (1e9, 1e9 + (number == 7)))


def save_with(where, value):
    holder = record = json.loads(encode_save(new_match("cake").record))["record"]
    *way, last = (int(key) if key.isdigit() else key for key in where.split("/"))
    for key in way:
        holder = holder[key]
    holder[last] = value
    saves_folder().mkdir(parents=True)
    (saves_folder() / "cake-1.json").write_text(json.dumps({"format": 1, "record": record}))


def wait_until(driver, condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        driver.frame()


def test_ten_times_the_saves_cost_the_title_nothing_and_the_list_reads_only_its_page(monkeypatch):
    driver, costs, read, unwrap = Driver(painted=False), [], [], autosave.unwrap
    for count in 50, 500:
        fill(count)
        driver.app.show_title()
        costs.append(calls_made_by(driver.app.show_title))
    assert costs[1] <= costs[0]
    wait_until(driver, lambda: any(words.startswith("Continue ") for words in driver.words))
    monkeypatch.setattr(autosave, "unwrap", lambda data, name: read.append(name) or unwrap(data, name))
    driver.click("saves", "saves:next")
    assert (len(driver.scene.saves), len(read)) == (500, 6)


@pytest.mark.parametrize("found_first", [False, True])
def test_the_title_is_up_before_the_newest_of_many_is_found_and_continues_it(monkeypatch, found_first):
    fill(50)
    may_find = Event()
    monkeypatch.setattr(title, "newest_save", lambda: may_find.wait(20) and autosave.newest_save())
    driver = Driver(painted=False)
    assert "Continue" in driver.words
    if found_first:
        may_find.set()
        wait_until(driver, lambda: any(words.startswith("Continue ") for words in driver.words))
    driver.patient = False
    driver.click("continue")
    may_find.set()
    wait_until(driver, lambda: driver.app.match)
    assert driver.match.kit.id == "pie"


def test_ten_times_the_people_cost_the_roll_of_honour_at_most_ten_times_as_much():
    def cost(people):
        results = Results(people={f"Guest {number}": {"cake": Tally(9, number % 9)} for number in range(people)})

        def seconds():
            began = time.thread_time()
            ResultsScene(results)
            return time.thread_time() - began

        return calls_made_by(lambda: ResultsScene(results)), min(seconds() for _ in range(3))

    assert cost(5000)[0] <= 10 * cost(500)[0]
    assert cost(5000)[1] < 1  # A search within one call is not counted above, and would take half a minute.


def test_a_macs_side_files_are_neither_saves_nor_languages(home):
    for name in "saves/._cake-1.json", "saves/._cake-1.json.bak", "text/._fr.yaml":
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(MAC_SIDE_FILE)
    assert unfinished_saves() == []
    assert not {"continue", "saves"} & set(Driver(painted=False).clickable())
    assert "._fr" not in catalogue_files()


def test_nor_do_they_crowd_out_finished_games(played):
    games = [Autosave.new("cake") for _ in range(FINISHED_GAMES_KEPT)]
    for game in games:
        game.write(played.record, finished=True)
        game.path.with_name(f"._{game.path.name}").write_bytes(MAC_SIDE_FILE)
    assert all(game.path.exists() for game in games)


@pytest.mark.parametrize(
    ("where", "value"),
    [
        ("edition/board/scenery/bounds", [0, 0, 0, 0]),
        ("edition/board/scenery/bounds", [0, 0, 900, -1]),
        ("edition/board/scenery/bounds", [0, 0, 1e300, 900]),
        ("edition/board/scenery/bounds", [0, 0, 1, 1]),
        ("edition/board/scenery/sprites/0/picture", "a\0.png"),
        ("edition/board/scenery/background", "blue-ish"),
        ("edition/board/scenery/sprites/0/part", [0, 0, 0, 0]),
        ("edition/board/scenery/sprites/0/tint", "#12"),
        ("edition/board/scenery/sprites/0/box", [1e308, 0, 1e308, 1]),
        ("edition/board/rooms/0/outline", []),
        ("edition/board/spaces/0/box", [1e308, 0, 1e308, 1]),
        ("edition/board/links/0/0", "nowhere"),
        ("lineup/seats", []),
    ],
)
def test_a_save_that_cannot_be_drawn_is_listed_as_damaged(where, value):
    save_with(where, value)
    driver = Driver(painted=False)
    assert "continue" not in driver.clickable()
    driver.click("saves")
    assert "This save is damaged" in " ".join(driver.words)
    driver.click("why:0")
    assert "This game cannot be opened" in driver.words


def test_a_board_that_lacks_what_its_rules_need_is_refused_on_opening():
    save_with("edition/board/markers", [])
    driver = Driver(painted=False)
    driver.click("continue")
    assert "has no furniture" in " ".join(driver.words)


def test_a_game_with_cases_is_listed_by_its_case():
    driver = Driver(painted=False)
    for game, options in ("cake", {}), ("disguise", {"case": "green-1"}):
        driver.open(new_match(game, **options))
    driver.app.show_title()
    driver.settle()
    driver.click("saves")
    assert {"The Missing Cake", "Mint Tea and Malice"} <= set(driver.words)
