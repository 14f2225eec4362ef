"""The one compiled file of the shipped data, which `build.py` writes."""

from functools import cached_property

from itzi_core._packing import Packed
from itzi_core.lexicon.dictionary import Dictionary
from itzi_core.lexicon.forms import Standing
from itzi_core.lexicon.listing import INHERITED, Listing, mark_of
from itzi_core.lexicon.mark_table import MarkTable
from itzi_core.lexicon.merged import MergedLexicon
from itzi_core.lexicon.parts import Clue, Coverage, Difficulty
from itzi_core.lexicon.profile import Profile
from itzi_core.lexicon.settings import Settings
from itzi_core.lexicon.tail_groups import TailGroups
from itzi_core.lexicon.vocabulary import Vocabulary


class Shipped:
    """Each part is opened on first use."""

    def __init__(self, data: memoryview | bytes) -> None:
        self._packed = Packed(data)
        header = self._packed.header
        self.clues: dict[str, Clue] = {
            id: Clue(id, text, Coverage(coverage), theme, Difficulty(difficulty))
            for id, text, coverage, theme, difficulty, _ in header["clues"]
        }
        self.includes: dict[str, list[str]] = {row[0]: row[-1] for row in header["clues"]}
        #: The ids, by the keys of ids and texts.
        self.keys: dict[str, str] = header["keys"]
        #: Each clue's bit in a set of clues.
        self.bits: dict[str, int] = {id: 1 << number for number, id in enumerate(self.clues)}
        self._parts: dict[str, Packed] = {}
        self._merged: dict[str, MergedLexicon] = {}

    def _part(self, name: str) -> Packed:
        if name not in self._parts:
            self._parts[name] = Packed(self._packed[name])
        return self._parts[name]

    def merged(self, id: str) -> MergedLexicon:
        """A shipped clue. Its listing already holds all that it includes."""
        if id not in self._merged:
            table, familiar = self._marks, self._part("familiar")
            listing = Listing(
                self.dictionary, table.marks(id), lambda: table.members(id), lambda: familiar.json(id)
            )
            settings = Settings(*self._part("settings").json(id))
            holding = [self.merged(other) for other in self.includes[id]]
            self._merged[id] = MergedLexicon(self.clues[id], settings, listing, holding=holding)
        return self._merged[id]

    def whole_kind(self, id: str) -> Listing:
        """All the senses of a kind, as answers that are right but never hinted."""
        dictionary, hidden = self.dictionary, mark_of(Standing.HIDDEN, INHERITED)

        def mark(number: int) -> int:
            return hidden if id in dictionary.sense(number).kinds else 0

        return Listing(dictionary, mark, lambda: filter(mark, range(len(dictionary))))

    def profile(self, id: str) -> Profile:
        return Profile(*self._part("profiles").json(id))

    @cached_property
    def _marks(self) -> MarkTable:
        return MarkTable(self._part("marks"))

    @cached_property
    def dictionary(self) -> Dictionary:
        return Dictionary(self._packed["dictionary"], is_shipped=True)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self._part("words"), self.dictionary)

    @cached_property
    def tails(self) -> TailGroups:
        return TailGroups(self._part("tails"))

    @cached_property
    def wordings(self) -> dict[str, list[str]]:
        wordings: dict[str, list[str]] = self._packed.json("wordings")
        return wordings
