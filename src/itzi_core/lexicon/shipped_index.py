"""The one compiled file of the shipped data, which `build.py` writes."""

from functools import cached_property

from itzi_core._packing import Packed
from itzi_core.lexicon.card_data import CardData
from itzi_core.lexicon.dictionary import Dictionary
from itzi_core.lexicon.forms import Standing
from itzi_core.lexicon.listing import INHERITED, Listing, familiar_in, mark_of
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
        #: The id of each clue, by the key of its id or its text: `eunfrutto` gives frutto.
        self.keys: dict[str, str] = header["keys"]
        #: The bit of each main clue in a set of clues. An extra clue, which is never dealt, has none.
        self.bits: dict[str, int] = {
            id: 1 << number for number, id in enumerate(list(self.clues)[: header["main"]])
        }
        self._parts: dict[str, Packed] = {}
        self._merged: dict[str, MergedLexicon] = {}

    def _part(self, name: str) -> Packed:
        if name not in self._parts:
            self._parts[name] = Packed(self._packed[name])
        return self._parts[name]

    def merged(self, id: str) -> MergedLexicon:
        """A shipped clue. Its listing already holds all that it includes."""
        if id not in self._merged:
            settings = Settings(*self._part("settings").json(id))
            compiled_includes = [self.merged(other) for other in self.includes[id]]
            self._merged[id] = MergedLexicon(
                self.clues[id], settings, self._listing(id), compiled_includes=compiled_includes
            )
        return self._merged[id]

    def is_extra(self, id: str) -> bool:
        return id in self.clues and id not in self.bits

    def _listing(self, id: str) -> Listing:
        """An extra clue lists few senses, so it has a list of its own rather than a row of the table."""
        if self.is_extra(id):
            own = slice(*self._part("extra").header[id])
            marks = dict(zip(self._extra_senses[own], self._part("extra")["marks"][own], strict=True))
            return Listing(
                self.dictionary, marks.get, marks.keys, lambda: familiar_in(self.dictionary, marks)
            )
        table, familiar = self._marks, self._part("familiar")
        return Listing(self.dictionary, table.marks(id), lambda: table.members(id), lambda: familiar.json(id))

    def facts_of(self, id: str) -> list[str]:
        """The facts that some of a clue's senses have."""
        facts: list[str] = self._part("facts").json(id)
        return facts

    def whole_kind(self, id: str) -> Listing:
        """All the senses of a kind, as answers that are right but never hinted."""
        dictionary, hidden = self.dictionary, mark_of(Standing.HIDDEN, INHERITED)

        def mark(number: int) -> int:
            return hidden if id in dictionary.sense(number).kinds else 0

        return Listing(dictionary, mark, lambda: filter(mark, range(len(dictionary))))

    def profile(self, id: str) -> Profile:
        return Profile(*self._part("profiles").json(id))._replace(is_extra=self.is_extra(id))

    @cached_property
    def _extra_senses(self) -> memoryview:
        return self._part("extra").numbers("senses")

    @cached_property
    def cards(self) -> CardData:
        return CardData(self._packed.json("cards"))

    @cached_property
    def gists(self) -> dict[str, list[str]]:
        """Those of all the clues' texts and wordings, as `Wordings` takes them."""
        gists: dict[str, list[str]] = self._packed.json("gists")
        return gists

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
