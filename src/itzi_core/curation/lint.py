"""Finding what is probably wrong in lexicon files."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

from itzi_core._files import StrPath, read_text
from itzi_core._text import quoted
from itzi_core.curation.cells import looks_merged
from itzi_core.curation.common import Progress, Sources, resolve, tracked
from itzi_core.errors import LexiconError
from itzi_core.italian.folding import STRESS, split_words, stressed_key, stressed_key_of
from itzi_core.italian.keyboard import NEIGHBOURS
from itzi_core.italian.wordlist import EVERYDAY, HEADWORD, IN_DICTIONARY, PLURAL, word_list
from itzi_core.lexicon.catalog import Catalog, check_names
from itzi_core.lexicon.merged import MergedLexicon, noun_of
from itzi_core.lexicon.model import Lexicon, parse_lexicon
from itzi_core.lexicon.parts import ACCEPTING, SECTIONS, Entry
from itzi_core.lexicon.shipped import shipped
from itzi_core.lexicon.sources import MISNAMED, as_sources, lexicon_files, misnamed_files, read_all

FEWEST_LETTERS = 8

_Found = Iterator[tuple[int, str, str]]  # line, code, message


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
    problems, texts, readable = [], {}, []
    for source in as_sources(paths):
        if isinstance(source, Lexicon) or not os.path.exists(source):
            raise LexiconError(f"{source}: no such file or folder")
        problems += [Problem(str(path), 1, "unreadable", MISNAMED) for path in misnamed_files(source)]
        for path in map(str, lexicon_files(source)):
            try:
                if path not in texts:
                    texts[path] = read_text(path, LexiconError)
                    check_names(lexicon := parse_lexicon(texts[path], path))
                    readable.append(lexicon)
            except LexiconError as error:
                problems.append(_problem(error, path, "unreadable"))
    places = {os.path.realpath(lexicon.origin) for lexicon in readable}
    context = [other for other in read_all(lexicons) if os.path.realpath(other.origin) not in places]
    catalogs = _catalogs(readable, context, problems)
    for lexicon in tracked([lexicon for lexicon in readable if lexicon.origin in catalogs], progress):
        lines = texts[lexicon.origin].split("\n")
        for line, code, message in _Linter(lexicon, catalogs[lexicon.origin], lines).run():
            if not re.search(rf"# ok:[^#]*\b{code}\b", "".join(lines[line - 1 : line])):
                problems.append(Problem(lexicon.origin, line, code, message))
    return sorted(set(problems))


def _problem(error: LexiconError, path: str, code: str) -> Problem:
    if error.path != path:
        return Problem(path, 1, code, str(error))
    return Problem(path, error.line or 1, code, error.cause)


def _catalogs(lexicons: list[Lexicon], context: list[Lexicon], problems: list[Problem]) -> dict[str, Catalog]:
    """A catalog for each file that can be loaded. One with a broken include is reported and left out."""
    sound = list(lexicons)
    while len(sound) > 1:
        try:
            return dict.fromkeys((lexicon.origin for lexicon in sound), Catalog([*context, *sound]))
        except LexiconError as error:
            broken = next((lexicon for lexicon in sound if lexicon.origin == error.path), None)
            if broken is None:
                raise
            problems.append(_problem(error, broken.origin, "include"))
            sound.remove(broken)
    try:
        return {lexicon.origin: resolve(lexicon, context)[0] for lexicon in sound}
    except LexiconError as error:
        problems.append(_problem(error, sound[0].origin, "include"))
        return {}


class _Linter:
    def __init__(self, lexicon: Lexicon, catalog: Catalog, lines: list[str]) -> None:
        self._lines = lines
        self._lexicon, self._catalog = lexicon, catalog
        self._merged = catalog.merged(catalog.id_of(lexicon))
        self._alone = MergedLexicon(lexicon)
        # The index vouches for a word of the user's, but a shipped lexicon must not vouch for itself.
        self._trusts_index = not (lexicon.extends is None and lexicon.id in shipped().clues)

    def run(self) -> _Found:
        yield from self._settings()
        yield from self._repeats()
        yield from self._contradictions()
        disjoint = self._catalog.finder(self._catalog.disjoint(self._merged.clue.id, self._merged.disjoint))
        facts = shipped().vocabulary.word
        for section, at, entry in self._lexicon.walk(ACCEPTING):
            line = self._lexicon.line(section, at)
            for text in entry.spellings:
                words = split_words(text)
                if looks_merged(text) or not self._is_on_one_line(text, line):
                    yield line, "merged", f"{quoted(text)} is one spelling, but looks like several"
                if other := disjoint(facts(stressed_key(words))):
                    yield (
                        line,
                        "disjoint",
                        f"{quoted(text)} is also an answer to {other}, which is declared disjoint",
                    )
                for word in words if text.islower() or self._trusts_index else ():
                    if not (self._trusts_index and facts(word).marks) and (meant := _likely_meant(word)):
                        yield line, "spelling", f"{quoted(text)}: {word} may be a misspelling of {meant}"
            yield from ((line, "form", message) for message in self._other_words(entry))

    def _is_on_one_line(self, text: str, line: int) -> bool:
        """A forgotten dash or comma makes YAML join two lines."""
        words, written = text.split(), self._lines[line - 1].rstrip()
        return text in written or not any(written.endswith(" ".join(words[:n])) for n in range(1, len(words)))

    def _settings(self) -> _Found:
        lexicon = self._lexicon
        for id in lexicon.disjoint:
            if not self._catalog.knows(id):
                yield (
                    lexicon.line("disjoint"),
                    "include",
                    f"disjoint names {quoted(id)}, but no clue has that id",
                )
        known = self._merged.familiar or [form for form in self._merged.listed.values() if form.accepted]
        letters = "".join(sorted({form.initial for form in known}))
        if len(letters) < FEWEST_LETTERS:
            kind = "familiar answers" if self._merged.familiar else "answers"
            yield (
                lexicon.line("clue"),
                "letters",
                f"{kind} on only {len(letters)} letters ({letters}); {FEWEST_LETTERS} are needed",
            )

    def _repeats(self) -> _Found:
        seen: dict[str, tuple[str, int]] = {}
        for section, at, entry in self._lexicon.walk(SECTIONS):
            line = self._lexicon.line(section, at)
            for text in entry.spellings:
                key = stressed_key_of(text)
                if key in seen:
                    first, first_line = seen[key]
                    alike = first == section or (first in ACCEPTING and section in ACCEPTING)
                    code = "duplicate" if alike else "conflict"
                    yield (
                        line,
                        code,
                        f"{quoted(text)} is under {section} here, and under {first} on line {first_line}",
                    )
                elif section == "entries" and entry == Entry(text) and self._lexicon.extends is None:
                    for merged in self._merged.included:
                        if (form := merged.listed.get(key)) and form.accepted:
                            yield line, "duplicate", f"{quoted(text)} already comes from {merged.clue.id}"
                            break
                seen.setdefault(key, (section, line))

    def _contradictions(self) -> _Found:
        """A category holds all of a category that it includes: what is a mammifero is an animale."""
        members = [other for other in self._merged.included if noun_of(other.clue.text)]
        sections = (
            ("disputed", "unlikely", "wrong")
            if noun_of(self._merged.clue.text) and self._lexicon.extends is None
            else ()
        )
        for section, at, entry in self._lexicon.walk(sections):
            for other in members:
                if (form := other.forms.get(stressed_key_of(entry.name))) and form.accepted:
                    message = f"{quoted(entry.name)} is under {section}, but is right for {other.clue.id}"
                    yield self._lexicon.line(section, at), "contradiction", message
                    break
        for id in self._lexicon.hide:
            if id not in self._lexicon.includes:
                yield self._lexicon.line("hide"), "include", f"hide names {quoted(id)}, which is not included"

    def _other_words(self, entry: Entry) -> Iterator[str]:
        """Generated forms that are everyday words with a meaning of their own."""
        stated = {stressed_key_of(text) for text in (*entry.forms, *entry.feminine)}
        for key, form in self._alone.generate(entry):
            if (
                form.inflected
                and key not in stated
                and key not in self._merged.listed
                and " " not in form.text
            ):
                zipf, flags = word_list().facts(key)
                unrelated = flags & HEADWORD or (flags & IN_DICTIONARY and key[-1] != "a")
                if (
                    unrelated
                    and not flags & PLURAL
                    and zipf >= max(EVERYDAY, word_list().zipf(stressed_key_of(form.text)))
                ):
                    yield f"{quoted(form.text)} also accepts {key}, another word; set inflect, or list {key}"


@cache
def _likely_meant(word: str) -> str | None:
    """A well-known word that one likely slip turns into this unknown one."""
    words = word_list()
    zipf, flags = words.facts(word)
    if len(word) < 5 or word[-1] == STRESS or flags & IN_DICTIONARY or zipf >= EVERYDAY:
        return None
    near = set()
    for at in range(1, len(word)):
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        near |= {head + letter * 2 + tail, head + tail[:1] + letter + tail[1:]}
        near |= {head + tail} if letter == head[-1] else set()
        if len(word) > 6:
            near |= {head + other + tail for other in NEIGHBOURS.get(letter, "") if tail}
            near |= {head + other + letter + tail for other in ascii_lowercase}
    best = max(sorted(near), key=lambda other: words.zipf(other) * words.in_dictionary(other))
    return best if words.in_dictionary(best) and words.zipf(best) >= max(2.5, zipf + 0.7) else None
