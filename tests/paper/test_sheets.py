"""What the sheets hold, and the ways to them."""

import io
import os
import re
import subprocess
import sys
from base64 import b64decode
from html.parser import HTMLParser

import pytest
from msgspec.structs import replace
from PIL import Image

from game.core.seats import Seat
from game.games import GAMES
from game.scenes.disguise.parts.pictures import scene_name
from game.scenes.paper.page import page
from game.scenes.paper.printing import print_sheets
from game.storage import family, file_manager
from game.storage.paths import RULES
from game.widgets.card import Subject
from game.widgets.portrait import animal
from tests.support.commands import run_command
from tests.support.editions import shipped, with_first
from tests.support.photos import CAMERA, phone_photo
from tests.support.screens import new_match
from tools.tour.driver import Driver

MARKUP = '</title><script>alert("{{ 7 * 7 }}")</script>&amp;'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.words, self.addresses, self.sheets = set(), [], [], 0
        self.source = html.decode()
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.tags |= {tag, *(name for name, _ in attributes)}
        self.addresses += [value for name, value in attributes if name in ("href", "src")]
        self.sheets += ("class", "sheet") in attributes

    def handle_data(self, text):
        self.words.append(text.strip())

    @property
    def photographs(self):
        return [b64decode(each.partition(",")[2]) for each in self.addresses if each.startswith("data:image/webp")]


@pytest.fixture
def opened(monkeypatch):
    pages = []
    monkeypatch.setattr(file_manager, "open_file", lambda file: pages.append(Page(file.read_bytes())))
    return pages


@pytest.fixture
def sheets(capsys, tmp_path):
    def write(*arguments):
        status, _, errors = run_command(capsys, "sheets", *arguments, "--out", tmp_path / "Zoë's sheets.html")
        assert (status, errors) == (0, "")
        return Page((tmp_path / "Zoë's sheets.html").read_bytes())

    return write


@pytest.mark.parametrize("game", GAMES)
def test_the_command_writes_one_file_that_needs_no_other(sheets, game):
    written = sheets(game, "--players", 3)
    assert written.sheets == 3
    assert {"Miss Scarlet", shipped(game).rules.title} <= set(written.words)
    addresses = written.addresses + re.findall(r"url\((.*?)\)", written.source)
    assert {each[:1] if each[0] == "#" else each[:5] for each in addresses} == {"#", "data:"}


@pytest.mark.parametrize("game", GAMES)
def test_names_stay_text(game):
    def printed(name):
        table, edition = [Subject("", name, "players/fox.svg")], shipped(game)
        rules = replace(edition.rules, title=name)
        if game == "disguise":
            rules = replace(rules, cast=with_first(rules.cast, "suspects", name=name, biography=name))
        else:
            rules = with_first(rules, "characters", name=name)
        return Page(page(rules, edition.options, table, table))

    plain, marked_up = printed("Zoë"), printed(MARKUP)
    assert marked_up.tags == plain.tags
    assert "script" not in plain.tags
    assert marked_up.words.count(MARKUP) == plain.words.count("Zoë") >= 4


def test_only_the_pixels_of_a_players_pictures_reach_the_page(sheets, tmp_path):
    phone_photo(tmp_path / "gran.jpg")
    (tmp_path / "ours.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="alert(1)">'
        '<script>alert(2)</script><rect width="9" height="9" fill="#00f"/></svg>'
    )
    rules = (RULES / "cake.yaml").read_text("utf-8").replace("name: cola", "name: ginger beer")
    rules = rules.replace("characters/scarlet.svg", "gran.jpg").replace("cake/cola.svg", "ours.svg")
    (tmp_path / "ours.yaml").write_text(rules, "utf-8")
    written = sheets("cake", "--rules", tmp_path / "ours.yaml")
    photograph, drawing = written.photographs
    assert "Ginger beer" in written.words
    assert Image.open(io.BytesIO(photograph)).size == (300, 400)
    assert Image.open(io.BytesIO(drawing)).getpixel((50, 50))[2] > 240
    assert CAMERA.encode() not in photograph
    assert "alert(" not in written.source
    assert str(tmp_path) not in written.source


def test_a_picture_that_has_gone_leaves_the_sheet_whole(tmp_path):
    edition, table = shipped("pie"), [Subject("", "Mia", "")]
    rules = with_first(edition.rules, "pies", picture=str(tmp_path / "gone.png"))
    assert "Strawberry pie" in Page(page(rules, edition.options, table, table)).words


