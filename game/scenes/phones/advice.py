"""What to know before turning phones on, and what to try when none can join."""

from collections.abc import Sequence

from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.theme import BODY, PARCHMENT
from game.words import tr

Advice = Sequence[tuple[str, str]]
"""A picture and a sentence or two."""


def before_starting() -> Advice:
    return (
        ("icons/eye.svg", tr("Each phone holds one player's cards and notebook, so nobody has to shut their eyes.")),
        ("icons/home.svg", tr("Phones need the same Wi-Fi as this computer. There is no app, and no internet.")),
        (
            "icons/warning.svg",
            tr("Your computer may now ask about its firewall. Choose Allow, or no phone will get through."),
        ),
        ("icons/lock.svg", tr("What is sent is not encrypted, so use a network that you trust.")),
    )


def when_nobody_joins() -> Advice:
    return (
        ("icons/home.svg", tr("Put the phone on the same Wi-Fi as this computer, and turn off any VPN on both.")),
        ("icons/no-entry.svg", tr("Guest and hotel Wi-Fi keep devices apart. Use the main network, or a hotspot.")),
        (
            "icons/warning.svg",
            tr("If the firewall was told no, allow Footprint Manor or Python in the computer's firewall settings."),
        ),
        ("icons/eye-shut.svg", tr("Anyone without a phone can still play, behind the curtain.")),
    )


def draw_advice(canvas: Canvas, area: Area, advice: Advice) -> None:
    for (picture, words), row in zip(advice, area.rows(len(advice), 12), strict=True):
        canvas.fill(row, PARCHMENT, 22)
        icon, text = row.inset(20, 8).cut_left(96, 22)
        canvas.picture(picture, icon)
        canvas.text(words, text, BODY.at_size(34), LEFT)
