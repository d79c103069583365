"""Playing any game by phone, over a socket or in Chromium, and the proof that a phone is told nothing of a rival's."""

import os
import shutil
from contextlib import contextmanager

from game.phones.party import digest
from game.scenes.table.finale import FinaleScene
from tests.support.browser import PROGRAM
from tests.support.programs import require
from tools.tour.driver import Driver
from tools.tour.handset import Room, offered, wait_until
from tools.tour.playing import like_the_computer

_MOST_STEPS = 3000
_FAULTS = """() => {
  const shown = [...document.querySelectorAll("button, textarea")].filter((each) => each.offsetParent);
  const name = (each) => each.ariaLabel || each.textContent || each.labels?.[0]?.textContent;
  const spills = (each) => each.scrollWidth > each.clientWidth + 1;
  return [
    ...shown.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44).map((each) => `small: ${name(each)}`),
    ...shown.filter((each) => !name(each)).map((each) => `nameless: ${each.outerHTML}`),
    ...[...document.querySelectorAll("body, main, .blocks > :not(.grid), .card, .button")].filter(spills)
      .map((each) => `too wide: ${each.textContent.slice(0, 40)}`),
    ...[...document.images].filter((each) => each.complete && !each.naturalWidth).map((each) => `broken: ${each.src}`),
  ];
}"""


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


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    require(PROGRAM)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which(PROGRAM), chromium_sandbox=os.geteuid() != 0)
        yield browser
        browser.close()


class BrowserPhone:
    """The real page at a phone's size. It taps as a `SocketPhone` does."""

    def __init__(self, room, browser, size=(390, 760)):
        self.room, self.errors = room, []
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.context = browser.new_context(viewport=viewport, is_mobile=True, has_touch=True, reduced_motion="reduce")
        self.open_tab()

    def open_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.add_init_script(_LISTEN)
        self.page.goto(f"http://{self.room.address}/")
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
        """Whatever a thumb or a screen reader would trip over, and any error in the script."""
        self.catch_up()
        return [*self.errors, *self.page.evaluate(_FAULTS)]

    def photograph(self, name):
        """Into the folder that FOOTPRINT_MANOR_PHONE_SHOTS names, if it names one."""
        if folder := os.environ.get("FOOTPRINT_MANOR_PHONE_SHOTS"):
            self.catch_up()
            self.page.evaluate("Promise.all([document.fonts.ready, ...[...document.images].map((i) => i.decode())])")
            self.page.screenshot(path=f"{folder}/{self.page.viewport_size['width']}-{name}.png")


_LISTEN = """
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    window.socket = this;
    this.addEventListener("message", ({ data }) => data.startsWith('{"type":"screen"') && (window.screenText = data));
  }
};
"""
