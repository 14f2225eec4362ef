"""What every request passes first: its origin and its size."""

from collections.abc import Collection
from typing import Any
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from itzi_core.errors import AudioError, CommandError, ItziError, UnknownClueError
from itzi_core.server.limits import LARGEST_CLIP, LONGEST_MESSAGE, Refused

_HEADERS = [
    (b"content-security-policy", b"default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    (b"cache-control", b"no-store"),
]
_FORBIDDEN = ("not_host", "not_voter", "not_playing", "not_speaker")
_MALFORMED = ("bad_argument", "bad_name", "bad_settings")


def explain(error: Refused | ItziError) -> tuple[int, dict[str, Any]]:
    """An error's HTTP status and body."""
    if isinstance(error, CommandError):
        status = 403 if error.code in _FORBIDDEN else 422 if error.code in _MALFORMED else 409
        return status, {"code": error.code, "message": error.message, "detail": str(error)}
    if isinstance(error, AudioError):
        error = Refused(error.code, str(error))
    elif isinstance(error, ItziError):
        error = Refused("unknown_clue" if isinstance(error, UnknownClueError) else "bad_request", str(error))
    return error.status, {"code": error.code, "message": error.message, "detail": error.detail}


def refusal(error: Refused | ItziError) -> JSONResponse:
    status, body = explain(error)
    return JSONResponse(
        body, status, {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "2"}}.get(status)
    )


class Guard:
    def __init__(self, app: ASGIApp, origins: Collection[str]) -> None:
        self._app, self._origins = app, origins

    def _is_allowed(self, headers: Headers) -> bool:
        """Pages of other sites are kept out. If a proxy changes Host, it or the browser says what it was."""
        origin = headers.get("origin")
        if (
            origin is None
            or origin in self._origins
            or "*" in self._origins
            or headers.get("sec-fetch-site") == "same-origin"
        ):
            return True
        own = (headers.get("host", ""), headers.get("x-forwarded-host", "").partition(",")[0].strip())
        try:
            page = urlsplit(origin)
        except ValueError:
            return False
        return bool(page.netloc) and (
            page.netloc in own or page.hostname in own
        )  # some proxies drop the port

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        is_allowed = self._is_allowed(Headers(scope=scope))
        if scope["type"] == "websocket":
            return await (
                self._app(scope, receive, send) if is_allowed else send({"type": "websocket.close"})
            )
        if not is_allowed:
            return await refusal(Refused("origin_not_allowed"))(scope, receive, send)
        body, more, is_clip = bytearray(), True, scope["path"].endswith("/audio")
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body += message.get("body", b"")
            more = message.get("more_body", False)
            if len(body) > (LARGEST_CLIP if is_clip else LONGEST_MESSAGE):
                return await refusal(Refused("clip_too_long" if is_clip else "too_large"))(
                    scope, receive, send
                )
        unread = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        await self._app(scope, replay, with_headers)
