"""The checks that `lint` makes of one lexicon. docs/curation.md lists their codes."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from itzi_core._text import quoted
from itzi_core.italian.folding import STRESS, split_words, stressed_key_of
from itzi_core.italian.keyboard import NEIGHBOURS
from itzi_core.italian.wordlist import EVERYDAY, HEADWORD, IN_DICTIONARY, PLURAL, word_list
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.listing import STANDINGS
from itzi_core.lexicon.merged import MergedLexicon
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.own import is_in_dictionary
from itzi_core.lexicon.parts import ACCEPTING, SECTIONS, Entry, Style
from itzi_core.lexicon.senses import Sense, Way
from itzi_core.lexicon.settings import noun_of
from itzi_core.lexicon.shipped import SHIPPED, shipped

_FEWEST_LETTERS = 8
#: Words shorter than this are too often one slip away from another word to be worth a warning.
_SHORTEST_CHECKED = 5
#: From this length, a missing letter or a neighbouring key is a likely slip too.
_LONG_WORD = 7
#: The word that was meant must have this Zipf frequency, and be this much (five times) commoner than the slip.
_WELL_KNOWN, _MUCH_COMMONER = 2.5, 0.7


class Finding(NamedTuple):
    line: int
    code: str
    message: str


class Checks:
    """`lines` are those of the lexicon's file, and `catalog` knows the lexicon and all that it is built on."""

    def __init__(self, lexicon: Lexicon, catalog: Catalog, lines: list[str]) -> None:
        self._lexicon, self._catalog, self._lines = lexicon, catalog, lines
        self._merged = catalog.merged(catalog.id_of(lexicon))
        self._is_shipped = lexicon.extends is None and lexicon.id in shipped().clues

    def run(self) -> Iterator[Finding]:
        yield from self._missing_clues()
        yield from self._too_few_letters()
        yield from self._repeats()
        yield from self._already_included()
        yield from self._contradictions()
        yield from self._unknown_senses()
        yield from self._merged_words()
        yield from self._answers_of_disjoint_clues()
        yield from self._misspellings()
        yield from self._forms_that_are_other_words()

    def _entries(self, sections: Sequence[str]) -> Iterator[tuple[int, str, Entry]]:
        for section, number, entry in self._lexicon.walk(sections):
            yield self._lexicon.line(section, number), section, entry

    def _right_spellings(self) -> Iterator[tuple[int, str]]:
        return ((line, text) for line, _, entry in self._entries(ACCEPTING) for text in entry.spellings)

    def _missing_clues(self) -> Iterator[Finding]:
        for id in self._lexicon.disjoint:
            if not self._catalog.knows(id):
                message = f"disjoint names {quoted(id)}, but no clue has that id"
                yield Finding(self._lexicon.line("disjoint"), "include", message)
        for id in self._lexicon.hide:
            if id not in self._lexicon.includes:
                message = f"hide names {quoted(id)}, which is not included"
                yield Finding(self._lexicon.line("hide"), "include", message)

    def _too_few_letters(self) -> Iterator[Finding]:
        answers = self._merged.familiar or [form for form in self._merged.listed.values() if form.accepted]
        letters = "".join(sorted({form.initial for form in answers}))
        if len(letters) < _FEWEST_LETTERS and not shipped().is_extra(self._lexicon.id):
            what = "familiar answers" if self._merged.familiar else "answers"
            message = f"{what} on only {len(letters)} letters ({letters}); {_FEWEST_LETTERS} are needed"
            yield Finding(self._lexicon.line("clue"), "letters", message)

    def _repeats(self) -> Iterator[Finding]:
        seen: dict[str, tuple[str, int]] = {}
        for line, section, entry in self._entries(SECTIONS):
            for text in entry.spellings:
                key = stressed_key_of(text)
                if key not in seen:
                    seen[key] = section, line
                    continue
                first_section, first_line = seen[key]
                agree = first_section == section or (first_section in ACCEPTING and section in ACCEPTING)
                message = (
                    f"{quoted(text)} is under {section} here, and under {first_section} on line {first_line}"
                )
                yield Finding(line, "duplicate" if agree else "conflict", message)

    def _already_included(self) -> Iterator[Finding]:
        """An entry with options adds something, and an extension may bring back a word that its base removed."""
        if self._lexicon.extends:
            return
        for line, _, entry in self._entries(["entries"]):
            key = stressed_key_of(entry.name)
            sources = [other.clue.id for other in self._merged.included if other.accepts_as_listed(key)]
            if sources and entry == Entry(entry.name):
                yield Finding(line, "duplicate", f"{quoted(entry.name)} already comes from {sources[0]}")

    def _contradictions(self) -> Iterator[Finding]:
        """A category holds all of a category that it includes: whatever is a mammifero is an animale.

        An `unlikely` word is exempt, since it may be right there only in a rare sense: a polacco is also a shoe.
        """
        is_category = bool(noun_of(self._merged.clue.text))
        if self._lexicon.extends or not is_category:
            return
        categories = [other for other in self._merged.included if noun_of(other.clue.text)]
        for line, section, entry in self._entries(["disputed", "wrong"]):
            key = stressed_key_of(entry.name)
            if accepting := [other.clue.id for other in categories if _accepts(other, key)]:
                message = f"{quoted(entry.name)} is under {section}, but is right for {accepting[0]}"
                yield Finding(line, "contradiction", message)

    def _unknown_senses(self) -> Iterator[Finding]:
        """A user's lexicon may bring words of its own, but those of a shipped one belong in the dictionary."""
        is_in_our_folder = SHIPPED.resolve() in Path(self._lexicon.origin).resolve().parents
        for line, _, entry in self._entries(list(STANDINGS)):
            if entry.kind and not is_in_dictionary(entry):
                yield Finding(line, "sense", f"the dictionary has no {entry.kind} named {quoted(entry.name)}")
            elif is_in_our_folder and (entry.aliases or not is_in_dictionary(entry)):
                yield Finding(line, "sense", f"{quoted(entry.name)} is not filed; run scripts/file_words.py")

    def _merged_words(self) -> Iterator[Finding]:
        is_titles = self._merged.settings.style == Style.TITLES  # "Hello, Dolly!" is one title
        for line, text in self._right_spellings():
            if (_looks_merged(text) and not is_titles) or _runs_on(text, self._lines[line - 1]):
                yield Finding(line, "merged", f"{quoted(text)} is one spelling, but looks like several")

    def _answers_of_disjoint_clues(self) -> Iterator[Finding]:
        disjoint = self._catalog.disjoint(self._merged.clue.id, self._merged.settings.disjoint)
        clue_that_accepts = self._catalog.finder(disjoint)
        for line, text in self._right_spellings():
            if other := clue_that_accepts(shipped().vocabulary.word(stressed_key_of(text))):
                message = f"{quoted(text)} is also an answer to {other}, which is declared disjoint"
                yield Finding(line, "disjoint", message)

    def _misspellings(self) -> Iterator[Finding]:
        """A user's word is fine if a shipped lexicon lists it.

        That test cannot vouch for a shipped lexicon's own words, so there the names are left unchecked.
        """
        for line, text in self._right_spellings():
            for word in split_words(text):
                is_excused = not text.islower() if self._is_shipped else shipped().vocabulary.word(word).marks
                if not is_excused and (meant := _likely_meant(word)):
                    yield Finding(line, "spelling", f"{quoted(text)}: {word} may be a misspelling of {meant}")

    def _forms_that_are_other_words(self) -> Iterator[Finding]:
        """The plural that a rule makes of "coma" is "come", which nobody means as one."""
        for line, _, entry in self._entries(ACCEPTING):
            if self._is_shipped and is_in_dictionary(entry):
                continue  # the dictionary's compiler sees to those
            sense = Sense.of_entry(entry, self._merged.settings.inflect)
            stated = {stressed_key_of(text) for text in (*entry.forms, *entry.feminine)}
            for key, name, way in sense.all_keys():
                text = sense.names[name]
                is_ours = way is Way.GENERATED and key not in stated and " " not in text
                if is_ours and _is_word_of_its_own(key, text) and not self._merged.as_listed(key):
                    message = f"{quoted(text)} also accepts {key}, another word; set inflect, or list {key}"
                    yield Finding(line, "form", message)