def test_the_family_is_on_the_sheets(sheets, opened):
    Image.new("RGBA", (200, 300)).save(figure := io.BytesIO(), "PNG")
    family.put_in(shipped("cake").rules.characters[0], "Gran", lambda costume: figure.getvalue())
    Driver(painted=False).click("game:cake", "sheets")
    for each in sheets("cake"), *opened:
        assert ("Gran" in each.words, "Miss Scarlet" in each.words, len(each.photographs)) == (True, False, 1)


@pytest.mark.parametrize("case", ["blue-1", "green-1"])
def test_there_is_room_for_each_scene_of_the_case_and_every_dossier(sheets, case):
    scenes = [scene_name(number) for number in new_match("disguise", case=case).view(None).scene_numbers]
    rules, words = shipped("disguise").rules, sheets("disguise", "--case", case, "--players", 2).words
    assert [each for each in words if each.startswith(("Scene ", "Introduction"))] == scenes * 2
    assert {rules.case[case].title, *(each.biography for each in rules.cast.suspects)} <= set(words)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["disguise", "--case", "blue-9", "--out", "a.html"], "there is no case 'blue-9'. Use one of: blue-1"),
        (["cake", "--case", "blue-1", "--out", "a.html"], "has no cases"),
        (["cake", "--players", "7", "--out", "a.html"], "is for 2 to 6 players"),
        (["cake", "--out", "nowhere/a.html"], "a.html: the sheets cannot be written here"),
        (["cake", "--out", "a.PDF"], "Use .html"),
        (["cake", "--out", "."], "the sheets cannot be written here"),
    ],
)
def test_bad_input_is_explained(capsys, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    status, output, errors = run_command(capsys, "sheets", *arguments)
    assert (status, output, list(tmp_path.rglob("*.html"))) == (2, "", [])
    assert message in errors


@pytest.mark.parametrize("game", GAMES)
def test_set_up_prints_sheets(opened, game):
    driver = Driver(painted=False)
    driver.click(f"game:{game}")
    if "sheets" not in driver.clickable():
        driver.click("onward")
    driver.click("sheets", "onward", "start")
    seats = driver.match.lineup.seats
    assert opened[0].sheets == sum(len(seat.members) or 1 for seat in seats if not seat.computer)
    assert seats[0].name in opened[0].words


@pytest.mark.privacy
@pytest.mark.parametrize("game", GAMES)
def test_the_pause_menus_sheets_are_the_same_whatever_was_dealt(opened, game):
    for seed in 1, 2:
        driver = Driver(painted=False)
        driver.open(new_match(game, 2, 1, seed=seed))
        driver.app.stage.scenes[0].on_escape()
        driver.settle()
        driver.click("sheets")
    assert opened[0].sheets == 2
    assert opened[0].source == opened[1].source


def test_each_person_of_a_team_gets_a_sheet(opened):
    driver, edition = Driver(painted=False), shipped("disguise")
    seats = Seat("Ann and Ben", members=("Ann", "Ben")), Seat("Owl", computer="sleuth")
    print_sheets(driver.app, edition.rules, edition.options, seats, [animal("cat"), animal("owl")])
    driver.settle()
    assert (opened[0].sheets, {"Ann", "Ben", "Owl"} & set(opened[0].words)) == (2, {"Ann", "Ben"})


@pytest.mark.skipif(sys.platform == "win32", reason="Windows opens a file without another program")
def test_with_no_browser_the_game_says_where_the_file_is(home, monkeypatch):
    driver = Driver(painted=False)
    monkeypatch.setenv("PATH", "")
    driver.click("game:pie", "sheets")
    assert str(home / "sheets" / "pie.html") in " ".join(driver.words)
    assert Page((home / "sheets" / "pie.html").read_bytes()).sheets


@pytest.mark.skipif(sys.platform != "linux", reason="it stands in for xdg-open")
def test_the_game_does_not_wait_for_the_browser(home, tmp_path, monkeypatch):
    os.mkfifo(told := tmp_path / "told")  # The stand-in cannot end until this is read.
    (tmp_path / "xdg-open").write_text(f'#!/bin/sh\necho "$1" > "{told}"\n')
    (tmp_path / "xdg-open").chmod(0o755)
    driver = Driver(painted=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    driver.click("game:cake", "sheets")
    assert "Your sheets are ready" in driver.words
    assert told.read_text() == f"{home / 'sheets' / 'cake.html'}\n"


def test_a_folder_that_cannot_be_written_is_reported(home, opened):
    driver = Driver(painted=False)
    home.mkdir(exist_ok=True)
    (home / "sheets").touch()
    driver.click("game:pie", "sheets")
    assert ("The sheets cannot be made" in driver.words, opened) == (True, [])


def test_no_screen_or_other_command_waits_for_the_templates():
    script = "import sys, game.commands.sheets, game.scenes.table.pause; sys.exit('jinja2' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=RULES.parent).returncode == 0
