"""One phone, and keeping its screen up to date."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field

from game.phones.messages import Encoded, Heard, Offers, encode
from game.phones.server import Line
from game.phones.switch import Draft


@dataclass(eq=False)
class Guest:
    key: str
    """The digest of its token."""
    number: int
    """Shown on the phone and on the table, to tell which one is asking."""
    name: str = ""
    """Of the place that the table has given it."""
    asks_for: str = ""
    turned_away: bool = False
    seated: bool = False
    """Whether that place was at the table when we last looked."""
    line: Line | None = None
    draft: Draft = field(default_factory=dict)
    offers: Offers = field(default_factory=dict)
    serial: int = 0
    """Of its latest tap."""
    sent: str = ""
    """The last screen."""
    _stamp: object = None
    _building: tuple[Future[Encoded], int] | None = None
    _answered: int = 0

    def connect(self, line: Line) -> None:
        self.line, self._answered, self.sent = line, self.serial, ""
        self._stamp = self._building = None

    def withdraw(self) -> None:
        """It is somewhere else now, so nothing that it was offered, or was about to be sent, still stands."""
        self.draft, self.offers, self._stamp, self._building = {}, {}, None, None

    def touch(self) -> None:
        self._stamp = None

    @property
    def is_building(self) -> bool:
        return self._building is not None

    @property
    def awaits_answer(self) -> bool:
        return self.serial != self._answered

    def rebuild(self, stamp: object, order: Callable[[], Future[Encoded]], done: Callable[[], object]) -> None:
        if stamp != self._stamp and not self._building:
            self._stamp, self._building = stamp, (order(), self.serial)
            self._building[0].add_done_callback(lambda _: done())

    def post(self) -> list[str]:
        """What is ready to be sent. A screen that has not changed is not, so what rivals jot goes unnoticed."""
        if not (self._building and self._building[0].done()):
            return []
        (built, serial), self._building = self._building, None
        text, self.offers = built.result()
        post = [text] * (text != self.sent) + [encode(Heard(serial))] * (serial != self._answered)
        self.sent, self._answered = text, serial
        return post
