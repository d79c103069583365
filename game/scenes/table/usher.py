"""Takes each person behind the curtain for whatever is pending on their channel."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.core.pending import Pending, SecretChoice, SecretLook
from game.match.channel import Channel
from game.match.public import PublicTable
from game.scenes.table.secret import SecretScene
from game.ui.scene import Scene, Script

_AnyChannel = Channel[Any, Any, Any, Any]


class Opening(NamedTuple):
    scene: SecretScene
    why: str
    """What the curtain says."""
    optional: bool = False
    """Whether it can be called off."""
    follows: bool = False
    """Whether it goes straight on from the move that led to it, if that was made behind the curtain."""


Secrets = Callable[[_AnyChannel, Pending], Opening | None]
"""How a game draws each look and choice. It gives None for a choice that it has made, there being only one way."""


class Usher:
    def __init__(
        self,
        table: PublicTable[Any, Any, Any, Any],
        secrets: Secrets,
        in_private: Callable[[int, SecretScene, str, bool], Scene],
        on_phone: Callable[[int], bool] = lambda seat: False,
    ) -> None:
        self._on_phone = on_phone
        self._table, self._secrets, self._in_private = table, secrets, in_private
        self._channels = [Channel(table, seat) for seat in range(len(table.seats))]

    def has_look_to_show(self) -> bool:
        return any(_next_look(self._channels[seat]) for seat in self._table.people if not self._on_phone(seat))

    def show_looks(self, events_shown: int) -> Script:
        """Those that are due by this point in the story, seat by seat."""
        for seat, channel in enumerate(self._channels):
            while (
                seat in self._table.people and not self._on_phone(seat) and (look := _next_look(channel, events_shown))
            ):
                yield from self._show(channel, look)

    def offer_choice(self, seat: int) -> Script:
        for pending in self._channels[seat].pending():
            if isinstance(pending, SecretChoice):
                yield from self._show(self._channels[seat], pending)

    def make_forced_choice(self, seat: int) -> None:
        """For a seat on a phone: makes a choice that has only one way, and opens nothing."""
        for pending in self._channels[seat].pending():
            if isinstance(pending, SecretChoice):
                self._secrets(self._channels[seat], pending)

    def visit(self, seat: int, kind: str) -> Script:
        """A secret that the seat has asked for."""
        return self._show(self._channels[seat], SecretLook(kind))

    def _show(self, channel: _AnyChannel, pending: Pending) -> Script:
        if opening := self._open(channel, pending):
            secret = opening.scene
            yield self._in_private(channel.seat, secret, opening.why, opening.optional)
            while secret.sequel and not secret.secret:  # A curtain goes on to a sequel by itself.
                yield (secret := secret.sequel)

    def _open(self, channel: _AnyChannel, pending: Pending) -> Opening | None:
        if opening := self._secrets(channel, pending):
            opening.scene.on_close = partial(self._leave, channel, opening.scene, pending)
        return opening

    def _leave(self, channel: _AnyChannel, secret: SecretScene, pending: Pending | None) -> None:
        if isinstance(pending, SecretLook):
            channel.seen(pending)
        if secret.sequel:
            secret.sequel.on_close = secret.sequel.on_close or partial(self._leave, channel, secret.sequel, None)
        elif secret.secret and (look := _next_look(channel)):
            opening = self._open(channel, look)
            secret.sequel = opening.scene if opening and opening.follows else None


def _next_look(channel: _AnyChannel, events_shown: int | None = None) -> SecretLook | None:
    looks = (each for each in channel.pending(events_shown) if isinstance(each, SecretLook))
    return next((look for look in looks if not look.can_wait), None)
