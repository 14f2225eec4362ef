"""Starting a server, and stopping it so that its tables are left in one whole file."""

import signal
import socket
from collections.abc import Callable
from contextlib import ExitStack, closing
from types import FrameType
from typing import TYPE_CHECKING

import uvicorn
from fastapi import FastAPI

from itzi_core._text import quoted
from itzi_core.errors import InputError
from itzi_core.judge.judge import Judge
from itzi_core.server import limits
from itzi_core.server.addresses import on_the_network
from itzi_core.server.app import make_app
from itzi_core.server.connections import TimedConnection
from itzi_core.server.options import Options
from itzi_core.server.tables import Tables

if TYPE_CHECKING:
    from itzi_core.voice import Recogniser

#: Ctrl-C, `kill`, a closed terminal, Ctrl-\, and Ctrl-Break on Windows. No system has them all.
_STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
_SECONDS_TO_FINISH_REPLIES = 3


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Only ask for a stop. uvicorn's own would then kill the process, before the tables are closed."""
        self.should_exit = True


def serve(
    options: Options,
    judge: Judge,
    recogniser: "Recogniser | None",
    on_ready: Callable[[str, list[str]], None],
) -> None:
    """Serve until a signal says to stop.

    Once it listens, `on_ready` is given the server's address, and those that phones on its network can use.
    """

    def app() -> FastAPI:
        """uvicorn calls this as it starts, by when the tables are open."""
        return make_app(tables, recogniser)

    server = _Server(_config(app, options))
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(options.host, options.port))
        # The signals are caught from before the tables are opened until after they are closed.
        for stop in _stop_signals():
            previous = signal.signal(stop, server.handle_exit)
            stack.callback(signal.signal, stop, previous)
        tables = stack.enter_context(closing(Tables(judge, options)))
        for_phones = [_address(options, listener, host) for host in on_the_network(options.host)]
        on_ready(_address(options, listener, options.host), for_phones)
        server.run([listener])


def _stop_signals() -> list[signal.Signals]:
    """A server that was started with `nohup` ignores a closed terminal, and must go on doing so."""
    stops = [one for one in signal.Signals if one.name in _STOPS]
    return [one for one in stops if one.name != "SIGHUP" or signal.getsignal(one) != signal.SIG_IGN]


def _config(app: Callable[[], FastAPI], options: Options) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        factory=True,
        http=TimedConnection,
        log_level="error",
        ws_max_size=limits.LONGEST_MESSAGE,
        ws_per_message_deflate=False,
        ws_ping_interval=limits.SECONDS_FOR_PONG,
        ws_ping_timeout=limits.SECONDS_FOR_PONG,
        forwarded_allow_ips="*" if "*" in options.trusted_proxy else list(options.trusted_proxy),
        ssl_certfile=options.cert,
        ssl_keyfile=options.key,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH_REPLIES,
    )


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError, TypeError) as cause:  # the last is for a name that cannot be encoded
        fault = getattr(cause, "strerror", cause)
        raise InputError(f"cannot listen on {quoted(host)}, port {port}: {fault}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # a small reply leaves at once
    return listener


def _address(options: Options, listener: socket.socket, host: str) -> str:
    scheme = "https" if options.cert else "http"
    host = f"[{host}]" if listener.family == socket.AF_INET6 else host
    return f"{scheme}://{host}:{listener.getsockname()[1]}"
