"""`itzi serve`."""

import gc
import socket
from argparse import Namespace
from pathlib import Path

from itzi_core import InputError, MissingDependencyError
from itzi_core.cli.options import data_folder, make_judge


def run(args: Namespace) -> int:
    try:
        import uvicorn

        from itzi_core.server.app import make_app
        from itzi_core.server.limits import LONGEST_MESSAGE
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
    app = make_app(Tables(make_judge(args).preload(), options))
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
    print(
        f"Serving on http://{f'[{args.host}]' if is_ipv6 else args.host}:{listening.getsockname()[1]}",
        flush=True,
    )
    config = uvicorn.Config(
        app,
        log_level="error",
        ws_max_size=LONGEST_MESSAGE,
        ws_per_message_deflate=False,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        forwarded_allow_ips=args.trusted_proxy or None,
        timeout_graceful_shutdown=3,
    )
    gc.freeze()  # or each full collection walks the framework and the lexicons again
    uvicorn.Server(config).run([listening])
    return 0
