"""The options that several commands share, and what they make of them."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from pathlib import Path

from itzi_core import InputError, Judge, Lexicon, LexiconError
from itzi_core.cli.terminal import warn
from itzi_core.italian.folding import key_of
from itzi_core.italian.written_letters import letters_of
from itzi_core.lexicon.shipped import shipped
from itzi_core.lexicon.sources import MISNAMED, lexicon_files, misnamed_files, read_all

DIFFICULTIES = ("easy", "medium", "hard")


def add_lexicons_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--lexicons",
        action="append",
        metavar="PATH",
        help="a YAML file or folder of your own; may be repeated "
        "(default: $ITZI_LEXICONS, or ~/.local/share/itzi/lexicons)",
    )


def add_force_option(parser: ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="replace the --out file if it exists")


def add_unknown_clues_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--unknown-clues",
        choices=("error", "unsure"),
        default="error",
        help="with unsure, a clue that has no lexicon is judged on its letter alone",
    )


def add_model_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--model",
        metavar="NAME|FOLDER",
        help="the Whisper model: a size, a name on the hub or a folder (default: $ITZI_VOICE_MODEL, or small)",
    )


def count(text: str) -> int:
    """The type of an option that takes a whole number from 0."""
    if not text.isascii() or not text.isdecimal() or len(text) > 9:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 0")
    return int(text)


def given_letters(args: Namespace) -> str | None:
    """The capitals that `--letters` stands for, or None if any letter counts."""
    return letters_of(args.letters) if args.letters else None


def data_folder() -> Path:
    """Where the command keeps its files. A relative path in a variable is ignored, as the XDG standard asks."""
    for variable in ("XDG_DATA_HOME", "APPDATA"):
        if os.path.isabs(base := os.environ.get(variable, "")):
            return Path(base, "itzi")
    return Path(os.path.expanduser("~/.local/share"), "itzi")


def own_folder() -> Path:
    """Where the command keeps the user's lexicons. The library itself never looks there."""
    return Path(os.environ.get("ITZI_LEXICONS") or data_folder() / "lexicons")


def lexicon_paths(args: Namespace) -> list[str]:
    """The files and folders of `--lexicons`, or else the user's own folder if there is one."""
    if args.lexicons:
        return list(args.lexicons)
    return [str(own_folder())] if os.path.exists(own_folder()) else []


def lexicons(args: Namespace) -> list[str]:
    """The `lexicon_paths`, after a note on each file that the user may wrongly expect to be read."""
    if args.lexicons:
        _note_own_folder_is_not_read(args.lexicons)
    for path in lexicon_paths(args):
        for misnamed in misnamed_files(path):
            warn(f"note: {misnamed} {MISNAMED}")
    return lexicon_paths(args)


def existing_lexicons(args: Namespace) -> list[str]:
    """For a tool that may write: the user's lexicons, without the folder if the first edit is to make it."""
    return [path for path in lexicons(args) if os.path.exists(path) or _is_file(path)]


def _is_file(path: str) -> bool:
    return path.lower().endswith((".yaml", ".yml"))


def _note_own_folder_is_not_read(given: list[str]) -> None:
    own, real_paths = own_folder(), {os.path.realpath(path) for path in given}
    if not os.path.isdir(own) or os.path.realpath(own) in real_paths:
        return
    with suppress(LexiconError):
        if any(os.path.realpath(file) not in real_paths for file in lexicon_files(own)):
            warn(f"note: with --lexicons, those in {own} are not read; to have both, give that folder too")


def writing_folder(args: Namespace) -> Path:
    """Where to write the user's own lexicons. The folder need not exist yet."""
    paths = lexicon_paths(args) or [str(own_folder())]
    if len(paths) > 1 or _is_file(paths[0]):
        raise InputError("to write lexicons, --lexicons must be one folder")
    return Path(paths[0])


def make_judge(args: Namespace) -> Judge:
    """A judge with the user's lexicons, and with those of the judging options that this command has."""
    own = read_all(lexicons(args))
    for lexicon in own:
        _note_if_replacing(lexicon)
    return Judge(
        lexicons=own,
        typos=not getattr(args, "no_typos", False),
        strict_spelling=getattr(args, "strict_spelling", False),
        unknown_clues=getattr(args, "unknown_clues", "error"),
    )


def _note_if_replacing(lexicon: Lexicon) -> None:
    """A file named animale.yaml, or with the clue "È un animale", may hide the shipped list by accident.

    A file that states its `id` is taken to mean it.
    """
    if lexicon.extends or "id" in lexicon.lines:
        return
    replaced = lexicon.id if lexicon.id in shipped().clues else shipped().keys.get(key_of(lexicon.clue or ""))
    if replaced:
        warn(
            f"note: {lexicon.origin} takes the place of the shipped {replaced}; write in it "
            f"'extends: {replaced}' to add to that list, or 'id: {lexicon.id}' if you mean to replace it"
        )
