"""`itzi lexicon import`: make a lexicon from a word list, and tell how the list was read."""

import re
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace

from itzi_core import InputError, Judge, Lexicon, curation
from itzi_core._text import quoted
from itzi_core.cli.options import add_force_option
from itzi_core.cli.terminal import say, warn
from itzi_core.italian.folding import key_of
from itzi_core.lexicon.parts import SECTIONS
from itzi_core.lexicon.writer import lexicon_text

#: These go to `import_lexicon` under the same names.
_OPTIONS = "clue column header sheet marks encoding skip drop_notes as_is coverage inflect".split()


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file")
    parser.add_argument("--clue", required=True, metavar="TEXT", help='such as "È un Pokémon"')
    parser.add_argument("--out", metavar="FILE.yaml")
    parser.add_argument(
        "--dry-run", action="store_true", help="show what would be imported, and write nothing"
    )
    parser.add_argument("--coverage", choices=("complete", "common", "partial"))
    parser.add_argument(
        "--inflect", choices=("none", "plural", "gender"), help="default: plurals, except for names"
    )
    add_force_option(parser)

    doubts = parser.add_argument_group("to settle a doubt")
    doubts.add_argument("--column", help="the words' column: its title, or its number from 1")
    doubts.add_argument("--header", action=BooleanOptionalAction, help="whether the first row is a header")
    doubts.add_argument("--sheet", help="the sheet of an xlsx workbook")
    doubts.add_argument(
        "--marks", metavar="COLUMN", help="the column that says whether a word is right, or none"
    )
    doubts.add_argument("--encoding", help="such as cp850 (default: UTF-8, UTF-16 or Windows-1252)")
    doubts.add_argument(
        "--skip", type=_rows, action="extend", default=[], metavar="ROWS", help="leave rows out: 3,7-9"
    )
    doubts.add_argument(
        "--drop-notes", action="store_true", help="drop the notes, counts and emoji beside the words"
    )
    doubts.add_argument("--as-is", action="store_true", help="take each line for one word, as it is written")


def _rows(text: str) -> list[int]:
    """The numbers 3, 7, 8 and 9 for "3,7-9"."""
    numbers: list[int] = []
    for part in text.split(","):
        found = re.fullmatch(r"([0-9]{1,7})(?:-([0-9]{1,7}))?", part.strip())
        span = range(int(found[1]), int(found[2] or found[1]) + 1) if found else None
        if not span:
            raise ArgumentTypeError(f"{text!r} is not a list of rows such as 3,7-9")
        numbers += span
    return numbers


def run(args: Namespace) -> int:
    if args.out is None and not args.dry_run:
        raise InputError("give --out FILE.yaml, or --dry-run to see what would be imported")
    imported = curation.import_lexicon(
        args.file,
        out=None if args.dry_run else args.out,
        overwrite=args.force,
        **{option: getattr(args, option) for option in _OPTIONS},
    )
    lexicon = imported.lexicon
    warn(f"{args.file}: read as {'; '.join(imported.taken)}")
    told = [(skip.row, f"skipped {quoted(skip.text)}: {skip.cause}") for skip in imported.skipped]
    told += [(note.row, f"{quoted(note.text)}: {note.cause}") for note in imported.notes]
    for row, text in sorted(told):
        warn(f"{args.file}:{row}: {text}")

    names = [entry.name for _, _, entry in lexicon.walk(SECTIONS)]
    counts = [f"{len(names)} entries"]
    for section in SECTIONS:
        if section != "entries" and getattr(lexicon, section):
            counts.append(f"{len(getattr(lexicon, section))} under {section}")
    counts.append(f"{len(imported.skipped)} skipped")
    if args.dry_run:
        print(lexicon_text(lexicon), end="")
        warn(f"{', '.join(counts)}; nothing is written")
    else:
        say(f"{args.out}: {', '.join(counts)}; the first are {', '.join(map(quoted, names[:3]))}")
    _note_replaced_clue(lexicon)
    return 0


def _note_replaced_clue(lexicon: Lexicon) -> None:
    for clue in Judge().clues():
        if clue.id == lexicon.id or key_of(clue.text) == key_of(lexicon.clue or ""):
            advice = f"to add to that, put in it 'extends: {clue.id}'"
            warn(f"note: this takes the place of the shipped {clue.id}; {advice}")