def _accepts(merged: MergedLexicon, key: str) -> bool:
    form = merged.exact(key)
    return form is not None and form.accepted


def _runs_on(text: str, line: str) -> bool:
    """Whether a spelling goes on past its line. A forgotten dash or comma makes YAML join two lines."""
    words = text.split()
    beginnings = tuple(" ".join(words[:count]) for count in range(1, len(words)))
    return text not in line and line.rstrip().endswith(beginnings)


def _is_word_of_its_own(key: str, source: str) -> bool:
    """Whether a generated form is an everyday word, no plural, and at least as common as its source."""
    zipf, flags = word_list().facts(key)
    may_be_feminine = key.endswith("a")
    has_own_meaning = flags & HEADWORD or (flags & IN_DICTIONARY and not may_be_feminine)
    is_common = zipf >= max(EVERYDAY, word_list().zipf(stressed_key_of(source)))
    return bool(has_own_meaning) and not flags & PLURAL and is_common


@cache
def _likely_meant(word: str) -> str | None:
    """A well-known word that one likely slip turns into this unknown one: "elefante" for "elefnate"."""
    words = word_list()
    is_known = words.in_dictionary(word) or words.zipf(word) >= EVERYDAY
    if is_known or len(word) < _SHORTEST_CHECKED or word.endswith(STRESS):
        return None
    least_zipf = max(_WELL_KNOWN, words.zipf(word) + _MUCH_COMMONER)
    likely = {
        other for other in _mendings(word) if words.in_dictionary(other) and words.zipf(other) >= least_zipf
    }
    return max(sorted(likely), key=words.zipf, default=None)


def _mendings(word: str) -> Iterator[str]:
    """The word with one slip undone, anywhere after its first letter."""
    for at in range(1, len(word)):
        before, letter, after = word[:at], word[at], word[at + 1 :]
        yield before + letter * 2 + after  # A double was written single.
        yield before + after[:1] + letter + after[1:]  # Two letters were swapped.
        if letter == before[-1]:
            yield before + after  # A single was written double.
        if len(word) >= _LONG_WORD:
            yield from (before + missing + letter + after for missing in ascii_lowercase)
            if after:
                yield from (before + key + after for key in NEIGHBOURS.get(letter, ""))


def _looks_merged(text: str) -> bool:
    """Whether a spelling may be several words of a list, or a word with a remark."""
    return re.search(r"[,;:/(]| - |\b\d+\. ", text) is not None
