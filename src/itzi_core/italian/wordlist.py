"""The general word list, which keeps a real word from being read as a typo of another.

`words.marisa` numbers the folded words. `words.bin` holds two bytes for each number: ten times the
Zipf frequency, and the flags below. `scripts/build_words.py` makes both.
"""

from functools import cache

from itzi_core._files import DATA, mapped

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


class WordList:
    def __init__(self) -> None:
        import marisa_trie

        self._trie_bytes = mapped(DATA / "words.marisa")  # the trie reads them, but does not keep them alive
        self._trie = marisa_trie.Trie()
        self._trie.map(self._trie_bytes)
        self._facts = mapped(DATA / "words.bin")

    def flagged(self, flags: int) -> list[str]:
        """Every word with one of these flags, in order."""
        return sorted(self._trie.restore_key(n) for n, own in enumerate(self._facts[1::2]) if own & flags)

    def facts(self, word: str) -> tuple[float, int]:
        """The Zipf frequency and the flags of a folded word; zeros if it is unknown."""
        number = self._trie.get(word)
        if number is None:
            return 0.0, 0
        return self._facts[2 * number] / 10, self._facts[2 * number + 1]

    def zipf(self, word: str) -> float:
        """How common a word is: 3 is once in a million words, and each step up is ten times as often."""
        return self.facts(word)[0]

    def in_dictionary(self, word: str) -> bool:
        return bool(self.facts(word)[1] & IN_DICTIONARY)


@cache
def word_list() -> WordList:
    return WordList()
