"""How much one phone may ask of the table. Past a limit, only that connection is closed."""

import asyncio
import time
from collections import defaultdict
from typing import Any

from websockets.asyncio.server import ServerConnection
from websockets.frames import CloseCode

LARGEST_MESSAGE = 8192
MESSAGES_A_SECOND, LONGEST_BURST = 20, 60
"""For each socket. Every frame counts, so pings and fragments do."""
REQUESTS_A_SECOND, LONGEST_VISIT = 50, 600
"""For each device. Every file and every socket is a connection of its own."""
MOST_CONNECTIONS, MOST_FROM_ONE_DEVICE = 200, 50


class Allowance:
    def __init__(self, a_second: float, burst: float) -> None:
        self._a_second, self._burst = a_second, burst
        self._left, self._then = burst, time.monotonic()

    def spend(self) -> bool:
        """False if there is none left."""
        now = time.monotonic()
        self._left, self._then = min(self._burst, self._left + (now - self._then) * self._a_second), now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class Gate:
    """Counts connections, so that no device can crowd the others out."""

    def __init__(self) -> None:
        self.open: dict[ServerConnection, str] = {}
        """With the address of each one's device."""
        self._requests: defaultdict[str, Allowance] = defaultdict(lambda: Allowance(REQUESTS_A_SECOND, LONGEST_VISIT))

    def lets_in(self, connection: ServerConnection) -> bool:
        device, *_ = connection.remote_address or [""]
        is_full = len(self.open) >= MOST_CONNECTIONS or list(self.open.values()).count(device) >= MOST_FROM_ONE_DEVICE
        if is_full or not self._requests[device].spend():
            return False
        self.open[connection] = device
        return True


class Limited(ServerConnection):
    def __init__(self, gate: Gate, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._gate, self._frames = gate, Allowance(MESSAGES_A_SECOND, LONGEST_BURST)
        self._is_flooding = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        if not self._gate.lets_in(self):
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._gate.open.pop(self, None)
        super().connection_lost(exc)

    def process_event(self, event: Any) -> None:
        if self._is_flooding:
            return
        if self._frames.spend():
            super().process_event(event)
            return
        self._is_flooding = True
        self.protocol.fail(CloseCode.POLICY_VIOLATION)
        self.send_data()
        self.loop.call_later(1, self.transport.abort)  # It has that long to read why.
