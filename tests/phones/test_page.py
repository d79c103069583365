"""The page's script in Chromium, with a presenter of the test's own."""

import dataclasses
from functools import partial

import pytest
from msgspec.structs import replace
from PIL import Image

from game.match.match import Match
from game.phones.page import Button, Buttons, Card, Cards, Field, Page, Panel, Picture, Tab, Typing, Words
from game.scenes.manor import screens
from tests.support.phones import BrowserPhone, room_for
from tests.support.screens import new_match

pytestmark = pytest.mark.phones

MARKUP = "<img src=x onerror=f()>"


def use_presenter(monkeypatch, blocks):
    def present(sitting):
        return Page([Tab("only", "Only", Picture("pencil"), [Panel("Notes", blocks(sitting))])])

    monkeypatch.setattr(screens, "SCREENS", dataclasses.replace(screens.SCREENS, presenter=present))


def test_a_first_visit_is_light_and_a_name_stays_text(phone_browser):
    match = new_match("manor")
    seats = replace(match.lineup.seats[0], name=MARKUP), match.lineup.seats[1]
    room = room_for(Match(match.kit, replace(match.record, lineup=replace(match.lineup, seats=seats))))
    phone = BrowserPhone(room, phone_browser, (320, 568))
    phone.tap(f"seat:{MARKUP}")
    phone.photograph("asking")
    room.driver.click("admit")
    phone.catch_up()
    phone.turn_to("notebook")
    phone.photograph("notebook")
    phone.wait_for("[...document.images].every((each) => each.complete) && document.fonts.status === 'loaded'")
    loaded = phone.bytes_loaded
    print(f"a first visit loads {loaded} bytes")
    assert 100_000 < loaded < 1_000_000
    assert phone.page.inner_text("h1") == MARKUP and phone.faults() == []


def test_the_cover_hides_every_secret_even_after_a_reload(phone_browser):
    phone = BrowserPhone(room_for(new_match("manor")), phone_browser).join("Player 1")
    phone.page.get_by_role("button", name="Hide").tap()
    phone.photograph("covered")
    phone.page.reload()
    phone.wait_for("document.querySelector('.cover')")
    assert "Your cards" not in phone.page.content()
    phone.page.tap(".cover")
    assert "Your cards" in phone.text


def test_a_lost_line_is_told_and_mended_and_a_second_tab_takes_the_seat(phone_browser):
    phone = BrowserPhone(room_for(new_match("manor")), phone_browser).join("Player 1")
    phone.page.evaluate("socket.close()")
    phone.page.get_by_role("alert").get_by_text("Connection lost").wait_for()
    phone.photograph("lost")
    phone.wait_for("!document.querySelector('.dropped')")
    phone.page.evaluate("window.old = socket; document.dispatchEvent(new Event('visibilitychange'))")
    phone.wait_for("socket !== old && socket.readyState === 1")
    first_tab = phone.page
    phone.open_tab()
    assert "Your cards" in phone.text
    first_tab.get_by_text("open in another tab").wait_for()


def test_typing_outlasts_new_pages_and_a_lost_line(phone_browser, monkeypatch):
    def blocks(sitting):
        typing = Typing("note", partial(sitting.notes.pencil, "note"))
        news = [Words("News"), Buttons([Button("More", None)])] * sitting.moves_made
        return [*news, Field("Note", sitting.notes.pencilled().get("note", ""), typing, 100)]

    use_presenter(monkeypatch, blocks)
    room = room_for(new_match("manor"))
    phone = BrowserPhone(room, phone_browser).join("Player 1")
    room.driver.click("skip")
    phone.page.get_by_label("Note").tap()
    phone.page.keyboard.type("Zoë was ")
    room.driver.click("roll")
    assert "News" in phone.text
    phone.page.keyboard.type("in the <b>")
    phone.page.evaluate("socket.close()")
    phone.wait_for("document.querySelector('.dropped')")
    phone.wait_for("screenText.includes('in the <b>')")
    assert room.driver.match.marks(0) == {"note": "Zoë was in the <b>"}
    assert phone.page.get_by_label("Note").input_value() == "Zoë was in the <b>"
    phone.photograph("field")


def test_a_players_own_photograph_arrives_as_pixels_under_a_name_that_is_no_path(phone_browser, monkeypatch, tmp_path):
    Image.new("RGB", (900, 700), "orange").save(photograph := tmp_path / "gran.jpg")
    use_presenter(monkeypatch, lambda _: [Cards([Card("Gran", Picture(str(photograph), "#3d9456"))])])
    phone = BrowserPhone(room_for(new_match("manor")), phone_browser).join("Player 1")
    phone.wait_for("document.querySelector('.card img').naturalWidth === 600")
    assert "gran" not in phone.page.get_attribute(".card img", "src") and phone.faults() == []
