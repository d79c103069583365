"""The real page loses its line in each way that a phone can, and nothing is lost or done twice."""

from functools import partial

import pytest

from game.phones.page import Button, Buttons, Field, Tap, Typing
from tests.phones.test_page import use_presenter
from tests.support.phones import BrowserPhone, room_for
from tests.support.screens import new_match
from tools.tapper import Tapper, games_with_phones
from tools.tour.driver import Driver
from tools.tour.handset import Room, wait_until

pytestmark = pytest.mark.phones


def seated(browser, **options):
    room = room_for(new_match("manor", **options))
    phone = BrowserPhone(room, browser).join("Player 1")
    room.driver.click("skip")
    phone.catch_up()
    return phone


def answered(phone):
    wait_until(lambda: (phone.room.driver.frame(), phone.is_answered)[1])
    phone.room.driver.settle()
    phone.catch_up()


@pytest.fixture
def jotter(phone_browser, monkeypatch):
    """Its page has a note, and a button that counts its taps."""

    def blocks(sitting):
        taps = sitting.draft.get("taps", 0)
        more = Tap("more", partial(sitting.redraft, {"taps": taps + 1}))
        typing = Typing("note", partial(sitting.notes.pencil, "note"))
        note = Field("Note", sitting.notes.pencilled().get("note", ""), typing, 20)
        return [Buttons([Button(f"Taps: {taps}", more)]), note]

    use_presenter(monkeypatch, blocks)
    return seated(phone_browser)


def test_a_half_made_choice_outlasts_sleep_a_reload_and_a_socket_that_dies_without_a_word(phone_browser):
    phone = seated(phone_browser, preset="parlour")
    phone.tap("pick:plum")
    phone.silence()
    phone.wake()
    answered(phone)
    phone.tap("pick:rope")
    phone.page.clock.install()
    phone.page.reload()
    answered(phone)
    phone.silence()
    phone.touch_offer("pick:hall")
    for _ in range(2):
        phone.page.clock.fast_forward(3000)
    assert "Connection lost" in phone.page.inner_text("[role=alert]")
    phone.page.clock.fast_forward(1000)
    answered(phone)
    phone.tap("suggest:plum:rope:hall")
    assert list(phone.room.driver.match.view(None).record[0].cards) == ["plum", "rope", "hall"]


def test_a_tap_counts_once_whether_it_or_only_its_answer_was_lost(jotter):
    for count, (sending, times) in enumerate([(True, 3), (False, 1)], 1):
        jotter.silence(sending=sending)
        jotter.touch_offer("more", times)
        if not sending:
            jotter.room.hear()
        jotter.wake()
        answered(jotter)
        assert f"Taps: {count}" in jotter.text


def test_a_page_that_is_gone_back_to_or_finds_the_network_again_opens_a_new_line_at_once(jotter):
    for event in "new PageTransitionEvent('pageshow', { persisted: true })", "new Event('online')":
        jotter.silence()
        assert jotter.page.evaluate(f"window.screenText = null; dispatchEvent({event}); !socket.isDeaf")
        answered(jotter)
        jotter.tap("more")
    assert "Taps: 2" in jotter.text


def test_typing_outlasts_a_dead_socket_and_a_reload_and_no_keyboard_can_make_it_unsendable(jotter):
    marks = partial(jotter.room.driver.match.marks, 0)
    jotter.silence()
    jotter.page.get_by_label("Note").fill("Zoë was in the")
    jotter.page.reload()
    answered(jotter)
    assert marks() == {"note": "Zoë was in the"} and jotter.page.input_value("textarea") == "Zoë was in the"
    overrun = "(it) => { it.value = 'a' + '🎂'.repeat(900); it.dispatchEvent(new Event('input', { bubbles: true })) }"
    jotter.page.eval_on_selector("textarea", overrun)
    answered(jotter)
    assert marks() == {"note": "a" + "🎂" * 9} and jotter.errors == []


def test_a_double_tap_makes_one_move_is_not_scolded_and_never_reaches_the_next_button(phone_browser):
    phone = seated(phone_browser)
    phone.touch_offer("roll", times=2)
    answered(phone)
    assert phone.room.driver.match.moves_made == 1 and not phone.page.inner_text("[role=alert]")
    phone.page.evaluate("performance.now = () => 1e9")
    thumb = "(it) => it.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1, clientX: 9, clientY: 9 }))"
    for id in "accusing", "not-yet":
        phone.page.eval_on_selector(f"[data-tap={id}]", thumb)
        answered(phone)
    assert "not-yet" in phone.offers


def test_a_tap_that_the_mouse_has_beaten_is_told_so(phone_browser):
    phone = seated(phone_browser)
    phone.silence()
    phone.touch_offer("roll")
    phone.room.driver.click("roll")
    phone.wake()
    answered(phone)
    assert phone.room.driver.match.moves_made == 1 and "Too late" in phone.text


@pytest.mark.parametrize("closed", [True, False], ids=["one scan", "an open page"])
def test_after_a_restart_a_phone_finds_its_seat_and_its_marks(phone_browser, closed):
    phone = seated(phone_browser)
    match = phone.room.driver.match
    phone.turn_to("notebook")
    phone.tap(f"cell:{match.state.deal.envelope.suspect}@1")
    phone.catch_up()
    before = phone.screen["page"]["tabs"][1]
    phone.room.driver.wiring.close()
    if closed:
        phone.page.close()
    else:
        phone.page.wait_for_selector(".dropped")
    driver = Driver(painted=False)
    driver.app.phones.listen = phone.room.address
    driver.click("continue")
    phone.room = Room(driver)
    if closed:
        phone.open_tab()
    answered(phone)
    assert driver.match is not match and driver.match.marks(0) and phone.screen["page"]["tabs"][1] == before


@pytest.mark.parametrize("game", games_with_phones())
def test_a_random_thumb_meets_no_error(game, phone_browser):
    report = Tapper(game, 1, phone_browser).run(25)
    assert len(report.deeds) > 2 and len(report.screens) > 1
