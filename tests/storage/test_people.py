"""Each person's progress is as safe as a save."""

import json
import threading

import pytest
from msgspec import Struct

from game.keeper import Keeper
from game.storage import json_file
from game.storage.people import Ledger
from game.storage.scribe import Scribe
from game.storage.settings import Settings
from tools.tour.driver import Driver


class Page(Struct, frozen=True):
    stars: dict[str, int] = {}


STARS = Ledger("stars.json", Page)


def award(case, stars):
    return lambda page: Page(page.stars | {case: stars})


def window():
    return Keeper(Settings()).people


def test_progress_belongs_to_a_name_whatever_its_capitals():
    people = window()
    people.change(STARS, "Zoë", award("one", 3))
    people.change(STARS, "ZOË", award("two", 1))
    for each in people, window():
        assert (each.page(STARS, "zoë"), each.page(STARS, "Ben")) == (Page({"one": 3, "two": 1}), Page())
        assert each.names(STARS) == ["Zoë"]


def test_two_windows_keep_each_others_changes():
    one, other = window(), window()
    assert one.names(STARS) == other.names(STARS) == []
    one.change(STARS, "Ann", award("one", 3))
    other.change(STARS, "Ann", award("two", 2))
    one.change(STARS, "Ben", award("one", 1))
    assert STARS.read() == {"Ann": Page({"one": 3, "two": 2}), "Ben": Page({"one": 1})}


def test_a_change_shows_at_once_and_never_waits_for_the_disk():
    keeper, disk = Keeper(Settings()), threading.Event()
    keeper.scribe = Scribe()
    keeper.scribe.jot("slow", lambda: disk.wait(10))
    for case in "abc":
        keeper.people.change(STARS, "Ann", award(case, 1))
    assert (len(keeper.people.page(STARS, "Ann").stars), STARS.read()) == (3, {})
    disk.set()
    keeper.finish()
    assert STARS.read() == {"Ann": keeper.people.page(STARS, "Ann")}


def test_a_change_that_cannot_be_written_is_reported_and_written_later(monkeypatch):
    def refuse(*_):
        raise OSError("full")

    keeper = Keeper(Settings())
    with monkeypatch.context() as disk:
        disk.setattr(json_file, "write_whole", refuse)
        keeper.people.change(STARS, "Ann", award("one", 3))
    keeper.people.take_up(STARS, STARS.read())
    assert keeper.trouble
    assert keeper.people.page(STARS, "Ann") == Page({"one": 3})
    keeper.keep_settings(Settings())
    assert STARS.read() == {"Ann": Page({"one": 3})}


@pytest.mark.parametrize("damage", [b"", b'{"format": 1, "peo', b"\0" * 64])
def test_a_damaged_file_is_kept_and_reported_and_its_backup_takes_over(home, damage):
    window().change(STARS, "Ann", award("one", 3))
    (home / "stars.json").write_bytes(damage)
    driver = Driver(painted=False)
    assert driver.app.people.page(STARS, "Ann") == Page({"one": 3})
    driver.settle()
    assert "goes on from its backup" in " ".join(driver.words)
    assert (home / "stars.unreadable-1.json").read_bytes() == damage


def test_one_bad_value_costs_only_that_value(home):
    home.mkdir()
    (home / "stars.json").write_text(json.dumps({"people": {"Ann": {"stars": {"one": "many", "two": 2}}}}))
    assert STARS.read() == {"Ann": Page({"two": 2})}
    assert [each.misfits[0].value for each in json_file.take_setbacks()] == ["many"]


def test_renaming_never_replaces_a_page():
    people = window()
    for name in "Ann", "Ben":
        people.change(STARS, name, award(name, 1))
    people.rename(STARS, "Ann", "ben")
    people.rename(STARS, "Ben", "Cat")
    assert STARS.read() == {"Ann": Page({"Ann": 1}), "Cat": Page({"Ben": 1})}
