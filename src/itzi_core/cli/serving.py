"""`itzi serve`."""

import gc
import socket
import ssl
from argparse import Namespace
from pathlib import Path

from itzi_core import InputError, MissingDependencyError
from itzi_core._files import read_bytes
from itzi_core.cli.options import data_folder, make_judge
from itzi_core.cli.terminal import warn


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
