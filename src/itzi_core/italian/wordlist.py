"""The general word list, which keeps a real word from being read as a typo of another.

`data/words.bin` holds the folded words and, for each, ten times its Zipf frequency and the flags below.
`scripts/build_words.py` makes it.
"""

from collections.abc import Mapping
from functools import cache

from itzi_core._files import DATA, mapped
from itzi_core._key_table import KeyTable, pack_keys, shelf_order
from itzi_core._packing import Packed, pack

#: In a dictionary. A word without this flag was only seen in text, and may be a misspelling.
IN_DICTIONARY = 1
#: The plural of a noun or an adjective.
PLURAL = 2
#: A noun that a dictionary lists in its own right.
HEADWORD = 4
#: The parts of speech that a dictionary gives the word, in any of its forms.
NOUN = 8
ADJECTIVE = 16
INFINITIVE = 32
CONJUGATED = 64
INVARIABLE = 128

#: The Zipf frequency from which a word is an everyday one: once in a million words.
EVERYDAY = 3.0


def pack_words(facts: Mapping[str, tuple[float, int]]) -> bytes:
    """The file that `WordList` reads, from each word's Zipf frequency and flags."""
    words = sorted(facts, key=shelf_order)
    zipfs = bytes(int(10 * facts[word][0] + 1e-6) for word in words)
    return pack(
        None, {"words": pack_keys(words), "zipfs": zipfs, "flags": bytes(facts[word][1] for word in words)}
    )


class WordList:
    def __init__(self) -> None:
        packed = Packed(mapped(DATA / "words.bin"))
        self._words, self._zipfs, self._flags = KeyTable(packed["words"]), packed["zipfs"], packed["flags"]

    def flagged(self, flags: int) -> list[str]:
        """Every word with one of these flags, in order."""
        return sorted(self._words[number] for number, own in enumerate(self._flags) if own & flags)

    def facts(self, word: str) -> tuple[float, int]:
        """The Zipf frequency and the flags of a folded word; zeros if it is unknown."""
        numbers = self._words.find(word)
        return (self._zipfs[numbers[0]] / 10, self._flags[numbers[0]]) if numbers else (0.0, 0)

    def zipf(self, word: str) -> float:
        """How common a word is: 3 is once in a million words, and each step up is ten times as often."""
        return self.facts(word)[0]

    def in_dictionary(self, word: str) -> bool:
        return bool(self.facts(word)[1] & IN_DICTIONARY)


@cache
def word_list() -> WordList:
    return WordList()
