"""The user's lexicons, given as files, folders or objects."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from itzi_core._files import StrPath
from itzi_core._text import quoted
from itzi_core.errors import LexiconError, Location, located
from itzi_core.lexicon.model import Lexicon

LexiconSource = StrPath | Lexicon

MISNAMED = "is not read, as its name does not end in .yaml; rename it, and save it as plain text"
_MISNAMED = r"(?i)[^.].*\.(?:ya?ml(?:\.(?:txt|rtf|docx?|odt)| ?\(\d+\)| +)|yalm|ymal)"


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


def misnamed_files(folder: StrPath) -> list[Path]:
    """Those that are not read because an editor has added its own suffix: animale.yaml.txt."""
    with suppress(OSError, ValueError):
        names = sorted(os.listdir(folder))
        return [Path(folder, name) for name in names if re.fullmatch(_MISNAMED, name)]
    return []
