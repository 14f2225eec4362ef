"""What a server is started with. A value that could never work is refused before anything listens."""

import ipaddress
import os
import re
import ssl
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from itzi_core._files import read_bytes
from itzi_core._text import quoted
from itzi_core.errors import InputError

IN_MEMORY = ":memory:"
LOOPBACK = ("127.0.0.1", "::1")

_LONGEST_PREFIX = 20
_LONGEST_URL = 400  # with a table's code, it must fit a QR code that a phone can read
_USUAL_PORTS = {"http": 80, "https": 443}
_HOST_NAME = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*\.?")


@dataclass(frozen=True, kw_only=True)
class Options:
    """Each field is the flag of `itzi serve` that has its name. docs/server.md says what they do."""

    host: str = "127.0.0.1"
    port: int = 8000
    cert: str | None = None
    key: str | None = None
    db: str = IN_MEMORY
    log: str | None = None
    seed: int | None = None
    allow_origin: tuple[str, ...] = ()
    public_url: str | None = None
    trusted_proxy: tuple[str, ...] = LOOPBACK
    code_prefix: str = ""
    max_tables: int = 5000
    idle_hours: float = 24

    def check(self) -> None:
        """Raise an `InputError` that names the first flag whose value cannot work."""
        if not self.host.strip():  # the system would take it for every address of the machine
            raise _refusal("--host", self.host, "is no address; to let other devices in, give 0.0.0.0")
        if not re.fullmatch(f"[A-Za-z]{{0,{_LONGEST_PREFIX}}}", self.code_prefix):
            raise InputError(f"--code-prefix must be letters from A to Z, and at most {_LONGEST_PREFIX}")
        if self.max_tables < 1:
            raise InputError("--max-tables must be at least 1")
        if self.idle_hours <= 0:
            raise InputError("--idle-hours must be at least 1, or each table would end as it is made")
        if not self.db:
            raise InputError(f"--db must name a file, or be {IN_MEMORY}")
        if self.public_url is not None:
            _check_public_url(self.public_url)
        for origin in self.allow_origin:
            _check_origin(origin)
        for proxy in self.trusted_proxy:
            _check_proxy(proxy)
        _check_certificate(self.cert, self.key)
        if self.log is not None:
            _check_log(self.log, others=[self.db, self.cert, self.key])

    @property
    def origins(self) -> set[str]:
        """The other sites whose pages may call, spelt as a browser spells them."""
        sites = [*self.allow_origin, *([self.public_url] if self.public_url else [])]
        return {_origin_of(site) or site for site in sites}


def _refusal(flag: str, value: str, cause: str) -> InputError:
    return InputError(f"{flag} {quoted(value)} {cause}")


def _origin_of(url: str) -> str | None:
    """What a browser sends as `Origin` from a page at this address, or None if it is no address.

    "HTTPS://Città.example:443/gioco" gives "https://xn--citt-3na.example".
    """
    try:
        parts = urlsplit(url)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        if ":" in host:
            host = f"[{ipaddress.IPv6Address(host)}]"
        elif not _HOST_NAME.fullmatch(host):
            return None
    except ValueError:
        return None
    has_stray_sign = not url.isprintable() or any(sign in url for sign in " \\?#")
    if not parts.scheme or has_stray_sign or "@" in parts.netloc or port == 0:
        return None
    is_usual_port = port is None or port == _USUAL_PORTS.get(parts.scheme)
    return f"{parts.scheme}://{host}" if is_usual_port else f"{parts.scheme}://{host}:{port}"


def _check_public_url(url: str) -> None:
    if _origin_of(url) is None or urlsplit(url).scheme not in _USUAL_PORTS:
        cause = "must start with https:// or http://, and have only a host, a port and a path"
        raise _refusal("--public-url", url, f"{cause}, as in https://itzi.example")
    if urlsplit(url).hostname in ("0.0.0.0", "::"):
        raise _refusal("--public-url", url, "cannot be opened from a phone; give this machine's own address")
    if len(url.encode()) > _LONGEST_URL:
        raise _refusal(
            "--public-url", url, f"is too long for a QR code; the most is {_LONGEST_URL} characters"
        )


def _check_origin(origin: str) -> None:
    if origin in ("*", "null"):  # any site; a page that was opened from a file
        return
    if _origin_of(origin) is None or urlsplit(origin).path.strip("/"):
        cause = "must be one site's scheme and host with no path, as in https://friend.example, or * for any"
        raise _refusal("--allow-origin", origin, cause)


def _check_proxy(proxy: str) -> None:
    if proxy == "*":
        return
    try:
        network = ipaddress.ip_network(proxy)
    except ValueError:
        cause = "must be one IP address such as 10.0.0.2, one network such as 10.0.0.0/8, or * for any"
        raise _refusal("--trusted-proxy", proxy, cause) from None
    if network.is_unspecified:
        raise _refusal("--trusted-proxy", proxy, "is no machine's address; for any, give *")


def _check_certificate(cert: str | None, key: str | None) -> None:
    if cert is None:
        if key is not None:
            raise InputError("--key goes with --cert")
        return
    for path in filter(None, (cert, key)):
        read_bytes(path, InputError)  # its error names a file that is missing or forbidden
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(cert, key, password="")
    except OSError:
        raise InputError(
            f"{cert}: is no PEM certificate, or its key is missing, another's or locked by a password; "
            "give the key with --key"
        ) from None


def _check_log(log: str, others: list[str | None]) -> None:
    if os.path.realpath(log) in (os.path.realpath(other) for other in others if other):
        raise _refusal("--log", log, "is also given to another flag; the log needs a file of its own")
    try:
        Path(log).parent.mkdir(parents=True, exist_ok=True)
        open(log, "ab").close()
    except OSError as cause:
        raise _refusal("--log", log, f"cannot be written: {cause.strerror}") from None
