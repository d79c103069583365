"""Small things that other screens show about phones."""

from collections.abc import Callable, Sequence

from game.core.seats import Seat
from game.phones.switch import Seating, places_at
from game.scenes.dialogs.notice import Notice
from game.scenes.front.host import Host
from game.scenes.phones.lobby import PhonesScene
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.theme import BERRY, BRASS, BUTTER, INK, LABEL, PAPER, WHITE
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


def on_their_phone(name: str, who: Likeness) -> Notice:
    cure = tr("To use the curtain instead, pause and choose Phones.")
    notice = Notice(tr("That is a secret"), tr("It is on {name}'s phone.", name=name), who=who, small_print=cure)
    notice.gives_way, notice.phones_may_advance = True, False
    return notice


def draw_awaited(canvas: Canvas, name: str, *, connected: bool) -> None:
    """A tab that hangs from the top of the window."""
    if connected:
        words, style = tr("Waiting for {name}'s phone", name=name), LABEL
    else:
        words = tr("{name}'s phone is asleep. Wake it, or pause and choose Phones.", name=name)
        style = LABEL.in_colour(WHITE)
    tab = Area.around(canvas.bounds.at(0.5, 0), canvas.measure(words, style, 900, 46)[0] + 110, 108)
    canvas.panel(tab, BRASS if connected else BERRY, 22, INK, shadow=5)
    icon, text = tab.cut_bottom(52, 0)[0].inset(18, 0).moved(0, -2).cut_left(44, 8)
    canvas.picture("icons/phone.svg", icon)
    canvas.text(words, text.inset(0, 3), style)
