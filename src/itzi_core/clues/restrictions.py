"""The words after a card's head, read from left to right as far as we understand them."""

from collections.abc import Sequence
from typing import NamedTuple

from itzi_core.clues.conditions import AlsoAnswers, Either, HasFact, Not, Test
from itzi_core.italian import small_words as small
from itzi_core.italian.folding import STRESS, join_key, stressed_key_of
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.gist import gist
from itzi_core.lexicon.shipped import shipped
from itzi_core.lexicon.view import ClueView

_LONGEST_RESTRICTION = 7
#: These may come before the noun of a fact. Others change it: a film "sull'Italia" need not be Italian.
_BEFORE_A_NOUN = small.OF | small.FROM | small.IN | small.WITH | small.ARTICLES | {"a", "ha", "hanno", "che"}


class Restriction(NamedTuple):
    test: Test
    #: The card's words that ask for it.
    start: int
    end: int


def read_restrictions(
    catalog: Catalog, words: Sequence[str], start: int, heads: Sequence[str]
) -> tuple[list[Restriction], int]:
    """The restrictions from `start` on, and where the words begin that are left unchecked.

    `heads` are the ids of the clues that the card's head stands for.
    """
    reader, found = _Reader(catalog, words, heads), list[Restriction]()
    at = reader.after_filler(start)
    while at < len(words):
        joiner = words[at] if words[at] in small.AND | small.OR else None
        restriction = reader.restriction_at(at + 1 if joiner else at)
        if restriction is None:
            return _unaffected(found, words, at)
        if found and joiner and _are_alternatives(joiner, found[-1].test, restriction.test):
            last = found.pop()
            restriction = Restriction(Either((last.test, restriction.test)), last.start, restriction.end)
        elif joiner in small.OR:
            return [], start
        found.append(restriction)
        at = reader.after_filler(restriction.end)
    return found, len(words)


def _are_alternatives(joiner: str, first: Test, second: Test) -> bool:
    """In "città francesi e spagnole" either will do, but in "frutti rossi e rotondi" both must hold."""
    return joiner in small.OR or not (isinstance(first, AlsoAnswers) or isinstance(second, AlsoAnswers))


def _unaffected(found: list[Restriction], words: Sequence[str], at: int) -> tuple[list[Restriction], int]:
    """Words that we do not understand may change the restriction before them: "a nord di Roma", "rossi dentro".

    Only a fact that is one adjective is safe, as in "cantanti italiani degli anni 80".
    """
    if not found:
        return [], at
    last = found[-1]
    is_an_adjective = last.end - last.start == 1 and not isinstance(last.test, AlsoAnswers)
    if is_an_adjective and words[at] not in small.CONJUNCTIONS:
        return found, at
    return found[:-1], last.start


class _Reader:
    def __init__(self, catalog: Catalog, words: Sequence[str], heads: Sequence[str]) -> None:
        self._catalog, self._words, self._heads = catalog, words, heads
        self._facts = catalog.facts_of(heads)

    def after_filler(self, at: int) -> int:
        """Words such as "più famosi" and "del mondo" ask for nothing."""
        ends = range(min(len(self._words), at + 4), at, -1)
        end = next((end for end in ends if join_key(self._words[at:end]) in shipped().cards.filler), None)
        return at if end is None else self.after_filler(end)

    def restriction_at(self, start: int) -> Restriction | None:
        """The longest one that starts there."""
        for end in range(min(len(self._words), start + _LONGEST_RESTRICTION), start, -1):
            words = self._words[start:end]
            ends_on_a_telling_word = gist(words)[-1:] == [words[-1].rstrip(STRESS)]
            if ends_on_a_telling_word and (test := self._test(words)):
                return Restriction(test, start, end)
        return None

    def _test(self, words: Sequence[str]) -> Test | None:
        if words[0] == small.WITHOUT:
            test = self._plain_test(["con", *words[1:]])
        elif "non" in words[:2]:
            test = self._plain_test([word for word in words if word != "non"])
        else:
            return self._plain_test(words)
        return Not(test) if test else None

    def _plain_test(self, words: Sequence[str]) -> Test | None:
        if not gist(words) or words[0] in small.ARTICLES or not small.NEGATIONS.isdisjoint(words):
            return None
        if test := self._fact(words):
            return test
        id = self._catalog.seek_exactly(["cose", *words])
        # A category may only stand right after the head, as an adjective: "animali mammiferi".
        if id is None or (len(words) > 1 and self._catalog.profile(id).is_category):
            return None
        other = self._view(id)
        return AlsoAnswers(other) if self._is_about_the_head(other) else None

    def _is_about_the_head(self, other: ClueView) -> bool:
        """Whether the other clue shares an answer with the head. "Città sul mare" are not found in the sea."""
        heads = map(self._view, self._heads)
        return not self._heads or any(_lists_any(other, head) or _lists_any(head, other) for head in heads)

    def _view(self, id: str) -> ClueView:
        return ClueView(self._catalog, self._catalog.clues[id])

    def _fact(self, words: Sequence[str]) -> Test | None:
        cards = shipped().cards
        telling = [word for word in words if word not in _BEFORE_A_NOUN and word not in cards.linking]
        key, is_bare = join_key(telling), words[0] not in small.PREPOSITIONS
        named = [*cards.by_noun.get(key, ()), *(cards.by_adjective.get(key, ()) if is_bare else ())]
        tests: list[Test] = [
            Not(HasFact(fact[1:])) if fact.startswith("-") else HasFact(fact)
            for fact in dict.fromkeys(named)
            if fact.lstrip("-") in self._facts
        ]
        return Either(tests) if len(tests) > 1 else next(iter(tests), None)


def _lists_any(clue: ClueView, other: ClueView) -> bool:
    """Whether a clue accepts one of another's familiar answers."""
    found = ((form, clue.exact(stressed_key_of(form.text))) for form in other.familiar)
    return any(listed and listed.accepted and listed.is_name == form.is_name for form, listed in found)
