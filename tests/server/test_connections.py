"""A connection that never gets to the point is closed. These servers have limits of about a second."""

import json
import shutil
import socket
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from support import needs
from websockets.sync.client import connect

HASTY = """
import asyncio.constants, sys
from itzi_core.cli import main
from itzi_core.server import limits
limits.SECONDS_FOR_HEADERS = limits.SECONDS_FOR_BODY = limits.SECONDS_FOR_HELLO = 1
limits.SECONDS_FOR_REPLY = asyncio.constants.SSL_HANDSHAKE_TIMEOUT = 2
sys.exit(main(["serve", *sys.argv[1:]]))
"""
WHOLE = b"GET /v1/server HTTP/1.1\r\nHost: x\r\n\r\n"
POST = b"POST /v1/check HTTP/1.1\r\nHost: x\r\n"
UPGRADE = (
    b"GET /v1/tables/X/ws HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
#: What a client sends at first, and then again and again.
STALLS = {
    "nothing": (b"", b""),
    "half a line": (b"GET /v1/ser", b""),
    "half the headers": (POST, b""),
    "dripping headers": (POST, b"X: y\r\n"),
    "dripping empty lines": (b"", b"\r\n"),
    "half a body": (POST + b"Content-Length: 900\r\n\r\n{", b""),
    "a dripping body": (POST + b"Content-Length: 900\r\n\r\n{", b" "),
    "dripping chunks": (POST + b"Transfer-Encoding: chunked\r\n\r\n", b"1\r\n \r\n"),
    "dripping on after a refusal": (POST + b"Content-Length: 9000\r\n\r\n" + b" " * 5000, b" "),
    "half a second request": (WHOLE + b"GET /", b"x"),
    "empty lines after a request": (WHOLE, b"\r\n"),
    "a WebSocket with no hello": (UPGRADE, b""),
    "a WebSocket with a dripping hello": (UPGRADE + b"\x81\xfe\x0f\x00\0\0\0\0", b" "),
}


def is_closed(line, first, again):
    line.settimeout(0.2)
    with line, suppress(ConnectionError, ssl.SSLError):
        line.sendall(first)
        for _ in range(200):
            with suppress(TimeoutError):
                if line.recv(65536) == b"":
                    return True
            line.sendall(again)
        return False
    return True


def dial(server):
    return socket.create_connection(("127.0.0.1", server.port))


def test_silent_and_half_sent_connections_are_closed_and_working_ones_are_not(serve):
    server = serve(command=("-c", HASTY))
    (anna,) = server.table("Anna", bots=1)
    url = f"ws://127.0.0.1:{server.port}{anna.path}/ws"
    with connect(url, additional_headers=anna.headers, proxy=None) as talking:
        with ThreadPoolExecutor(len(STALLS)) as threads:
            closed = {name: threads.submit(is_closed, dial(server), *sent) for name, sent in STALLS.items()}
        assert [name for name, future in closed.items() if not future.result()] == []
        talking.send('{"type": "start"}')
        assert any(json.loads(message)["type"] == "done" for message in talking)


@needs(shutil.which("openssl"), "openssl")
def test_so_are_those_that_stall_in_or_after_a_tls_handshake(serve):
    command = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=localhost"
    subprocess.run(command.split(), check=True, capture_output=True)
    server = serve("--cert", "cert.pem", "--key", "key.pem", command=("-c", HASTY))
    assert is_closed(dial(server), b"", b"")
    assert is_closed(dial(server), b"\x16\x03\x01\x10\x00\x01", b"\0")
    trusting = ssl.create_default_context(cafile="cert.pem")
    assert is_closed(trusting.wrap_socket(dial(server), server_hostname="localhost"), POST, b"X: y\r\n")
