"""The Manor Murder for one: against computers, and its cold cases."""

from game.scenes.alone.offers import Alone
from game.scenes.manor.alone.pastimes import PASTIMES
from game.scenes.manor.alone.progress import DESKS

ALONE = Alone(
    presets=("brisk",),
    # With one rival there is no third hand to reason about, and with three there is more watching than playing.
    rivals=[
        ("rookie", "rookie"),
        ("rookie", "sleuth"),
        ("sleuth", "sleuth"),
        ("sleuth", "master"),
        ("master", "master"),
    ],
    # Brisk picks the card to show only to spare a curtain, and one person has none.
    options=lambda host, rules: {"show_for_me": False},
    pastimes=PASTIMES,
    ledgers=[DESKS],
)
