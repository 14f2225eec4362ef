"""Finding a clue however it is worded: "Cose che volano", "Dimmi una marca di auto", "È un anmale".

Two wordings are one clue only if their gists (see `gist.py`) are equal, word for word in some form and in any order.
So a word more or less makes another clue, as in "Non vola" and "È un formaggio francese", and nothing is ever taken
for a clue merely because it looks like it.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, product
from math import log

from itzi_core.italian.folding import split_words
from itzi_core.italian.inflection import feminines, plurals
from itzi_core.italian.keyboard import within_edits
from itzi_core.italian.small_words import OR
from itzi_core.italian.wordlist import ADJECTIVE, CONJUGATED, IN_DICTIONARY, INFINITIVE, word_list
from itzi_core.lexicon.gist import MARKS, gist, looser

_LONGEST_GIST = 8
_SHORTEST_TYPO = 5
#: Each word of a gist may be a form of several that we know. Only so many of the combinations are tried.
_MOST_TRIED = 500
_VERB_ENDING = r"(?:[aei]r(?:e|si|l[oaie])|iamo|[ao]no|[aiu]t[aeio]|[aei])$"
#: The forms in which a clue may use a verb: "vola", "volano", "volare".
_VERB_ENDINGS = ("a", "e", "i", "ano", "ono", "are", "ere", "ire", "arsi", "ersi", "irsi")


def is_id_like(clue: str) -> bool:
    """Whether it is written as a program writes an id. A slip in one is the program's fault, and is not forgiven."""
    return re.fullmatch(r"[a-z0-9_-]+", clue) is not None


class Wordings:
    def __init__(self, texts: Mapping[str, Iterable[str]], first: Iterable[str] = ()) -> None:
        """`texts` are each clue's wordings, by id. Where clues share a gist, one of `first` takes it."""
        self._clues: dict[frozenset[str], set[str]] = {}  # the clues that have each gist
        self._uses: dict[str, Counter[str]] = {}  # for each word, how often each clue uses it
        for id, wordings in texts.items():
            for text in wordings:
                meant = frozenset(gist(split_words(text)))
                self._clues.setdefault(meant, set()).add(id)
                for word in meant - set(MARKS):
                    self._uses.setdefault(word, Counter())[id] += 1
        self._first, self._size = set(first), len(texts)

    def find(self, text: str) -> str | None:
        """The id of the one clue that the text means, or None."""
        words, is_id = split_words(text), is_id_like(text)
        if id := self._find(words, typos=not is_id):
            return id
        if len(words) == 1 and not is_id:
            return self._find_label(words)
        return self._find_either(words)

    def _find_label(self, words: Sequence[str]) -> str | None:
        """A bare label may have any mark: "Spiaggia" is "Si trova in spiaggia", and "Legno" "È fatto di legno"."""
        ids = {id for mark in MARKS for id in self._matching([mark, *gist(words)], typos=False)}
        return ids.pop() if len(ids) == 1 else None

    def _find_either(self, words: Sequence[str]) -> str | None:
        """The clue that both of two alternatives name: "È un mestiere o una professione"."""
        at = next((at for at, word in enumerate(words) if word in OR), 0)
        first, second = words[:at], words[at + 1 :]
        id = self._find(first, typos=True)
        marks = [word for word in gist(first) if word in MARKS]
        return id if id in self._matching([*marks, *gist(second)], typos=True) else None

    def _find(self, words: Sequence[str], *, typos: bool) -> str | None:
        for meant in looser(gist(words)):
            if ids := self._matching(meant, typos=typos):
                ids = ids & self._first or ids
                return ids.pop() if len(ids) == 1 else None
        return None

    def _matching(self, meant: Sequence[str], *, typos: bool) -> set[str]:
        """The clues that have this gist, with its words in any form."""
        if not meant or len(meant) > _LONGEST_GIST:
            return set()
        if exact := self._clues.get(frozenset(meant)):
            return set(exact)
        ways = [[word] if word in MARKS else self._known(word, typos=typos) for word in meant]
        return {
            id for way in islice(product(*ways), _MOST_TRIED) for id in self._clues.get(frozenset(way), ())
        }

    def _known(self, word: str, *, typos: bool) -> list[str]:
        """The words of the wordings that this one is a form of, or else a slip from."""
        if known := [form for form in _forms(word) if form in self._uses]:
            return known
        if not typos or len(word) < _SHORTEST_TYPO or word_list().in_dictionary(word):
            return []
        forms = {
            form: known for known in self._uses if known[0] == word[0] for form in (*plurals(known), known)
        }
        return [forms[form] for form in within_edits(word, list(forms), 1)]

    def nearest(self, text: str) -> Counter[str]:
        """A score for each clue that shares a word with the text. A word that few clues use counts more."""
        scores: Counter[str] = Counter()
        meant = gist(split_words(text))
        for at, word in enumerate(word for word in meant[:_LONGEST_GIST] if word not in MARKS):
            uses = sum((self._uses[known] for known in self._known(word, typos=True)), Counter[str]())
            for id, count in uses.items():
                rarity = log(1 + self._size / len(uses))
                insistence = 1 + log(count) / 4  # a clue that keeps using a word is about it
                lateness = 1 + at / 3  # the first word names the thing
                scores[id] += round(100 * rarity * insistence / lateness)
        return scores


def _forms(word: str) -> list[str]:
    """The word in its other numbers, genders and persons. Some of these are no words, which does no harm."""
    flags, stem = word_list().facts(word)[1], word[:-1]
    singulars = _singulars(word)
    forms = [word, *plurals(word), *singulars]
    if word.endswith(("isti", "emi", "eti", "mmi")):  # the plurals of masculines in -a: artisti, pianeti
        forms.append(stem + "a")
    if flags & ADJECTIVE:
        forms += [stem.removesuffix("h") + ending for ending in ("o", "a", "i", "e", "hi", "he")]
    for masculine in (word, *singulars):
        if masculine.endswith("tore"):
            forms += feminines(masculine)
    if _is_verb(word) and flags & IN_DICTIONARY:
        root = re.sub(_VERB_ENDING, "", word)
        conjugated = [*(root + ending for ending in _VERB_ENDINGS), root.removesuffix("i") + "i", root + "ia"]
        forms += filter(_is_verb, conjugated)
    return list(dict.fromkeys(forms))


def _singulars(word: str) -> list[str]:
    """The words that this one may be the plural of."""
    stems = (word[:-1], word[:-1].removesuffix("h"), word, word[:-1] + "i")
    return [stem + ending for stem in stems for ending in "aeo" if word in plurals(stem + ending)]


def _is_verb(word: str) -> bool:
    return bool(word_list().facts(word)[1] & (CONJUGATED | INFINITIVE))
