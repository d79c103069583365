"""What a phone shows when it has no game to show."""

from collections.abc import Callable, Sequence
from functools import partial

from game.phones.guest import Guest
from game.phones.page import Button, Buttons, Card, Cards, Page, Picture, Tap, Words, message
from game.phones.switch import Place
from game.words import tr


def script_words() -> dict[str, str]:
    return {
        "lost": tr("Connection lost. Trying again…"),
        "elsewhere": tr("This seat is open in another tab. Tap to bring it here."),
        "cover": tr("Hide"),
        "uncover": tr("Show"),
        "covered": tr("Your secrets are hidden. Tap to look."),
    }


def choosing(guest: Guest, places: Sequence[Place], taken: set[str], ask: Callable[[str], object]) -> Page:
    if guest.asks_for:
        number = Words(tr("This is phone {number}.", number=guest.number), "warning")
        back = Buttons([Button(tr("Never mind"), Tap("never-mind", partial(ask, "")), Picture("back"), "plain")])
        words = tr("Ask whoever has the mouse to let {name} in.", name=guest.asks_for)
        return message(tr("Nearly there"), words, Picture("hourglass"), number, back)
    cards = [
        Card(
            place.name,
            Picture.of(place.likeness),
            Tap(f"seat:{place.name}", partial(ask, place.name)),
            note=tr("Has a phone") if place.name in taken else "",
        )
        for place in places
    ]
    if not cards:
        return message(tr("Welcome!"), tr("No seats are free just now."), Picture("hourglass"))
    words = tr("The table did not seat this phone. Pick again.") if guest.turned_away else tr("Pick your seat.")
    return message(tr("Who are you?"), words, Picture("phone"), Cards(cards))


def between_games() -> Page:
    return message(tr("You are in!"), tr("Your secrets will be here when the game begins."), Picture("envelope"))
