"""Finding what is probably wrong in lexicon files."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from itzi_core._files import StrPath, read_text
from itzi_core.curation.common import Progress, Sources, resolve, tracked
from itzi_core.curation.lint_checks import Checks
from itzi_core.curation.lint_words import is_word_file, senses_stored_twice
from itzi_core.errors import LexiconError
from itzi_core.lexicon.catalog import Catalog, check_names
from itzi_core.lexicon.model import Lexicon, parse_lexicon
from itzi_core.lexicon.sources import MISNAMED, as_sources, lexicon_files, misnamed_files, read_all
from itzi_core.lexicon.word_files import read_word_file


class Problem(NamedTuple):
    """One finding. docs/curation.md lists the codes."""

    path: str
    line: int
    code: str
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.code}: {self.message}"


def lint(
    paths: StrPath | Sequence[StrPath], *, lexicons: Sources = (), progress: Progress | None = None
) -> list[Problem]:
    """The problems in files and folders. A comment such as `# ok: spelling` on a line silences that code there."""
    files, problems = _files_of(paths)
    lexicons_read, word_files, lines = [], [], {}
    for path in files:
        try:
            text = read_text(path, LexiconError)
            lines[path] = text.splitlines()
            if is_word_file(text):
                word_files.append(read_word_file(Path(path)))
            else:
                lexicon = parse_lexicon(text, path)
                check_names(lexicon)
                lexicons_read.append(lexicon)
        except LexiconError as error:
            problems.append(_problem(error, path, "unreadable"))
    real_paths = {os.path.realpath(lexicon.origin) for lexicon in lexicons_read}
    context = [other for other in read_all(lexicons) if os.path.realpath(other.origin) not in real_paths]
    catalog, sound, broken = _catalog_of(lexicons_read, context)
    found = [
        Problem(place.path, place.line or 1, "twice", why) for place, why in senses_stored_twice(word_files)
    ]
    for lexicon in tracked(sound, progress):
        found += [
            Problem(lexicon.origin, *one) for one in Checks(lexicon, catalog, lines[lexicon.origin]).run()
        ]
    problems += [
        one for one in found if not re.search(rf"# ok:[^#]*\b{one.code}\b", lines[one.path][one.line - 1])
    ]
    return sorted({*problems, *broken})


def _files_of(paths: StrPath | Sequence[StrPath]) -> tuple[list[str], list[Problem]]:
    """The lexicon files, each once; and a problem for each file that its name keeps from being read."""
    files, misnamed = [], []
    for source in as_sources(paths):
        if isinstance(source, Lexicon) or not os.path.exists(source):
            raise LexiconError(f"{source}: no such file or folder")
        files += [str(path) for path in lexicon_files(source)]
        misnamed += [Problem(str(path), 1, "unreadable", MISNAMED) for path in misnamed_files(source)]
    return list(dict.fromkeys(files)), misnamed


def _problem(error: LexiconError, path: str, code: str) -> Problem:
    if error.path != path:
        return Problem(path, 1, code, str(error))
    return Problem(path, error.line or 1, code, error.cause)


def _catalog_of(
    lexicons: list[Lexicon], context: list[Lexicon]
) -> tuple[Catalog, list[Lexicon], list[Problem]]:
    """A catalog, the lexicons that are in it, and a problem for each one left out for a broken include."""
    sound = list(lexicons)
    problems: list[Problem] = []
    while sound:
        is_alone = len(sound) == 1  # A lone file may build on the files beside it.
        try:
            catalog = resolve(sound[0], context)[0] if is_alone else Catalog([*context, *sound])
            return catalog, sound, problems
        except LexiconError as error:
            blamed = [lexicon for lexicon in sound if is_alone or lexicon.origin == error.path]
            if not blamed:
                raise
            problems.append(_problem(error, blamed[0].origin, "include"))
            sound.remove(blamed[0])
    return Catalog(), [], problems
