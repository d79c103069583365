"""Settings, results and solved cases outlive a bad value, a file that cannot be opened and a second running copy."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec import Struct

from game.core.contract import Outcome
from game.core.seats import Lineup, Seat
from game.storage.choice import Choice, choose_files, chosen_files, remember_setup
from game.storage.json_file import load_json, save_json, take_setbacks
from game.storage.progress import load_progress
from game.storage.results import Tally, load_results, record_result
from game.storage.settings import Settings, Setup, load_settings
from tests.support.screens import new_match
from tools.storage.tables import play_on
from tools.tour.driver import Driver

ANN, BO = Setup((Seat("Ann"),), "family"), Setup((Seat("Bo"),), "classic")


class Pets(Struct):
    ages: dict[str, int] = {}


@pytest.fixture
def write(home):
    def write(name, contents):
        home.mkdir(exist_ok=True)
        (home / name).write_bytes(contents if isinstance(contents, bytes) else json.dumps(contents).encode())
        return home / name

    return write


@pytest.fixture
def refused(monkeypatch):
    """The names of files that the system will not read."""
    names, read = set(), Path.read_bytes

    def read_bytes(path):
        if path.name in names:
            raise OSError(5, "Input/output error")
        return read(path)

    monkeypatch.setattr(Path, "read_bytes", read_bytes)
    return names


def said(driver):
    return " ".join(driver.words)


def keep(*copies):
    for copy in copies:
        copy.app.settings_changed()
        copy.app.keeper.finish()


def test_two_copies_each_keep_their_settings_tips_and_set_ups(home):
    one, other = Driver(painted=False), Driver(painted=False)
    one.click("settings", "music:0.25", "voice:0")
    other.click("settings", "effects:0", "voice:0.5")
    one.app.settings.tips_seen.append("cake:roll")
    other.app.settings.tips_seen.append("pie:roll")
    remember_setup(one.app.settings, "cake", ANN)
    remember_setup(other.app.settings, "pie", BO)
    choose_files(other.app.settings, "cake", Choice(home / "ours.yaml"))
    keep(one, other, one)
    kept = load_settings()
    assert (kept.music, kept.effects, kept.voice, kept.tips_seen) == (0.25, 0, 0.5, ["cake:roll", "pie:roll"])
    assert (kept.setups["cake"].seats, kept.setups["pie"]) == (ANN.seats, BO)
    assert chosen_files(kept, "cake") == Choice(home / "ours.yaml")


def test_what_one_copy_takes_away_the_other_does_not_bring_back(write):
    write("settings.json", {"tips_seen": ["cake:roll"], "set_aside": {"cake": ["a.yaml", ""]}})
    one, other = Driver(painted=False), Driver(painted=False)
    one.app.settings.tips_seen, one.app.settings.set_aside = [], {}
    other.app.settings.tips_seen.append("pie:roll")
    keep(one, other)
    assert (load_settings().tips_seen, load_settings().set_aside) == (["pie:roll"], {})


def test_programs_that_write_at_the_same_moment_lose_no_result_or_case():
    script = """
import sys
from game.core.contract import Outcome
from game.core.seats import Lineup, Seat
from game.storage.progress import record_solved
from game.storage.results import record_result
print(flush=True)
input()
for number in range(30):
    record_result("cake", Lineup((Seat("Ann"),)), Outcome((0,), 9, 0))
    record_solved(f"{sys.argv[1]}-{number}")
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": Path(__file__).parents[2]}
    copies = [subprocess.Popen([sys.executable, "-c", script, name], **pipes) for name in "abc"]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        copy.stdin.write(b"\n")
        copy.stdin.flush()
    for copy in copies:
        copy.communicate(timeout=60)
    assert load_results().people == {"Ann": {"cake": Tally(90, 90)}}
    assert len(load_progress().solved_cases) == 90


def test_settings_spoilt_while_the_game_runs_are_written_again_in_full(write):
    write("settings.json", {"music": 0.25})
    driver = Driver(painted=False)
    write("settings.json", b"")
    keep(driver)
    assert load_settings().music == 0.25


def test_one_bad_value_is_named_once_and_the_rest_is_kept(write, home):
    before = write("settings.json", {"music": 1.2, "voice": 0.25, "tips_seen": ["cake:roll"]}).read_bytes()
    driver = Driver(painted=False)
    assert "'music' cannot be '1.2'" in said(driver) and "settings.unreadable-1.json" in said(driver)
    assert (home / "settings.unreadable-1.json").read_bytes() == before
    driver = Driver(painted=False)
    assert "game:cake" in driver.clickable()
    settings = driver.app.settings
    assert (settings.music, settings.voice, settings.tips_seen) == (0.5, 0.25, ["cake:roll"])


