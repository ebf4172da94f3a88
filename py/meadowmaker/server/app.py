"""The ASGI application: sockets, the API and the site's files, each on its own short path."""

import asyncio
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from meadowmaker.server import schemas
from meadowmaker.server.guard import Guard, refusal_response
from meadowmaker.server.live import serve_socket
from meadowmaker.server.refusals import Refusal
from meadowmaker.server.routes import router
from meadowmaker.server.services import Services
from meadowmaker.site import Responder

DESCRIPTION = """\
Lobbies and moves for online Harvest Hollow. The WebSocket at `/api/games/{code}/live` sends the
view on connecting and at each change. With `?quiet=true`, a refusal has HTTP status 200.
"""


def create_app(services: Services, site: Responder | None) -> ASGIApp:
    api: ASGIApp = Guard(_create_api(services), services)
    if services.origins:
        api = CORSMiddleware(
            api,
            allow_origins=sorted(services.origins),
            allow_methods=["GET", "POST", "DELETE"],
            allow_headers=["Authorization"],
            max_age=7200,
        )
    pages = _create_pages(site) if site else api

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await serve_socket(services, scope, receive, send)
        elif scope["path"].startswith("/api/"):
            await api(scope, receive, send)
        else:
            await pages(scope, receive, send)

    return app


def _create_pages(site: Responder) -> ASGIApp:
    # A file's first request compresses it, and no game should wait for that.
    thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="site")

    async def pages(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] in ("GET", "HEAD"):
            job = thread.submit(site.respond, scope["path"], Headers(scope=scope))
            reply = await asyncio.wrap_future(job)
            response = Response(reply.body, reply.status, reply.headers)
        else:
            response = refusal_response(scope, Refusal("bad-method"), {"allow": "GET, HEAD"})
        await response(scope, receive, send)

    return pages


def _create_api(services: Services) -> FastAPI:
    api = FastAPI(
        title="Harvest Hollow online",
        description=DESCRIPTION,
        version="1",
        openapi_url="/api/openapi.json",
        # The interactive pages would load their scripts from another site.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    api.state.services = services
    api.include_router(router)
    for kind in (Refusal, RequestValidationError, HTTPException, Exception):
        api.add_exception_handler(kind, _explain)
    return api


async def _explain(request: Request, error: Exception) -> Response:
    headers: Mapping[str, Any] | None = None
    if isinstance(error, Refusal):
        refusal = error
    elif isinstance(error, RequestValidationError):
        refusal = schemas.malformed(error.errors())
    elif not isinstance(error, HTTPException):
        refusal = Refusal("internal")
    elif error.status_code == 404:
        refusal = Refusal("not-found")
    elif error.status_code == 405:
        refusal, headers = Refusal("bad-method"), error.headers
    else:
        refusal = Refusal("malformed", "That is not valid JSON, or it is nested too deeply.")
    return refusal_response(request.scope, refusal, headers)
