"""What every API request must pass first: its origin, its rate, and its body's size and pace."""

import asyncio
from collections.abc import Mapping

import orjson
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from meadowmaker.server.limits import address_group
from meadowmaker.server.refusals import Refusal
from meadowmaker.server.services import Services

ANSWER_HEADERS = [(b"cache-control", b"no-store"), (b"x-content-type-options", b"nosniff")]
REFUSAL_HEADERS: dict[int, dict[str, str]] = {
    401: {"www-authenticate": "Bearer"},
    408: {"connection": "close"},
    429: {"retry-after": "1"},
    503: {"retry-after": "1"},
}


def address_of(scope: Scope) -> str:
    client = scope.get("client")
    return address_group(client[0]) if client else ""


def admit(scope: Scope, services: Services) -> None:
    """Refuse a caller who is too fast, or a page from a site that is not allowed."""
    if not services.rate.allow(address_of(scope)):
        raise Refusal("too-fast")
    headers = Headers(scope=scope)
    origin = headers.get("origin")
    if origin is None or origin in services.origins or "*" in services.origins:
        return
    if origin.partition("://")[2] != headers.get("host"):
        raise Refusal("bad-origin")


def refusal_response(
    scope: Scope, refusal: Refusal, headers: Mapping[str, str] | None = None
) -> Response:
    quiet = b"quiet=true" in scope["query_string"].split(b"&")
    return Response(
        orjson.dumps(refusal.as_json()),
        status_code=200 if quiet else refusal.status,
        headers={**REFUSAL_HEADERS.get(refusal.status, {}), **(headers or {})},
        media_type="application/json",
    )


class Guard:
    """ASGI middleware for HTTP requests."""

    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *ANSWER_HEADERS]
            await send(message)

        try:
            admit(scope, self._services)
            body = await self._read_body(receive)
        except Refusal as refusal:
            await refusal_response(scope, refusal)(scope, receive, send_with_headers)
            return
        if body is None:
            return
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        # Every body is JSON, whatever curl or fetch calls it. No cookie is ever trusted, so the
        # type protects nothing.
        others = [header for header in scope["headers"] if header[0] != b"content-type"]
        scope["headers"] = [*others, (b"content-type", b"application/json")]
        await self._app(scope, receive_again, send_with_headers)

    async def _read_body(self, receive: Receive) -> bytes | None:
        """None if the caller hung up."""
        limits = self._services.limits
        body = bytearray()
        try:
            async with asyncio.timeout(limits.request_seconds):
                while (message := await receive())["type"] == "http.request":
                    body += message.get("body", b"")
                    if len(body) > limits.max_body_bytes:
                        reason = f"A request may hold at most {limits.max_body_bytes} bytes."
                        raise Refusal("too-large", reason)
                    if not message.get("more_body"):
                        return bytes(body)
        except TimeoutError:
            raise Refusal("too-slow") from None
        return None
