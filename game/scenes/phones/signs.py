"""Small things that other screens show about phones."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.seats import Seat
from game.phones.switch import Seating, places_at
from game.scenes.dialogs.notice import Notice
from game.scenes.front.host import Host
from game.scenes.phones.lobby import PhonesScene
from game.storage.phone_seats import load_phone_seats
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.theme import BUTTER, PAPER
from game.widgets.portrait import Likeness
from game.words import tr

Players = Callable[[], tuple[Sequence[Seat], Sequence[Likeness]]]


def phones_label(host: Host) -> str:
    return tr("Phones") if host.phones.party else tr("Use phones")


def phones_button(canvas: Canvas, area: Area, host: Host, players: Players, *, offered: bool) -> None:
    """For set-up, whose `players` are asked for when it is pressed."""

    def show() -> None:
        host.phones.seating = Seating(places_at(*players()))
        host.stage.push(PhonesScene(host))

    tip = tr("Keep your secrets on a phone, so that nobody shuts their eyes")
    button(
        canvas,
        "phones",
        area,
        phones_label(host),
        show if offered else None,
        colour=BUTTER if host.phones.party else PAPER,
        icon="phone",
        tip=tip if offered else tr("This game is played without phones"),
    )


def offer_phones_again(host: Host) -> None:
    """If any of the players has had one. They never come on unasked."""
    if {place.name for place in host.phones.seating.places} & set(load_phone_seats().values()):
        host.stage.push(PhonesScene(host))


def on_their_phone(name: str, who: Likeness) -> Notice:
    cure = tr("To use the curtain instead, pause and choose Phones.")
    notice = Notice(tr("That is a secret"), tr("It is on {name}'s phone.", name=name), who=who, small_print=cure)
    notice.gives_way, notice.phones_may_advance = True, False
    return notice


def draw_awaited(canvas: Canvas, area: Area, host: Host, seat: int, name: str) -> None:
    """It leads to the list of phones, since the likeliest reason to click it is a flat battery."""
    awake = host.phones.reaches(seat)
    words = tr("Waiting for {name}'s phone", name=name) if awake else tr("{name}'s phone is asleep", name=name)
    show, tip = partial(host.stage.push, PhonesScene(host)), tr("Click to go back to the curtain")
    button(canvas, "awaited", area, words, show, colour=BUTTER, icon="phone" if awake else "warning", tip=tip)
