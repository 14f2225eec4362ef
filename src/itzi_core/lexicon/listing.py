"""A set of senses, each with its standing: what a clue is, once it is compiled."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from itzi_core.italian.folding import STRESS, stressed_key_of
from itzi_core.lexicon.dictionary import Dictionary, Meaning, compile_dictionary, meanings_by_key
from itzi_core.lexicon.forms import Form, Standing
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.parts import Inflection
from itzi_core.lexicon.senses import Sense, Way

#: In the order in which one file's sections are applied: where it contradicts itself, the last wins.
STANDINGS = {
    "entries": Standing.LISTED,
    "familiar": Standing.FAMILIAR,
    "hidden": Standing.HIDDEN,
    "disputed": Standing.DISPUTED,
    "unlikely": Standing.UNLIKELY,
    "wrong": Standing.WRONG,
}
_SECTION_ORDER = list(STANDINGS.values())
_BY_NUMBER = list(Standing)
_SAMPLE_STEP = 10

# What a listing says of a sense is one byte, its *mark*. It holds the sense's standing, and which of its names the
# lexicon's own file has written. A sense that is not listed has the mark 0.
_STANDING_BITS = 3
INHERITED = 30  # in place of a name's number: the sense comes from an include
EVERY_NAME = 29


def mark_of(standing: Standing, name: int) -> int:
    return (name + 1) << _STANDING_BITS | standing


def standing_in(mark: int) -> Standing:
    return _BY_NUMBER[mark % (1 << _STANDING_BITS)]


def _is_written(meaning: Meaning, mark: int) -> bool:
    """Whether the file has this very name, as opposed to another name of its sense."""
    return (mark >> _STANDING_BITS) - 1 in (meaning.name, EVERY_NAME)


class Listing:
    """`mark` gives the mark of any sense of the dictionary, and `members` lists those that have one.

    `familiar` lists the spellings of the familiar entries, the most familiar first.
    """

    def __init__(
        self,
        dictionary: Dictionary,
        mark: Callable[[int], int | None],
        members: Callable[[], Iterable[int]],
        familiar: Callable[[], Sequence[str]] = tuple,
    ) -> None:
        self.dictionary, self.mark, self._members, self.familiar = dictionary, mark, members, familiar

    @staticmethod
    def of_marks(dictionary: Dictionary, marks: Mapping[int, int], familiar: Sequence[str] = ()) -> "Listing":
        return Listing(dictionary, marks.get, marks.keys, lambda: familiar)

    @staticmethod
    def of_own_words(lexicon: Lexicon, inflect: Inflection | None) -> "Listing":
        """A user's lexicon as it is written, in a dictionary of its own that has a sense for each entry."""
        entries = [(entry, STANDINGS[section]) for section, _, entry in lexicon.walk(STANDINGS)]
        senses = [Sense.of_entry(entry, inflect) for entry, _ in entries]
        dictionary = Dictionary(compile_dictionary(senses, meanings_by_key(senses)), is_shipped=False)
        marks = {number: mark_of(standing, EVERY_NAME) for number, (_, standing) in enumerate(entries)}
        return Listing.of_marks(dictionary, marks, [entry.name for entry in lexicon.familiar])

    def form(self, key: str) -> Form | None:
        """What a stressed key is here."""
        meanings = self.dictionary.meanings(key)
        found = [(meaning, mark) for meaning in meanings if (mark := self.mark(meaning.sense))]
        if not found:
            return None
        if len(meanings) == 1:
            return self._form(key, *found[0])
        # To refuse Monte Bianco as a colour says nothing of its alias Bianco, which has other senses too.
        found = [one for one in found if _is_written(*one) or standing_in(one[1]) is not Standing.WRONG]
        written = [one for one in found if one[0].way == Way.LISTED and _is_written(*one)]
        if written:
            # A missing accent is forgiven, unless the plain word is right, or is listed as wrong.
            found = [max(written, key=_lateness), *(one for one in found if one[0].way == Way.UNACCENTED)]
        return min((self._form(key, *one) for one in found), key=weakness, default=None)

    def _form(self, key: str, meaning: Meaning, mark: int) -> Form:
        names, standing = self.dictionary.names(meaning.sense), standing_in(mark)
        return Form(
            key.rstrip(STRESS),
            names[meaning.name],
            names[0],
            max(standing, Standing.UNLIKELY) if meaning.way == Way.HOMONYM else standing,
            inflected=meaning.way >= Way.STATED,
            is_generated=meaning.way >= Way.GENERATED,
            is_listed=meaning.way == Way.LISTED,
            sense=meaning.sense if self.dictionary.is_shipped else None,
        )

    def senses(self) -> Iterator[tuple[Sense, Standing]]:
        for number in self._members():
            yield self.dictionary.sense(number), standing_in(self.mark(number) or 0)

    @cached_property
    def sample(self) -> list[str]:
        """One in so many of its accepted names, which is enough to tell what sort of answers it has."""
        accepted = [one for one in self._members() if standing_in(self.mark(one) or 0) < Standing.DISPUTED]
        step = _SAMPLE_STEP if len(accepted) > _SAMPLE_STEP**2 else 1
        return [self.dictionary.names(number)[0] for number in accepted[::step]]

    def familiar_keys(self) -> list[str]:
        return [stressed_key_of(text) for text in self.familiar()]


def familiar_in(dictionary: Dictionary, marks: Mapping[int, int]) -> list[str]:
    """The familiar entries as the lexicon's own file has written them, in the order of their marks."""
    familiar = [(sense, mark) for sense, mark in marks.items() if standing_in(mark) is Standing.FAMILIAR]
    names = ((sense, (mark >> _STANDING_BITS) - 1) for sense, mark in familiar)
    return [dictionary.names(sense)[name] for sense, name in names if name != INHERITED]


def _lateness(found: tuple[Meaning, int]) -> tuple[int, int]:
    meaning, mark = found
    return _SECTION_ORDER.index(standing_in(mark)), meaning.sense


def weakness(form: Form) -> tuple[int, Standing]:
    """What is listed beats what is generated. But castagne, a doubtful pasta, is also the plural of a right fruit."""
    if form.is_listed and not form.is_arguable:
        tier = 0
    elif form.accepted:
        tier = 1
    else:
        tier = 2 if form.is_listed else 3
    return tier, form.standing
