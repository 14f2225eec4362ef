"""`itzi lexicon import`, and its account of what it did."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace

from itzi_core import InputError, Judge, Lexicon, curation
from itzi_core._text import quoted
from itzi_core.cli.options import add_force_option
from itzi_core.cli.terminal import say, warn
from itzi_core.curation.cells import looks_merged
from itzi_core.italian.folding import key_of
from itzi_core.lexicon.parts import ACCEPTING, SECTIONS
from itzi_core.lexicon.writer import lexicon_text

_OPTIONS = ("clue", "column", "header", "sheet", "coverage", "inflect", "marks", "encoding", "as_is")


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file")
    parser.add_argument("--clue", required=True, metavar="TEXT", help='such as "È un Pokémon"')
    parser.add_argument("--out", metavar="FILE.yaml")
    parser.add_argument(
        "--dry-run", action="store_true", help="show what would be imported, and write nothing"
    )
    parser.add_argument("--column", help="the words' column: its header, its number from 1, or all")
    parser.add_argument("--header", action=BooleanOptionalAction, help="whether the first row is a header")
    parser.add_argument("--sheet", help="the sheet of an xlsx workbook")
    parser.add_argument(
        "--marks", metavar="COLUMN", help="the column that says whether a word is right, or none"
    )
    parser.add_argument("--encoding", help="such as cp1252 or cp850 (default: found out)")
    parser.add_argument("--as-is", action="store_true", help="take no note, count or alternative off a word")
    parser.add_argument("--coverage", choices=("complete", "common", "partial"))
    parser.add_argument(
        "--inflect",
        choices=("none", "plural", "gender"),
        help="default: plurals, except for Capitalised words",
    )
    add_force_option(parser)


def run(args: Namespace) -> int:
    if args.out is None and not args.dry_run:
        raise InputError("give --out FILE.yaml, or --dry-run to see what would be imported")
    imported = curation.import_lexicon(
        args.file,
        out=None if args.dry_run else args.out,
        overwrite=args.force,
        **{option: getattr(args, option) for option in _OPTIONS},
    )
    lexicon, skipped = imported
    warn(f"{args.file}: read as {'; '.join(imported.taken)}")
    told = [(skip.row, f"skipped {quoted(skip.text)}: {skip.cause}") for skip in skipped]
    for row, text in sorted(
        [*told, *((note.row, f"{quoted(note.text)}: {note.cause}") for note in imported.notes)]
    ):
        warn(f"{args.file}:{row}: {text}")
    names = [entry.name for _, _, entry in lexicon.walk(SECTIONS)]
    others = "".join(
        f", {len(own)} under {key}" for key in SECTIONS if key != "entries" and (own := getattr(lexicon, key))
    )
    counts = f"{len(names)} entries{others}, {len(skipped)} skipped"
    if args.dry_run:
        print(lexicon_text(lexicon), end="")
        warn(f"{counts}; nothing is written")
    else:
        say(f"{args.out}: {counts}; the first are {', '.join(map(quoted, names[:3]))}")
    _advise(lexicon, names)
    if imported.lost:
        warn(f"words may be missing: see rows {', '.join(str(skip.row) for skip in imported.lost[:10])}")
    return 1 if imported.lost else 0


def _advise(lexicon: Lexicon, names: list[str]) -> None:
    for name in filter(looks_merged, names):
        warn(f"note: {quoted(name)} is one entry; if it is several, or holds a remark, mend it")
    for clue in Judge().clues():
        if clue.id == lexicon.id or key_of(clue.text) == key_of(lexicon.clue or ""):
            warn(
                f"note: this takes the place of the shipped {clue.id}; to add to that, put in it 'extends: {clue.id}'"
            )
    if lexicon.inflect is None and all(entry.name[0].isupper() for _, _, entry in lexicon.walk(ACCEPTING)):
        warn(
            "note: Capitalised words are taken as names and get no plurals; if they are not, pass --inflect plural"
        )
