"""The user's lexicons, given as files, folders or objects."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from itzi_core._files import StrPath
from itzi_core._text import quoted
from itzi_core.errors import LexiconError, Location, located
from itzi_core.lexicon.model import Lexicon

LexiconSource = StrPath | Lexicon


def lexicon_files(path: StrPath) -> list[Path]:
    """The file itself, or the YAML files directly in a folder."""
    if not os.path.isdir(path):
        return [Path(path)]
    try:
        names = sorted(os.listdir(path))
    except OSError as cause:
        raise located(LexiconError, Location(os.fspath(path)), f"cannot be read: {cause.strerror}") from None
    return [Path(path, name) for name in names if re.fullmatch(r"(?i)[^.].*\.ya?ml", name)]


def as_sources(sources: LexiconSource | Iterable[LexiconSource]) -> list[LexiconSource]:
    """One source or many, as a list."""
    found = list(sources) if isinstance(sources, Iterable) and not isinstance(sources, str) else [sources]
    for source in found:
        if not isinstance(source, str | os.PathLike | Lexicon):
            raise LexiconError(f"{quoted(source)} is neither a path nor a Lexicon")
    return found


def read_all(sources: LexiconSource | Iterable[LexiconSource]) -> list[Lexicon]:
    """The lexicons of files, folders and objects. A file named twice counts once."""
    found: dict[object, Lexicon] = {}
    for source in as_sources(sources):
        if isinstance(source, Lexicon):
            found[id(source)] = source
            continue
        for path in lexicon_files(source):
            lexicon = Lexicon.load(path)
            found.setdefault(os.path.realpath(path), lexicon)
    return list(found.values())
