"""Time limits on an HTTP connection. uvicorn by itself waits for ever for a request that never comes whole."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from itzi_core.server import limits


class TimedConnection(HttpToolsProtocol):
    """It always has one deadline: for a request's headers, for its body, or for the reply.

    Only the end of one stage starts the next one's time, so sending a byte now and then gains nothing.
    asyncio gives a TLS handshake 60 seconds before this class is told of the connection.
    """

    _deadline: asyncio.TimerHandle | None = None
    _is_answering = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._allow(limits.SECONDS_FOR_HEADERS)

    def on_headers_complete(self) -> None:
        self._allow(limits.SECONDS_FOR_BODY)
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        # A request that is too large is answered before it has all arrived.
        self._is_answering = self.cycle is not None and not self.cycle.response_complete
        self._allow(limits.SECONDS_FOR_REPLY if self._is_answering else limits.SECONDS_FOR_HEADERS)
        super().on_message_complete()

    def on_response_complete(self) -> None:
        self._is_answering = bool(self.pipeline)  # those are requests that were sent without waiting
        self._allow(limits.SECONDS_FOR_REPLY if self._is_answering else limits.SECONDS_FOR_HEADERS)
        super().on_response_complete()

    def handle_websocket_upgrade(self) -> None:
        """From here on the limits are those of a WebSocket: its hello, and its pings."""
        self._cancel_deadline()
        super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        self._cancel_deadline()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        """A server that is stopping finishes its replies, but does not wait for the rest of a request."""
        if self._is_answering:
            super().shutdown()
        else:
            self.transport.abort()

    def _allow(self, seconds: float) -> None:
        self._cancel_deadline()
        # `close` would wait for the client to read what was sent to it.
        self._deadline = self.loop.call_later(seconds, self.transport.abort)

    def _cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
