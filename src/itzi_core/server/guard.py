"""What every request passes first: a check of its origin and of its size."""

from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from itzi_core.server.limits import LARGEST_CLIP, LONGEST_COMMAND, LONGEST_MESSAGE
from itzi_core.server.refusals import Refused, as_response

#: Every reply gets these.
_HEADERS = [
    (b"content-security-policy", b"default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    (b"cache-control", b"no-store"),
]


def forwarded_host(headers: Headers) -> str:
    """The host that the browser asked for, if a proxy in between says so. Otherwise it is empty."""
    return headers.get("x-forwarded-host", "").partition(",")[0].strip()


class Guard:
    def __init__(self, app: ASGIApp, origins: Collection[str]) -> None:
        self._app, self._origins = app, origins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
        elif scope["type"] == "websocket" and not self._is_allowed(Headers(scope=scope)):
            await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        try:
            if not self._is_allowed(Headers(scope=scope)):
                raise Refused("origin_not_allowed")
            body = await _whole_body(receive, scope["path"])
        except Refused as error:
            await as_response(error)(scope, receive, send_with_headers)
            return
        if body is None:
            return
        unread = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send_with_headers)

    def _is_allowed(self, headers: Headers) -> bool:
        """Pages of other sites are kept out. A client that is no browser sends no origin."""
        origin = headers.get("origin")
        if origin is None or origin in self._origins or "*" in self._origins:
            return True
        return headers.get("sec-fetch-site") == "same-origin" or _is_own_page(origin, headers)


def _is_own_page(origin: str, headers: Headers) -> bool:
    try:
        page = urlsplit(origin)
    except ValueError:
        return False
    own_hosts = {headers.get("host", ""), forwarded_host(headers)} - {""}
    return page.netloc in own_hosts or page.hostname in own_hosts  # some proxies drop the port


async def _whole_body(receive: Receive, path: str) -> bytes | None:
    """None means that the client went away before it had sent it all."""
    is_clip = path.endswith("/audio")
    longest = LONGEST_COMMAND if path.endswith("/commands") else LONGEST_MESSAGE
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body += message.get("body", b"")
        if is_clip and len(body) > LARGEST_CLIP:
            raise Refused("clip_too_long")
        if not is_clip and len(body) > longest:
            raise Refused("too_large", f"this request may have {longest} bytes")
        if not message.get("more_body"):
            return bytes(body)