@pytest.mark.parametrize(
    ("faulty", "sound", "where"),
    [
        ({"music": float("nan")}, {}, ("music",)),
        ({"language": "\ud800"}, {}, ("language",)),
        ({"window_size": [800, "wide"]}, {}, ("window_size",)),
        ({"tips_seen": ["a", 5, "b"]}, {"tips_seen": ["a", "b"]}, ("tips_seen", 1)),
        ({"setups": {"pie": {"preset": "x"}}}, {}, ("setups", "pie")),
        (
            {"setups": {"cake": {"seats": [{"name": "Ann", "computer": "wizard"}], "preset": "family"}}},
            {"setups": {"cake": ANN}},
            ("setups", "cake", "seats", 0, "computer"),
        ),
    ],
)
def test_only_the_smallest_part_is_set_aside(write, faulty, sound, where):
    write("settings.json", {"voice": 0.25, **faulty})
    assert load_settings() == Settings(voice=0.25, **sound)
    assert [misfit.where for setback in take_setbacks() for misfit in setback.misfits] == [where]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_notepad_saved_reads_as_usual(write, encoding):
    write("settings.json", '{\r\n"tips_seen": ["Zoë"]}'.encode(encoding))
    assert (load_settings().tips_seen, take_setbacks()) == (["Zoë"], [])


def test_a_key_of_a_later_version_stays(write):
    file = write("settings.json", {"subtitles": "large"})
    Driver(painted=False).click("settings", "music:1")
    assert json.loads(file.read_bytes()).items() >= {"subtitles": "large", "music": 1}.items()


@pytest.mark.parametrize("ruin", [b'{"people": {"Ann": {"cake": {"pla', b"", b"[]", b"null", b"\xff\0\1", b"[" * 9999])
def test_results_that_cannot_be_understood_are_kept_and_the_window_says_where(write, home, ruin):
    write("results.unreadable-1.json", b"an earlier one")
    write("results.json", ruin)
    driver = Driver(painted=False)
    driver.click("results")
    assert "results.unreadable-2.json" in said(driver)
    assert (home / "results.unreadable-2.json").read_bytes() == ruin
    driver.click("onward")
    assert "Roll of honour" in driver.words


def test_one_bad_tally_costs_nobody_else_theirs(write):
    write("results.json", {"people": {"Ann": {"cake": {"played": 2, "won": -1}}, "Bo": {"pie": {"played": 3}}}})
    record_result("cake", Lineup((Seat("Ann"),)), Outcome((0,), 9, 0))
    assert load_results().people == {"Ann": {"cake": Tally(3, 1)}, "Bo": {"pie": Tally(3, 0)}}


def test_any_small_file_gets_a_notice(write):
    driver = Driver(painted=False)
    write("pets.json", {"ages": {"Rex": 3, "Tom": "old"}})
    assert load_json("pets.json", Pets) == Pets({"Rex": 3})
    driver.settle()
    assert "'ages / Tom' cannot be 'old'" in said(driver) and "pets.unreadable-1.json" in said(driver)


def test_a_file_that_could_not_be_read_is_not_saved_over_until_it_has_been(write, refused):
    write("pets.json", {"ages": {"Rex": 3}})
    refused.add("pets.json")
    stand_in = load_json("pets.json", Pets)
    refused.clear()
    with pytest.raises(OSError, match="could not be read"):
        save_json("pets.json", stand_in)
    assert load_json("pets.json", Pets) == Pets({"Rex": 3})
    save_json("pets.json", Pets({"Rex": 4}))
    assert load_json("pets.json", Pets) == Pets({"Rex": 4})


def test_settings_that_cannot_be_opened_are_told_of_once_and_later_added_to(write, refused):
    file = write("settings.json", {"music": 0.25})
    refused.add(file.name)
    driver = Driver(painted=False)
    assert "nothing is saved over it (Input/output error)" in said(driver)
    driver.click("onward", "settings", "voice:0", "done")
    assert file.read_text() == '{"music": 0.25}'
    refused.clear()
    keep(driver)
    assert (load_settings().music, load_settings().voice) == (0.25, 0)


def test_a_result_that_could_not_be_added_is_added_once_when_it_can_be(write, refused):
    write("results.json", {"people": {"Gran": {"cake": {"played": 2}}}})
    driver = Driver(painted=False)
    refused.add("results.json")
    driver.app.play(new_match("cake"))
    play_on(driver.match, 5000)
    driver.app.keeper.finish()
    refused.clear()
    keep(driver, driver)
    played = {name: games["cake"].played for name, games in load_results().people.items()}
    assert played == {"Gran": 2, **dict.fromkeys(driver.match.lineup.names, 1)}
