"""One headless Chromium, spoken to through a pipe, since starting it costs more than all the printing."""

import json
import os
import subprocess
from base64 import b64decode
from contextlib import contextmanager
from threading import Timer

from tools.tour.phone_browser import PROGRAM

PAPER_INCHES = {"A4": (8.27, 11.69), "Letter": (8.5, 11)}
_PATIENCE_SECONDS = 300
_FLAGS = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync", "--remote-debugging-pipe"),
)


class Browser:
    def __init__(self, process):
        self._process, self._unread, self._session = process, b"", {}
        tab = self.ask("Target.createTarget", url="about:blank")
        self._session = self.ask("Target.attachToTarget", flatten=True, **tab)
        self.ask("Page.enable")

    def open(self, file):
        self._send("Page.navigate", url=file.as_uri())
        self._wait_for(lambda message: message.get("method") == "Page.loadEventFired")
        self.evaluate("document.fonts.ready.then(() => true)")

    def evaluate(self, script):
        answer = self.ask("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"]["value"]

    def pdf(self, paper):
        width, height = PAPER_INCHES[paper]
        return b64decode(self.ask("Page.printToPDF", paperWidth=width, paperHeight=height)["data"])

    def ask(self, method, **details):
        self._send(method, **details)
        answer = self._wait_for(lambda message: message.get("id") == self._asked)
        assert "error" not in answer, answer
        return answer["result"]

    _asked = 0

    def _send(self, method, **details):
        self._asked += 1
        message = {"id": self._asked, "method": method, "params": details, **self._session}
        self._process.stdin.write(json.dumps(message).encode() + b"\0")
        self._process.stdin.flush()

    def _wait_for(self, is_wanted):
        while True:
            while b"\0" not in self._unread:
                more = self._process.stdout.read1(1 << 20)
                assert more, "the browser has gone"
                self._unread += more
            text, _, self._unread = self._unread.partition(b"\0")
            if is_wanted(message := json.loads(text)):
                return message


@contextmanager
def browser(profile):
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    # It listens on descriptor 3 and answers on 4, and quits when they close.
    command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >&2', "sh", PROGRAM, *_FLAGS, *as_root]
    pipe = subprocess.PIPE
    with subprocess.Popen([*command, f"--user-data-dir={profile}"], stdin=pipe, stdout=pipe) as process:
        watchdog = Timer(_PATIENCE_SECONDS, process.kill)
        watchdog.start()
        try:
            yield Browser(process)
        finally:
            watchdog.cancel()
            process.terminate()
