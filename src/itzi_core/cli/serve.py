"""`itzi serve`."""

import gc
import socket
import ssl
from argparse import ArgumentParser, Namespace
from pathlib import Path

from itzi_core import InputError, MissingDependencyError
from itzi_core._files import read_bytes
from itzi_core.cli.options import (
    add_lexicons_option,
    add_model_option,
    count,
    data_folder,
    make_judge,
)
from itzi_core.cli.terminal import warn


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets phones on your network in")
    parser.add_argument("--port", type=count, default=8000)
    parser.add_argument(
        "--db", metavar="FILE", help="the tables (default: ~/.local/share/itzi/tables.sqlite)"
    )
    parser.add_argument(
        "--log", metavar="FILE", help="add verdicts and votes there, for `itzi lexicon review`"
    )
    parser.add_argument("--seed", type=int, help="deal the same cards at every table")
    parser.add_argument(
        "--allow-origin",
        action="append",
        default=[],
        metavar="ORIGIN",
        help="another site that may call; may be repeated",
    )
    parser.add_argument(
        "--public-url", metavar="URL", help="the address in links and QR codes (default: the request's)"
    )
    parser.add_argument(
        "--trusted-proxy",
        action="append",
        metavar="ADDRESS",
        help="whose X-Forwarded-For counts (default: loopback)",
    )
    parser.add_argument(
        "--code-prefix",
        default="",
        metavar="LETTERS",
        help="starts each table's code, for a proxy to route by",
    )
    parser.add_argument("--voice", action="store_true", help="let players talk; needs the extra 'voice'")
    add_model_option(parser)
    parser.add_argument(
        "--cert", metavar="FILE", help="serve HTTPS, which phones need to talk, with this PEM certificate"
    )
    parser.add_argument("--key", metavar="FILE", help="its private key, if that is not in the same file")
    parser.add_argument("--max-tables", type=count, default=5000)
    parser.add_argument("--idle-hours", type=count, default=24, help="how long a table outlives its last use")
    add_lexicons_option(parser)


def run(args: Namespace) -> int:
    try:
        import uvicorn

        from itzi_core.server.app import make_app
        from itzi_core.server.limits import LONGEST_MESSAGE
        from itzi_core.server.listening import WORKERS
        from itzi_core.server.tables import Options, Tables
    except ImportError:
        raise MissingDependencyError(
            "serving needs the extra 'web': in a clone, pip install '.[web]'"
        ) from None
    if args.code_prefix and not (args.code_prefix.isascii() and args.code_prefix.isalpha()):
        raise InputError("--code-prefix must be letters from A to Z")
    options = Options(
        db=args.db or str(data_folder() / "tables.sqlite"),
        log=Path(args.log) if args.log else None,
        seed=args.seed,
        origins=tuple(origin.rstrip("/") for origin in args.allow_origin),
        public_url=args.public_url,
        code_prefix=args.code_prefix.upper(),
        most_tables=args.max_tables,
        idle_hours=args.idle_hours,
    )
    _check_certificate(args.cert, args.key)
    tables = Tables(make_judge(args).preload(), options)
    ears = None
    if args.voice or args.model:
        from itzi_core.voice import Recogniser

        ears = Recogniser(args.model, workers=WORKERS)
    app = make_app(tables, ears)
    is_ipv6 = ":" in args.host
    try:
        listening = socket.create_server(
            (args.host, args.port), family=socket.AF_INET6 if is_ipv6 else socket.AF_INET, backlog=2048
        )
    except (OSError, OverflowError) as cause:
        raise InputError(
            f"cannot listen on {args.host}, port {args.port}: {getattr(cause, 'strerror', cause)}"
        ) from None
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    scheme, host = "https" if args.cert else "http", f"[{args.host}]" if is_ipv6 else args.host
    print(f"Serving on {scheme}://{host}:{listening.getsockname()[1]}", flush=True)
    if ears and not (args.cert or args.public_url or args.host in ("127.0.0.1", "::1", "localhost")):
        warn("note: browsers give the microphone only to localhost or HTTPS; pass --cert and --key")
    config = uvicorn.Config(
        app,
        log_level="error",
        ws_max_size=LONGEST_MESSAGE,
        ws_per_message_deflate=False,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        forwarded_allow_ips=args.trusted_proxy or None,
        ssl_certfile=args.cert,
        ssl_keyfile=args.key,
        timeout_graceful_shutdown=3,
    )
    gc.freeze()  # or each full collection walks the framework and the lexicons again
    gc.set_threshold(20_000)  # a command makes hundreds of objects, and hardly a cycle
    uvicorn.Server(config).run([listening])
    return 0


def _check_certificate(cert: str | None, key: str | None) -> None:
    if cert is None:
        if key is not None:
            raise InputError("--key goes with --cert")
        return
    for path in filter(None, (cert, key)):
        read_bytes(path, InputError)
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(cert, key, password="")
    except OSError:
        raise InputError(
            f"{cert}: is no PEM certificate, or its key is missing, another's or locked by a password; "
            "give the key with --key"
        ) from None
