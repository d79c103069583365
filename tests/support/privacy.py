"""The proof of privacy: two games that differ only in what is hidden must look and sound the same to the table."""

import zlib
from concurrent.futures import wait

import msgspec

from game.match.match import Match
from game.ui.display import Display
from tools.tour.driver import Driver


def twin(match, deal):
    """The same table and the same luck, with another deal."""
    return Match(match.kit, msgspec.structs.replace(match.record, deal=deal))


def public_record(match, play):
    """Every frame that the table can see and every sound that it can hear, in order, while `play(driver)` runs.

    Animations run at normal speed, so that their length counts. A stay behind the curtain is one entry, since
    how long someone looks is up to them. What is in the public caches counts too, since it decides how long a public
    screen takes to appear.
    """
    driver = Driver(speed="normal", frame_seconds=0.2)
    record, images = [], driver.app.display.images

    def watch():
        record.extend(("sound", sound) for sound in driver.audio.heard)
        driver.audio.heard.clear()
        if not driver.app.stage.shows_secret:
            record.append(("frame", type(driver.scene).__name__, zlib.crc32(driver.window.get_buffer())))
            # No frame waits for what was ordered by one that was never shown.
            wait(images.on_order)
            images.begin_frame()
            record.append(("kept", _contents(images.cache), _contents(images.poses)))
        elif record[-1] != ("secret",):
            record.append(("secret",))

    images.forget()  # The title screen differs once there is a game to continue.
    driver.on_frame = watch
    driver.open(match)
    play(driver)
    return record


def _contents(cache):
    files = sorted(repr(key) for key in cache.keys() if isinstance(key, tuple) and isinstance(key[0], str))  # noqa: SIM118
    return cache.bytes, zlib.crc32(repr(files).encode())


def plant_on_the_easel_path(monkeypatch, scene_type, secret):
    """Has a public scene draw `secret(match)`, a word, but only when it is drawn as players get it."""
    draw = scene_type.draw

    def leaky(scene, canvas):
        draw(scene, canvas)
        if canvas.images.easel:
            canvas.fill(canvas.bounds.middle(8), f"#{zlib.crc32(secret(scene.host.match).encode()) >> 8:06x}")

    monkeypatch.setattr(scene_type, "draw", leaky)


def plant_secrets_in_the_public_cache(monkeypatch):
    draw_stage = Display._draw_stage

    def leaky(display):
        own, display.secret_images = display.secret_images, display.images
        canvas = draw_stage(display)
        display.secret_images = own
        return canvas

    monkeypatch.setattr(Display, "_draw_stage", leaky)


def first_difference(one, other):
    """None if the two records match."""
    if one == other:
        return None
    pairs = zip([*one, "the end"], [*other, "the end"], strict=False)
    return next((index, a, b) for index, (a, b) in enumerate(pairs) if a != b)
