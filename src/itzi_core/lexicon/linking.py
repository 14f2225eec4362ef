"""From the shipped lexicons, as they are written, to the sets of senses that they stand for."""

from collections.abc import Sequence
from functools import cache
from itertools import chain, zip_longest
from typing import NamedTuple

from itzi_core._text import quoted
from itzi_core.errors import LexiconError, located
from itzi_core.italian import wordlist
from itzi_core.italian.folding import stressed_key_of
from itzi_core.italian.offensive import holds_slur
from itzi_core.lexicon.forms import Standing
from itzi_core.lexicon.listing import INHERITED, STANDINGS, mark_of, standing_in
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.parts import Entry, Inflection
from itzi_core.lexicon.senses import Named, Rank, Sense, sense_meant
from itzi_core.lexicon.word_files import WordFile

#: What a clue takes from the word list when it accepts a part of speech whole: a verb is named by its infinitive.
_CITED = wordlist.INFINITIVE | wordlist.ADJECTIVE


class Line(NamedTuple):
    """An entry of a file: its sense, the number of the name under which it is written, and its section."""

    sense: int
    name: int
    standing: Standing


class Linker:
    """An entry that the dictionary lacks, or whose sense is not clear, becomes a bare sense of its own."""

    def __init__(self, files: Sequence[WordFile], lexicons: Sequence[Lexicon]) -> None:
        self._kinds = [file.kind for file in files]
        self._lexicons = {lexicon.id: lexicon for lexicon in lexicons}
        self._key = cache(stressed_key_of)
        # In alphabetical order, as the keys are, their numbers compress far better.
        self.senses = sorted(
            chain(*(file.senses for file in files)), key=lambda sense: sense.names[0].lower()
        )
        self._bare: dict[Sense, int] = {}
        self._named: dict[str, list[Named]] = {}
        self._of_kind: dict[str, list[int]] = {}
        for number, sense in enumerate(self.senses):
            self._enter(number, sense)
        for kind in self._kinds:
            if flags := kind.part & _CITED:
                self._add_from_word_list(kind.id, flags)
        self.lines = cache(self._lines)
        self.marks = cache(self._marks)
        self.familiar = cache(self._familiar)

    def _enter(self, number: int, sense: Sense) -> None:
        for at, name in enumerate(sense.names):
            self._named.setdefault(self._key(name), []).append(Named(number, sense, at))
        for kind in sense.kinds:
            self._of_kind.setdefault(kind, []).append(number)

    def _add_from_word_list(self, kind: str, flags: int) -> None:
        known = {name for number in self._of_kind.get(kind, ()) for name in self.senses[number].names}
        for word in wordlist.word_list().flagged(flags):
            if word.isalpha() and word not in known:
                self._bare_sense(Sense((word,), Rank.BARE, (kind,), inflect=Inflection.NONE))

    def _bare_sense(self, sense: Sense) -> int:
        if sense not in self._bare:
            self._bare[sense] = len(self.senses)
            self._enter(len(self.senses), sense)
            self.senses.append(sense)
        return self._bare[sense]

    def named(self, name: str) -> list[Named]:
        return self._named.get(self._key(name), [])

    def kinds_of(self, id: str) -> list[str]:
        """The kinds that a lexicon is about."""
        return [kind.id for kind in self._kinds if id in kind.clues]

    def _lines(self, id: str) -> list[Line]:
        """What a lexicon's own file lists."""
        lexicon, own_kinds, lines = self._lexicons[id], self.kinds_of(id), []
        for section, _, entry in lexicon.walk(STANDINGS):
            meant = sense_meant(entry, self.named(entry.name), own_kinds)
            if meant:
                lines.append(Line(meant.number, meant.name, STANDINGS[section]))
            has_names_of_its_own = entry != Entry(entry.name, kind=entry.kind)
            if has_names_of_its_own or not meant:
                lines.append(
                    Line(self._bare_sense(Sense.of_entry(entry, lexicon.inflect)), 0, STANDINGS[section])
                )
        return lines

    def _marks(self, id: str) -> dict[int, int]:
        """The mark of each sense of a clue, with those of its includes and its whole kinds."""
        lexicon, lines = self._lexicons[id], self.lines(id)
        inherited = self._inherited(lexicon)
        for line in lines:
            if (
                line.standing not in (Standing.LISTED, Standing.FAMILIAR)
                and self.senses[line.sense].rank == Rank.BARE
            ):
                # This entry is tied to no sense, so its standing overrules every inherited sense of that name.
                overruled = inherited.keys() & self._bearing(self.senses[line.sense].names[0])
                inherited |= dict.fromkeys(overruled, line.standing)
        for entry in lexicon.remove:
            for number in self._bearing(entry.name):
                inherited.pop(number, None)
        marks = {number: mark_of(standing, INHERITED) for number, standing in inherited.items()}
        for sense, name, standing in lines:
            if (
                standing is Standing.LISTED
            ):  # listing a word again does not make it less familiar, or less hidden
                standing = min(standing, inherited.get(sense, standing))
            marks[sense] = mark_of(standing, name)
        return marks

    def _bearing(self, name: str) -> list[int]:
        """The senses that have this as their first name."""
        return [one.number for one in self.named(name) if one.name == 0]

    def _inherited(self, lexicon: Lexicon) -> dict[int, Standing]:
        standings: dict[int, Standing] = {}
        for other in lexicon.includes:
            if other not in self._lexicons:
                cause = f"includes {quoted(other)}, but no clue has that id"
                raise located(LexiconError, lexicon.where("includes"), cause)
            for sense, mark in self.marks(other).items():
                standing = standing_in(mark)
                if other in lexicon.hide and standing < Standing.DISPUTED:
                    standing = Standing.HIDDEN
                # What is wrong for a narrower clue, as balena is for pesce, may be right for this one.
                if standing < standings.get(sense, Standing.WRONG):
                    standings[sense] = standing
        for number in (number for kind in lexicon.kinds for number in self._of_kind[kind]):
            is_settled = standings.get(number, Standing.WRONG) < Standing.DISPUTED
            if not is_settled and not holds_slur([self.senses[number].names[0]]):
                standings[number] = Standing.HIDDEN
        doubted = [sense for sense, standing in standings.items() if standing >= Standing.DISPUTED]
        accepted = {line.sense for line in self.lines(lexicon.id) if line.standing < Standing.DISPUTED}
        accepted |= standings.keys() - doubted
        moot = {sense for sense in doubted if self._is_moot(sense, lexicon, accepted)}
        return {sense: standing for sense, standing in standings.items() if sense not in moot}

    def _is_moot(self, sense: int, lexicon: Lexicon, accepted: set[int]) -> bool:
        """Gatto nero is a doubtful breed, but as an animal it is a gatto with a tail."""
        head, _, tail = self.senses[sense].names[0].partition(" ")
        heads = [one.number for one in self.named(head)] if tail else []
        if accepted.isdisjoint(heads):
            return False
        doubting = [marks for marks in map(self.marks, lexicon.includes) if sense in marks]
        return not any(
            number in marks and standing_in(marks[number]) < Standing.DISPUTED
            for marks in doubting
            for number in heads
        )

    def _familiar(self, id: str) -> list[Line]:
        """The familiar entries, most familiar first: a lexicon's own, and then those of each include in turn."""
        own = [line for line in self.lines(id) if line.standing is Standing.FAMILIAR]
        turns = chain(*zip_longest(*map(self.familiar, self._lexicons[id].includes)))
        marks, first = self.marks(id), dict[int, Line]()
        for line in chain(own, filter(None, turns)):
            if standing_in(marks.get(line.sense, 0)) is Standing.FAMILIAR:
                first.setdefault(line.sense, line)
        return list(first.values())
