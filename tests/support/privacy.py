"""The proof of privacy: two games that differ only in what is hidden must look and sound the same to the table."""

import zlib

import msgspec

from game.match.match import Match
from tools.tour.driver import Driver


def twin(match, deal):
    """The same table and the same luck, with another deal."""
    return Match(match.kit, msgspec.structs.replace(match.record, deal=deal))


def public_record(match, play):
    """Every frame that the table can see and every sound that it can hear, in order, while `play(driver)` runs.

    Animations run at normal speed, so that their length counts. A stay behind the curtain is one entry, since
    how long someone looks is up to them.
    """
    driver = Driver(speed="normal", frame_seconds=0.2)
    record = []

    def watch():
        record.extend(("sound", sound) for sound in driver.audio.heard)
        driver.audio.heard.clear()
        if not driver.app.stage.shows_secret:
            record.append(("frame", type(driver.scene).__name__, zlib.crc32(driver.window.get_buffer())))
        elif record[-1] != ("secret",):
            record.append(("secret",))

    driver.on_frame = watch
    driver.open(match)
    play(driver)
    return record


def first_difference(one, other):
    """None if the two records match."""
    if one == other:
        return None
    pairs = zip([*one, "the end"], [*other, "the end"], strict=False)
    return next((index, a, b) for index, (a, b) in enumerate(pairs) if a != b)
