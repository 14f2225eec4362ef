"""The grammar of `itzi lexicon`."""

import argparse
from typing import Any

from itzi_core.cli.grammar import add_command, count


def add_tools(tools: Any) -> None:
    _editing(tools)
    _inspecting(tools)


def _editing(tools: Any) -> None:
    imp = add_command(
        tools,
        "import",
        "importing:run",
        "make a lexicon from a text, CSV, TSV, JSON or xlsx word list",
        lexicons=False,
    )
    imp.add_argument("file")
    imp.add_argument("--clue", required=True, metavar="TEXT", help='such as "È un Pokémon"')
    imp.add_argument("--out", metavar="FILE.yaml")
    imp.add_argument("--dry-run", action="store_true", help="show what would be imported, and write nothing")
    imp.add_argument("--column", help="the words' column: its header, its number from 1, or all")
    imp.add_argument(
        "--header", action=argparse.BooleanOptionalAction, help="whether the first row is a header"
    )
    imp.add_argument("--sheet", help="the sheet of an xlsx workbook")
    imp.add_argument(
        "--marks", metavar="COLUMN", help="the column that says whether a word is right, or none"
    )
    imp.add_argument("--encoding", help="such as cp1252 or cp850 (default: found out)")
    imp.add_argument("--as-is", action="store_true", help="take no note, count or alternative off a word")
    imp.add_argument("--coverage", choices=("complete", "common", "partial"))
    imp.add_argument(
        "--inflect",
        choices=("none", "plural", "gender"),
        help="default: plurals, except for Capitalised words",
    )
    export = add_command(
        tools, "export", "editing:export", "write a lexicon as text or CSV that imports back the same"
    )
    export.add_argument("target", metavar="CLUE|FILE.yaml")
    export.add_argument("--out", metavar="FILE", help="default: stdout")
    export.add_argument(
        "--format", choices=("text", "csv"), help="default: by the suffix of --out, else text"
    )
    export.add_argument(
        "--flat", action="store_true", help="every form, with includes and plurals, for another program"
    )
    merge = add_command(
        tools,
        "merge",
        "editing:merge",
        "make one lexicon of several: exit 1 if they disagree",
        lexicons=False,
    )
    merge.add_argument("files", nargs="+", metavar="FILE.yaml")
    merge.add_argument("--out", metavar="FILE.yaml", help="default: stdout")
    add = add_command(
        tools, "add", "editing:add", "add words; for a shipped clue, to a file of yours that extends it"
    )
    remove = add_command(
        tools,
        "remove",
        "editing:remove",
        "remove words; for a shipped clue, in a file of yours that extends it",
    )
    for command in (add, remove):
        command.add_argument("target", metavar="CLUE|FILE.yaml")
        command.add_argument("words", nargs="+", metavar="WORD", help="quote an answer of several words")
    add.add_argument(
        "--section",
        choices=("entries", "familiar", "hidden", "disputed", "unlikely", "wrong"),
        default="entries",
    )
    add.add_argument(
        "--alias", action="append", default=[], help="another spelling of the one WORD; may be repeated"
    )
    review = add_command(
        tools,
        "review",
        "editing:review",
        "decide on the unsure and overturned answers in logs and saved games",
    )
    review.add_argument("logs", nargs="*", metavar="LOG")
    how = review.add_mutually_exclusive_group()
    how.add_argument("--ask", action="store_true", help="ask at a prompt (the default on a terminal)")
    how.add_argument("--list", action="store_true", help="only print the ranking")
    how.add_argument(
        "--out", metavar="FILE", help="write the ranking as .csv or .xlsx, with a decision column to fill in"
    )
    how.add_argument("--decisions", metavar="FILE", help="apply such a table: accept, reject or dispute")
    sweep = add_command(
        tools,
        "sweep",
        "sweeping:run",
        "read through a kind's unlisted words, so that the rest can be refused",
    )
    sweep.add_argument("target", metavar="CLUE|FILE.yaml")
    sweep.add_argument("kinds", nargs="*", metavar="KIND", help="kinds or groups (default: list the kinds)")
    how = sweep.add_mutually_exclusive_group()
    how.add_argument("--list", action="store_true", help="only print the unlisted words")
    how.add_argument("--settle", action="store_true", help="settle the kinds without asking")
    for command in (imp, export, merge, review):
        command.add_argument("--force", action="store_true", help="replace the --out file if it exists")


def _inspecting(tools: Any) -> None:
    lint = add_command(
        tools, "lint", "inspecting:lint", "find likely faults in lexicons: exit 1 if there are any"
    )
    lint.add_argument(
        "paths", nargs="*", metavar="PATH", help="files or folders (default: your own lexicons)"
    )
    coverage = add_command(
        tools, "coverage", "inspecting:coverage", "show how many answers each clue has on each letter"
    )
    coverage.add_argument("clues", nargs="*", metavar="CLUE|FILE.yaml", help="default: all")
    coverage.add_argument("--familiar", action="store_true", help="count familiar answers only")
    coverage.add_argument("--csv", action="store_true", help="print CSV")
    diff = add_command(
        tools, "diff", "inspecting:diff", "compare two versions of a lexicon: exit 1 if they differ"
    )
    diff.add_argument("old", help="a YAML file or a clue")
    diff.add_argument("new", help="a YAML file or a clue")
    diff.add_argument(
        "--log", action="append", default=[], help="a verdict log or saved game to replay; may be repeated"
    )
    suggest = add_command(
        tools, "suggest", "inspecting:suggest", "propose missing entries, with spaCy's it_core_news_md"
    )
    suggest.add_argument("target", metavar="CLUE|FILE.yaml")
    suggest.add_argument("--text", metavar="FILE", help="propose only words of this text")
    suggest.add_argument("--limit", type=count, default=50)
