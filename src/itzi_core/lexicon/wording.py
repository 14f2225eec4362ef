"""Finding a clue however it is worded: "Cose che volano", "Dimmi una marca di auto", "È un anmale".

Two wordings are one clue only if their gists (see `gist.py`) are equal, word for word in some form and in any order.
So a word more or less makes another clue, as in "Non vola" and "È un frutto rosso", and nothing is ever taken
for a clue merely because it looks like it.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice, product
from math import log

from itzi_core.italian.folding import split_words
from itzi_core.italian.inflection import plurals
from itzi_core.italian.keyboard import within_edits
from itzi_core.italian.small_words import AND, OR
from itzi_core.italian.wordlist import NOUN, word_list
from itzi_core.lexicon.gist import MARKS, gist, looser
from itzi_core.lexicon.word_forms import forms_of, is_noun_taken_for_verb

_LONGEST_GIST = 8
_SHORTEST_TYPO = 5
#: A word that text holds this often is meant as it is: Manga is no slip for mangia.
_SEEN = 2.5
#: About how many clues there are, for weighing how rare a word is among them.
_USUAL_SIZE = 250
#: Each word of a gist may be a form of several that we know. Only so many of the combinations are tried.
_MOST_TRIED = 500


def is_id_like(clue: str) -> bool:
    """Whether it is written as a program writes an id. A slip in one is the program's fault, and is not forgiven."""
    return re.fullmatch(r"[a-z0-9_-]+", clue) is not None


def gists_of(texts: Mapping[str, Iterable[str]]) -> dict[str, list[str]]:
    """For each gist of some wordings, which are given by their clue's id, the clues that have it."""
    gists: dict[str, list[str]] = {}
    for id, wordings in texts.items():
        for meant in dict.fromkeys(_as_text(gist(split_words(text))) for text in wordings):
            gists.setdefault(meant, []).append(id)
    return gists


def _as_text(meant: Sequence[str]) -> str:
    """The order of a gist's words matters only between two nouns: "case di animali" are no "animali di casa"."""
    is_two_nouns = len(meant) == 2 and all(word_list().facts(word)[1] & NOUN for word in meant)
    return " ".join(meant if is_two_nouns else sorted(set(meant)))


