"""What a check must know of the shipped lexicons that it does not load.

`index.json` lists the clues. `index.marisa` maps each key to the numbers of the clues that list it
themselves. `scripts/build_index.py` writes both, and a test fails when they are stale.
"""

import json
from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any

from itzi_core._files import DATA
from itzi_core.italian.folding import split_words
from itzi_core.italian.wordlist import word_list
from itzi_core.lexicon.merged import MergedLexicon
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.parts import Clue, Coverage, Difficulty


class Index:
    def __init__(self) -> None:
        rows = json.loads((DATA / "index.json").read_bytes())
        self.clues = {
            id: Clue(id, text, Coverage(coverage), theme, Difficulty(difficulty))
            for id, text, coverage, theme, difficulty, _ in rows
        }
        self.includes: dict[str, list[str]] = {row[0]: row[-1] for row in rows}
        self._ids = list(self.clues)

    @cached_property
    def words(self) -> Any:
        import marisa_trie

        return marisa_trie.BytesTrie().frombytes((DATA / "index.marisa").read_bytes())

    def listing(self, key: str) -> list[str]:
        """The ids of the clues that accept a key."""
        found = self.words.get(key)
        return [] if found is None else [self._ids[number] for number in found[0]]


@cache
def shipped_index() -> Index:
    return Index()


def is_real(word: str) -> bool:
    """Whether a folded word is in the general word list's dictionaries, or in any shipped lexicon."""
    return word_list().in_dictionary(word) or word in shipped_index().words


def build_index(lexicons: Sequence[Lexicon]) -> tuple[str, dict[str, bytes]]:
    """The text of `index.json` and the items of `index.marisa`."""
    rows = []
    words: dict[str, bytes] = {}
    for number, lexicon in enumerate(lexicons):
        table = MergedLexicon(lexicon)
        rows.append(json.dumps([*table.clue, lexicon.includes], ensure_ascii=False))
        for key, form in table.forms.items():
            if form.accepted:
                words[key] = words.get(key, b"") + bytes([number])
        for key, form in table.listed.items():
            for word in (key, *(split_words(form.text) if form.text.islower() else ())):
                words.setdefault(word, b"")
    return "[\n" + ",\n".join(rows) + "\n]\n", words
