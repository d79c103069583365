"""Playing any game by phone, over a socket or in Chromium, and the proof that a phone is told nothing of a rival's."""

import os

from game.phones.party import digest
from game.scenes.table.finale import FinaleScene
from tests.support.programs import require
from tools.tour import phone_browser
from tools.tour.driver import Driver
from tools.tour.handset import Room, offered, wait_until
from tools.tour.phone_browser import PROGRAM
from tools.tour.playing import like_the_computer

_MOST_STEPS = 3000


def room_for(match, **driver_options):
    """The match on the table, with phones on and none joined."""
    driver = Driver(**{"painted": False, **driver_options})
    driver.open(match)
    return Room(driver)


def step_by_phone(room, phones, taps_for, choose=like_the_computer):
    """`phones` are by seat. `taps_for(match, action)` gives the ids that make an action in this game."""
    match = room.driver.match
    phone = phones.get(match.actor) or next(iter(phones.values()))
    if any(id.startswith("onward:") for id in phone.offers):
        phone.tap("onward")
    else:
        phone.tap(*taps_for(match, choose(match)))


def play_by_phone(room, phones, taps_for, choose=like_the_computer):
    """To the finale, with no mouse. Yields before each step."""
    for _ in range(_MOST_STEPS):
        if isinstance(room.driver.scene, FinaleScene):
            return
        yield
        step_by_phone(room, phones, taps_for, choose)
    raise TimeoutError("the game did not end")


def bytes_sent(match, play):
    """For each person, every message that their phone gets while `play(room, phones)` runs, and at which frame.

    Animations run at normal speed, so that a message which came early or late would count.
    """
    room = room_for(match, speed="normal", frame_seconds=0.2)
    phones = room.join_all()
    play(room, phones)
    room.driver.wiring.close()
    return [phone.received for phone in phones]


def chromium():
    require(PROGRAM)
    return phone_browser.chromium()


class BrowserPhone(phone_browser.PhoneBrowser):
    """The real page at a phone's size. It taps as a `SocketPhone` does."""

    def __init__(self, room, browser, size=(390, 760)):
        self.room = room
        super().__init__(browser, f"http://{room.address}/", size)

    def open_tab(self):
        super().open_tab()
        self.wait_for("document.querySelector('h1')")

    def join(self, name):
        self.tap(f"seat:{name}")
        self.room.driver.click("admit")
        self.catch_up()
        return self

    @property
    def offers(self):
        """Those on the tab that is open."""
        self.catch_up()
        return self.page.evaluate("[...document.querySelectorAll('[data-tap]')].map((each) => each.dataset.tap)")

    @property
    def text(self):
        self.catch_up()
        return self.page.inner_text("body")

    def turn_to(self, tab):
        self.page.tap(f"nav [data-tab='{tab}']")

    def tap(self, *ids):
        for id in ids:
            self.pause()
            self.page.tap(f'[data-tap="{offered(id, self.offers)}"]')
            self.room.hear()

    def catch_up(self):
        """Waits until it has the last screen that the table sent it."""
        token = self.page.evaluate("localStorage.token")
        guest = next(each for each in self.room.party.guests if each.key == digest(token))
        wait_until(lambda: self.page.evaluate("window.screenText") == guest.sent)

    def wait_for(self, script):
        """The table runs meanwhile."""
        wait_until(lambda: (self.room.driver.frame(), self.page.evaluate(f"Boolean({script})"))[1])

    def faults(self):
        self.catch_up()
        return super().faults()

    def photograph(self, name):
        """Into the folder that FOOTPRINT_MANOR_PHONE_SHOTS names, if it names one."""
        if folder := os.environ.get("FOOTPRINT_MANOR_PHONE_SHOTS"):
            self.catch_up()
            self.page.evaluate("Promise.all([document.fonts.ready, ...[...document.images].map((i) => i.decode())])")
            self.page.screenshot(path=f"{folder}/{self.page.viewport_size['width']}-{name}.png")
