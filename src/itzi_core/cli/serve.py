"""`itzi serve`: tables for browsers and other front-ends."""

from argparse import ArgumentParser, Namespace

from itzi_core import MissingDependencyError
from itzi_core.cli.options import add_lexicons_option, add_model_option, count, data_folder, make_judge
from itzi_core.cli.terminal import warn


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets phones on your network in")
    parser.add_argument("--port", type=count, default=8000, help="0 picks a free one (default: 8000)")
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
        help="an IP address or network whose X-Forwarded-For counts; may be repeated (default: loopback)",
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
    parser.add_argument("--max-tables", type=count, default=5000, help="how many tables there may be")
    parser.add_argument("--idle-hours", type=count, default=24, help="how long a table outlives its last use")
    add_lexicons_option(parser)


def run(args: Namespace) -> int:
    try:
        from itzi_core.server.listening import WORKERS
        from itzi_core.server.options import LOOPBACK, Options
        from itzi_core.server.running import serve
    except ImportError:
        raise MissingDependencyError(
            "serving needs the extra 'web': in a clone, pip install '.[web]'"
        ) from None
    options = Options(
        host=args.host,
        port=args.port,
        cert=args.cert,
        key=args.key,
        db=str(data_folder() / "tables.sqlite") if args.db is None else args.db,
        log=args.log,
        seed=args.seed,
        allow_origin=tuple(args.allow_origin),
        public_url=args.public_url,
        trusted_proxy=tuple(args.trusted_proxy or LOOPBACK),
        code_prefix=args.code_prefix,
        max_tables=args.max_tables,
        idle_hours=args.idle_hours,
    )
    options.check()
    judge = make_judge(args).preload()
    recogniser = None
    if args.voice or args.model:
        from itzi_core.voice import Recogniser

        recogniser = Recogniser(args.model, workers=WORKERS)
        is_local = args.host in (*LOOPBACK, "localhost")
        if not (is_local or args.cert or args.public_url):
            warn("note: browsers give the microphone only to localhost or HTTPS; pass --cert and --key")
    serve(options, judge, recogniser, on_ready=_announce)
    return 0


def _announce(address: str, for_phones: list[str]) -> None:
    lines = [f"Serving on {address}"]
    if for_phones:
        lines.append(f"On phones in this network, open {' or '.join(for_phones)}")
    print("\n".join(lines), flush=True)
