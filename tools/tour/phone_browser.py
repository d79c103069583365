"""The phone's page in Chromium, at a phone's size."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from playwright.sync_api import Browser

# The shell is the quickest. Where both of the others are installed, Ubuntu lets only Chrome have its sandbox.
PROGRAM = next(filter(shutil.which, ("chromium-headless-shell", "google-chrome")), "chromium")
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
_LISTEN = """
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    window.socket = this;
    this.addEventListener("message", (event) => {
      if (this.isDeaf) event.stopImmediatePropagation();
      else if (event.data.startsWith('{"type":"screen"')) window.screenText = event.data;
    });
    this.addEventListener("close", ({ code }) => [1008, 1009].includes(code) && console.error(`dropped: ${code}`));
  }
  send(text) {
    if (!this.isDumb) super.send(text);
  }
};
window.paused = 0;
performance.now = ((now) => () => now() + paused)(performance.now.bind(performance));
"""
_SPOT = """(selector) => {
  const found = document.querySelector(selector);
  found?.scrollIntoView({ block: "center", inline: "center" });
  const box = found?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


@contextmanager
def chromium() -> Iterator["Browser"]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which(PROGRAM), chromium_sandbox=os.geteuid() != 0)
        yield browser
        browser.close()


class PhoneBrowser:
    def __init__(self, browser: "Browser", url: str, size: tuple[int, int] = (390, 760)) -> None:
        self.url = url
        self.errors: list[str] = []
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, is_mobile=True, has_touch=True, reduced_motion="reduce"
        )
        self.open_tab()

    def open_tab(self) -> None:
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: self.errors.append(line.text) if line.type == "error" else None)
        self.page.add_init_script(_LISTEN)
        self.page.goto(self.url)

    @property
    def screen(self) -> Any:
        """The last that it was sent, or None."""
        return json.loads(self.page.evaluate("window.screenText ?? 'null'"))

    @property
    def is_answered(self) -> bool:
        """Whether it has a line, and the table has heard all that it had to say."""
        script = "window.screenText && !document.querySelector('.dropped') && sessionStorage.unheard === '[]'"
        return bool(self.page.evaluate(script))

    @property
    def bytes_loaded(self) -> int:
        script = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"
        return int(self.page.evaluate(script))

    def pause(self) -> None:
        """A second goes by for the page, so that the next tap is not taken for the rest of a double one."""
        self.page.evaluate("paused += 1000")

    def touch(self, selector: str, times: int = 1) -> None:
        """Puts a thumb where that is, if it is there at all."""
        self.pause()
        if spot := self.page.evaluate(_SPOT, selector):
            for _ in range(times):
                self.page.touchscreen.tap(*spot)

    def touch_offer(self, id: str, times: int = 1) -> None:
        self.touch(f"[data-tap={json.dumps(id, ensure_ascii=False)}]", times)

    def silence(self, *, sending: bool = True) -> None:
        """The socket dies without a word. Unless `sending` too, only the table's answers are lost."""
        self.page.evaluate("(isDumb) => Object.assign(socket, { isDeaf: true, isDumb })", sending)

    def wake(self) -> None:
        self.page.evaluate("window.screenText = null; document.dispatchEvent(new Event('visibilitychange'))")

    def faults(self) -> list[str]:
        """Whatever a thumb or a screen reader would trip over, and any error in the script."""
        return [*self.errors, *self.page.evaluate(_FAULTS)]
