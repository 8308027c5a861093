"""Serving the page to the one person who started it."""

import mimetypes
import secrets
import signal
import socket
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from fastapi.telemetry import TelemetryConfig
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from seasight.errors import SeasightError, log
from seasight.review import editing, naming, pictures, reading
from seasight.review.session import Session
from seasight.surveys.survey import Survey

LOOPBACK = "127.0.0.1"
MOST_BYTES = 4 << 20  # in a request
_NO_TELEMETRY: TelemetryConfig = {"tracing": False, "metrics": False, "logs": False, "auto_configure": False}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' blob: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def serve(survey: Survey, port: int = 0, browser: bool = True) -> None:
    """Serve until the user stops it, and then bring the survey's tables up to date."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError:
        raise SeasightError(f"Port {port} cannot be used. Choose another --port, or leave it out.") from None
    with listener, suppress(KeyboardInterrupt):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port = listener.getsockname()[1]
        token = secrets.token_urlsafe(24)
        session = Session(survey)
        address = f"http://{LOOPBACK}:{port}/{token}/"
        config = uvicorn.Config(
            guarded(session, port, token), log_level="error", ws="none", timeout_graceful_shutdown=5
        )
        log.info(
            "The review page is at %s\nEvery change is saved at once. Press Ctrl+C here when you are done.", address
        )
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # uvicorn passes it on once it has stopped
        if browser:
            webbrowser.open(address)
        uvicorn.Server(config).run([listener])


def guarded(session: Session, port: int, token: str) -> ASGIApp:
    """The page under `/token/`. Other programs lack the token, and other sites' pages give themselves away."""
    app = _app(session, f"/{token}")
    hosts = {f"{name}:{port}" for name in (LOOPBACK, "localhost")}

    def refusal(scope: Scope) -> PlainTextResponse | None:
        headers = Headers(scope=scope)
        given = scope["path"].removeprefix("/").partition("/")[0]
        if (host := headers.get("host")) not in hosts or headers.get("origin", f"http://{host}") != f"http://{host}":
            return PlainTextResponse("This page answers only to its own address.", 403)
        if not secrets.compare_digest(given.encode(), token.encode()):
            return PlainTextResponse("Open the whole address that `seasight review` printed.", 403)
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > MOST_BYTES:
            return PlainTextResponse("That is too much for one request.", 413)
        return None

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in _HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        await ((scope["type"] == "http" and refusal(scope)) or app)(scope, receive, with_headers)

    return guard


def _app(session: Session, prefix: str) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        session.close()

    async def in_words(_: Request, error: Exception) -> JSONResponse:
        return JSONResponse({"error": str(error)}, 409)

    app = FastAPI(
        lifespan=lifespan,
        openapi_url=None,
        telemetry=_NO_TELEMETRY,
        exception_handlers={SeasightError: in_words, OSError: in_words},
    )
    app.state.session = session
    for module in (reading, naming, pictures, editing):
        app.include_router(module.router, prefix=prefix)
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry can have it as plain text, which browsers refuse
    app.mount(prefix, StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    return app
