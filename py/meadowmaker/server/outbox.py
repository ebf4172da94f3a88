"""Sending to one socket without ever making a game wait for it."""

import asyncio
from collections import deque

from starlette.types import Message, Send

MAX_BACKLOG = 64


class Outbox:
    """Messages leave in order. Of a long backlog only the newest of each kind is kept."""

    __slots__ = ("_backlog", "_closed", "_send", "_sending")

    def __init__(self, send: Send) -> None:
        self._send = send
        self._backlog: deque[tuple[str, Message]] | None = None
        self._sending: asyncio.Task[None] | None = None
        self._closed = False

    def put(self, kind: str, text: str) -> None:
        self._queue(kind, {"type": "websocket.send", "text": text})

    def close(self, code: int) -> None:
        self._queue("close", {"type": "websocket.close", "code": code})
        self._closed = True

    def abandon(self) -> None:
        self._closed = True
        if self._sending:
            self._sending.cancel()

    def _queue(self, kind: str, message: Message) -> None:
        if self._closed:
            return
        if self._backlog is None:
            self._backlog = deque()
            self._sending = asyncio.create_task(self._drain(self._backlog))
        backlog = self._backlog
        if len(backlog) >= MAX_BACKLOG:
            newest = dict(backlog)
            kept = [entry for entry in backlog if entry[1] is newest[entry[0]]]
            backlog.clear()
            backlog.extend(kept)
        backlog.append((kind, message))

    async def _drain(self, backlog: deque[tuple[str, Message]]) -> None:
        try:
            while backlog:
                await self._send(backlog.popleft()[1])
        except (OSError, RuntimeError):
            # These are uvicorn's two ways of saying that the socket has closed.
            self._closed = True
        finally:
            self._backlog = self._sending = None
