"""The page and its sockets, on one port and a thread of their own. It only passes messages on."""

import asyncio
import gzip
import logging
import socket
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, suppress
from functools import partial
from http import HTTPStatus
from threading import Thread
from typing import cast

import msgspec
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from game.phones.files import Files
from game.phones.limits import LARGEST_MESSAGE, Gate, Limited
from game.phones.messages import FROM_PHONE, Hello, Ping, Tapped, encode

MOST_SOCKETS = 60
_SECONDS_TO_SAY_HELLO = _SECONDS_BETWEEN_PINGS = 10

_QUIET = logging.Logger(__name__, logging.CRITICAL)
"""A phone that drops off is no news."""

Line = ServerConnection
Hear = Callable[[Line, Hello | Tapped | None], object]
"""Called on the server's thread. None says that the line has closed."""


class Server:
    def __init__(self, sockets: Sequence[socket.socket], files: Files, hear: Hear) -> None:
        self.addresses = ["{}:{}".format(*each.getsockname()).removesuffix(":80") for each in sockets]
        self._files, self._hear = files, hear
        self._gate = Gate()
        self._lines: set[Line] = set()
        self._loop, self._stopping = asyncio.new_event_loop(), asyncio.Event()
        self._thread = Thread(target=self._run, args=[sockets], name="phones", daemon=True)
        self._thread.start()

    def send(self, line: Line, text: str) -> None:
        """Never waits. A phone that has stopped reading misses its pings, and is dropped."""
        self._loop.call_soon_threadsafe(broadcast, [line], text)

    def hang_up(self, line: Line, code: int) -> None:
        asyncio.run_coroutine_threadsafe(line.close(code), self._loop)

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join(2)

    def _run(self, sockets: Sequence[socket.socket]) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(sockets))

    async def _serve(self, sockets: Sequence[socket.socket]) -> None:
        async with AsyncExitStack() as servers:
            for each in sockets:
                server = serve(
                    self._listen,
                    sock=each,
                    process_request=self._answer,
                    create_connection=cast(type[Limited], partial(Limited, self._gate)),
                    max_size=LARGEST_MESSAGE,
                    ping_interval=_SECONDS_BETWEEN_PINGS,
                    ping_timeout=_SECONDS_BETWEEN_PINGS,
                    close_timeout=1,
                    compression=None,
                    server_header=None,
                    logger=_QUIET,
                )
                await servers.enter_async_context(server)
            await self._stopping.wait()
            for connection in list(self._gate.open):
                connection.transport.abort()

    def _answer(self, connection: Line, request: Request) -> Response | None:
        """None lets a socket open."""
        hosts, name = request.headers.get_all("Host"), request.path.partition("?")[0]
        if len(hosts) != 1 or hosts[0] not in self.addresses:
            return _refusal(connection, HTTPStatus.FORBIDDEN)
        if name == "/socket":
            if request.headers.get_all("Origin") != [f"http://{hosts[0]}"]:
                return _refusal(connection, HTTPStatus.FORBIDDEN)
            return _refusal(connection, HTTPStatus.SERVICE_UNAVAILABLE) if len(self._lines) >= MOST_SOCKETS else None
        if (file := self._files.get(name)) is None:
            return _refusal(connection, HTTPStatus.NOT_FOUND)
        takes_zip = "gzip" in "".join(request.headers.get_all("Accept-Encoding"))
        body = file.zipped() if takes_zip else gzip.decompress(file.zipped())
        policy = f"default-src 'self'; connect-src ws://{hosts[0]}; frame-ancestors 'none'; base-uri 'none'"
        headers = {
            "Content-Type": file.kind,
            "Content-Length": str(len(body)),
            "Cache-Control": "private, max-age=14400" if file.keeps else "no-cache",
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Connection": "close",
            **({"Content-Encoding": "gzip"} if takes_zip else {}),
        }
        return Response(HTTPStatus.OK, HTTPStatus.OK.phrase, Headers(headers), body)

    async def _listen(self, line: Line) -> None:
        self._lines.add(line)
        try:
            with suppress(ConnectionClosed, TimeoutError, msgspec.DecodeError, UnicodeError, RecursionError):
                await self._pass_on(line)
        finally:
            self._lines.discard(line)
            self._hear(line, None)
        await line.close(CloseCode.POLICY_VIOLATION)

    async def _pass_on(self, line: Line) -> None:
        """Returns if the phone breaks a rule."""
        hello = FROM_PHONE.decode(await asyncio.wait_for(line.recv(), _SECONDS_TO_SAY_HELLO))
        if not isinstance(hello, Hello):
            return
        self._hear(line, hello)
        async for text in line:
            message = FROM_PHONE.decode(text)
            if isinstance(message, Hello):
                return
            if isinstance(message, Ping):
                await line.send(encode(message))
            else:
                self._hear(line, message)


def _refusal(connection: Line, status: HTTPStatus) -> Response:
    return connection.respond(status, f"{status.phrase}\n")
