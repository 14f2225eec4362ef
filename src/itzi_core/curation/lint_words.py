"""The checks that `lint` makes of the dictionary's own files."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, product

from itzi_core._text import quoted
from itzi_core.errors import Location
from itzi_core.italian.folding import stressed_key_of
from itzi_core.lexicon.senses import Sense
from itzi_core.lexicon.word_files import WordFile

#: A spelling's key, and whether it is written with a capital.
_Name = tuple[str, bool]


def is_word_file(text: str) -> bool:
    """Whether this is a file of the dictionary rather than a lexicon."""
    return bool(re.search(r"(?m)^(words|also|rare):", text)) and not re.search(r"(?m)^(clue|extends):", text)


def senses_stored_twice(files: Sequence[WordFile]) -> Iterator[tuple[Location, str]]:
    """Two senses may share a name, as the two penne do. They are one if they also share a kind."""
    seen: dict[object, tuple[Sense, Location]] = {}
    for file in files:
        for sense, place in zip(file.senses, file.places, strict=True):
            earlier = [seen.setdefault(mark, (sense, place)) for mark in _marks(sense)]
            if twin := next((one for one in earlier if one[1] != place), None):
                yield (
                    place,
                    f"{quoted(sense.names[0])} is also stored as {quoted(twin[0].names[0])}, at {twin[1]}",
                )


def _name(text: str) -> _Name:
    return stressed_key_of(text), text[0].isupper()


def _marks(sense: Sense) -> list[object]:
    """What only one sense may have: within each of its kinds, its first name and each pair of its names."""
    pairs = combinations(sorted(set(map(_name, sense.names))), 2)
    return list(product(sense.kinds or [""], [_name(sense.names[0]), *pairs]))