class Wordings:
    def __init__(self, gists: Mapping[str, Sequence[str]], first: Iterable[str] = ()) -> None:
        """`gists` come from `gists_of`. Where clues share a gist, one of `first` takes it."""
        self._clues, self._first = gists, set(first)
        self._words = set(" ".join(gists).split()) - set(MARKS)

    @cached_property
    def _uses(self) -> dict[str, Counter[str]]:
        """For each word, how often each clue uses it."""
        uses: dict[str, Counter[str]] = {}
        for meant, ids in self._clues.items():
            for word in meant.split():
                uses.setdefault(word, Counter()).update(ids)
        return uses

    def find_exactly(self, words: Sequence[str]) -> str | None:
        """The same as `find`, for a part of a card. It takes no word for a slip, or for a bare label."""
        return self._find(words, typos=False)

    def find(self, text: str) -> str | None:
        """The id of the one clue that the text means, or None."""
        words, is_id = split_words(text), is_id_like(text)
        # A label comes before the other forms of its word: "Cucina" is a place, not a form of cucinare.
        is_label = len(words) == 1 and not is_id and _as_text(gist(words)) not in self._clues
        label = self.find_label(words) if is_label else None
        return label or self._find(words, typos=not is_id) or self._find_either(words)

    def find_alike(self, words: Sequence[str], synonyms: Mapping[str, Sequence[str]]) -> str | None:
        """The one clue that the words mean with synonyms for some: "Paesi del Sud America" are its stati.

        A lone word is too open to replace, and so is either half of a choice.
        """
        if not (AND | OR).isdisjoint(words[1:]):
            return None
        for meant in looser(gist(words)):
            if 1 < sum(word not in MARKS for word in meant) <= _LONGEST_GIST:
                ids = self._having(meant, [[word, *self._alike(word, synonyms)] for word in meant], words)
                if len(ids) == 1:
                    return ids.pop()
        return None

    def _alike(self, word: str, synonyms: Mapping[str, Sequence[str]]) -> list[str]:
        """The words of the wordings that are forms of this one, or of a synonym."""
        alike = [word, *(one for form in forms_of(word) for one in synonyms.get(form, ()))]
        return list(dict.fromkeys(form for one in alike for form in self._known(one, typos=False)))

    def find_label(self, words: Sequence[str]) -> str | None:
        """A bare label may have any mark: "Spiaggia" is "Si trova in spiaggia", and "Legno" "È fatto di legno".

        It must be that very word, since "Parchi" asks for the names of parks.
        """
        ids = {id for mark in MARKS for id in self._clues.get(_as_text([mark, *gist(words)]), ())}
        return ids.pop() if len(ids) == 1 else None

    def _find_either(self, words: Sequence[str]) -> str | None:
        """The clue that both of two alternatives name: "È un mestiere o una professione"."""
        at = next((at for at, word in enumerate(words) if word in OR), 0)
        first, second = words[:at], words[at + 1 :]
        id = self._find(first, typos=True)
        marks = [word for word in gist(first) if word in MARKS]
        return id if id in self._matching([*marks, *gist(second)], second, typos=True) else None

    def _find(self, words: Sequence[str], *, typos: bool) -> str | None:
        is_a_choice = not (AND | OR).isdisjoint(words[1:])  # in "nomi o animali", nomi is not optional
        for meant in [gist(words)] if is_a_choice else looser(gist(words)):
            if ids := self._matching(meant, words, typos=typos):
                ids = ids & self._first or ids
                return ids.pop() if len(ids) == 1 else None
        return None

    def _matching(self, meant: Sequence[str], card: Sequence[str], *, typos: bool) -> set[str]:
        """The clues that have this gist of a card, with its words in any form."""
        if not meant or len(meant) > _LONGEST_GIST:
            return set()
        if exact := self._clues.get(_as_text(meant)):
            return set(exact)
        ways = [[word] if word in MARKS else self._known(word, typos=typos) for word in meant]
        return self._having(meant, ways, card)

    def _having(self, meant: Sequence[str], ways: Sequence[Sequence[str]], card: Sequence[str]) -> set[str]:
        """The clues that have this gist of a card, with each of its words said in one of its `ways`."""
        allowed = (
            [form for form in forms if not is_noun_taken_for_verb(word, form, card)]
            for word, forms in zip(meant, ways, strict=True)
        )
        gists = map(_as_text, islice(product(*allowed), _MOST_TRIED))
        return {id for text in gists for id in self._clues.get(text, ())}

    def _known(self, word: str, *, typos: bool) -> list[str]:
        """The words of the wordings that this one is a form of, or else a slip from."""
        if known := [form for form in forms_of(word) if form in self._words]:
            return known
        if (
            not typos
            or len(word) < _SHORTEST_TYPO
            or word_list().in_dictionary(word)
            or word_list().zipf(word) >= _SEEN
        ):
            return []
        forms = {
            form: known for known in self._words if known[0] == word[0] for form in (*plurals(known), known)
        }
        return [forms[form] for form in within_edits(word, list(forms), 1)]

    def nearest(self, text: str) -> Counter[str]:
        """A score for each clue that shares a word with the text. A word that few clues use counts more."""
        scores: Counter[str] = Counter()
        meant = gist(split_words(text))
        for at, word in enumerate(word for word in meant[:_LONGEST_GIST] if word not in MARKS):
            uses = sum((self._uses[known] for known in self._known(word, typos=True)), Counter[str]())
            for id, count in uses.items():
                rarity = log(1 + _USUAL_SIZE / len(uses))
                insistence = 1 + log(count) / 4  # a clue that keeps using a word is about it
                lateness = 1 + at / 3  # the first word names the thing
                scores[id] += round(100 * rarity * insistence / lateness)
        return scores
