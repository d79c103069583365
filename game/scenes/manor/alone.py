"""The Manor Murder for one."""

from game.scenes.alone.offers import Alone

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
)
