"""Reading a card as a head, the restrictions after it, and the words that are left to the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from itzi_core.clues.conditions import Test
from itzi_core.clues.doubts import may_ask_for_something_else
from itzi_core.clues.heads import Head, find_head, is_only_like_a_clue
from itzi_core.clues.restrictions import read_restrictions
from itzi_core.clues.shape_wordings import without_shapes
from itzi_core.clues.shapes import Shape
from itzi_core.clues.women import WOMAN, asks_for_women
from itzi_core.italian import small_words as small
from itzi_core.italian.folding import key_of
from itzi_core.italian.utterance import Utterance, utterance
from itzi_core.italian.wordlist import INFINITIVE, word_list
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.gist import gist, noun_first, without_count
from itzi_core.lexicon.parts import MAX_ANSWER, Clue, Coverage, Difficulty, without_lexicon
from itzi_core.lexicon.shipped import shipped
from itzi_core.lexicon.wording import is_id_like

_ANY_WORD = Head(())
_ANY_WORDS = ("parola", "parole", "vocabolo", "vocaboli", "termine", "termini", "dizionario")
_MOST_HEADS = 8


@dataclass(frozen=True)
class Composition:
    """An answer must be of one of the heads, have all the shapes, and pass all the tests."""

    clue: Clue
    heads: Sequence[Head]
    #: The first word that carries a meaning: "torte".
    noun: str
    shapes: Sequence[Shape]
    #: Each test, with the card's words that ask for it.
    tests: Sequence[tuple[Test, str]]

    def __str__(self) -> str:
        """How the card was read, in English."""
        heads = [
            " with fact ".join([" or ".join(head.clues) or "any word", *head.facts])
            + (" or more" if head.is_wider else "")
            for head in self.heads
        ]
        parts = [
            " or ".join(heads),
            *(str(test) for test, _ in self.tests),
            *(shape.name for shape in self.shapes),
        ]
        return " and ".join(parts) + (f"; unchecked: {self.clue.unchecked}" if self.clue.unchecked else "")


def read_card(catalog: Catalog, text: str) -> Clue | Composition | None:
    """The one lexicon that answers a card; or else what the card is made of; or None if we do not know its head."""
    if is_id_like(text):
        return catalog.seek(text)
    named = catalog.named(text)
    if named and key_of(named.text) == key_of(text):
        return named
    rest, shapes = without_shapes(utterance(text[:MAX_ANSWER]))
    card = rest.picked(without_count(rest.words))
    clue = named
    if clue is None and not shapes:
        has_a_count = card != rest
        clue = catalog.seek(text) or (catalog.seek(card.text(0, len(card.words))) if has_a_count else None)
    if clue and _is_all_that_is_asked(catalog, clue, card.words):
        return clue
    composed = _composed(catalog, without_lexicon(text).text, card.picked(noun_first(card.words)), shapes)
    if shapes or (composed and not composed.clue.unchecked):
        return composed
    # A synonym is the least sure way to read a card whole, so it is the last.
    return catalog.seek_alike(card.words) or composed


def _is_all_that_is_asked(catalog: Catalog, clue: Clue, words: Sequence[str]) -> bool:
    """Whether a card that has the gist of a clue asks for no more and no less. A user's own wordings are trusted."""
    is_the_users = clue.id not in shipped().clues
    return is_the_users or not (is_only_like_a_clue(words) or asks_for_women(catalog, [clue.id], words))


def _composed(catalog: Catalog, text: str, card: Utterance, shapes: Sequence[Shape]) -> Composition | None:
    words = card.words
    heads, end = _heads(catalog, card) if words else ([_ANY_WORD] if shapes else [], 0)
    if not heads:
        return None
    ids = [id for head in heads for id in head.clues]
    if asks_for_women(catalog, ids, words):
        heads = [head._replace(facts=tuple(dict.fromkeys((*head.facts, WOMAN)))) for head in heads]
    restrictions, stop = read_restrictions(catalog, words, end, ids)
    unchecked = card.text(stop, len(words)) if stop < len(words) else None
    is_in_doubt = may_ask_for_something_else(catalog, heads, words, end, restrictions, stop)
    if is_in_doubt or _is_open(heads, words, end, stop):
        heads, restrictions, unchecked = [_ANY_WORD], [], card.text(0, len(words)) if shapes else text
    of_heads = [catalog.clues[id] for head in heads for id in head.clues]
    # Its text is its id, so a deck, a save or a log finds it again by reading it again.
    theme = of_heads[0].theme if of_heads else "parole"
    may_have_other_answers = unchecked or not of_heads or any(head.is_wider for head in heads)
    coverage = Coverage.PARTIAL if may_have_other_answers else _weakest(of_heads)
    clue = Clue(text, text, coverage, theme, Difficulty.HARD, unchecked)
    return Composition(
        clue,
        heads,
        "".join(gist(words)[:1]),
        shapes,
        [(one.test, card.text(one.start, one.end)) for one in restrictions],
    )


def _heads(catalog: Catalog, card: Utterance) -> tuple[list[Head], int]:
    """The first head, any that are offered beside it ("Frutta, fiori e piante"), and where they end."""
    first = find_head(catalog, card.words)
    if first is None:
        return [], 0
    heads, end = first
    while end < len(card.words) and len(heads) < _MOST_HEADS:
        is_joined = card.words[end] in small.AND | small.OR
        if not is_joined and set(",/").isdisjoint(card.marks.get(end - 1, "")):
            break
        others, stop = find_head(catalog, card.words, end + is_joined) or ([], end)
        are_categories = [_is_category(catalog, one[0]) for one in (heads, others) if one]
        if card.words[end] not in small.OR and not any(are_categories):
            break  # "rosso e rotondo" asks for both
        # In "marche di vestiti o scarpe", scarpe are not offered beside the marche.
        may_go_on = not small.OF.isdisjoint(card.words[1:end]) and small.OF.isdisjoint(card.words[end:stop])
        is_a_quality_after_a_category = are_categories == [True, False]  # "mezzi aerei e spaziali"
        is_no_noun = are_categories == [True, True] and _is_a_complement(card.words, end + is_joined)
        if not others or may_go_on or is_a_quality_after_a_category or is_no_noun:
            return [_ANY_WORD], 0  # we cannot tell what the second half allows, so the table decides
        heads, end = [*heads, *others], stop
    return ([_ANY_WORD], 0) if len(heads) > 1 and not all(head.clues for head in heads) else (heads, end)


def _is_a_complement(words: Sequence[str], at: int) -> bool:
    """ "Premi del cinema e della musica" are all prizes, and "locali dove mangiare e bere" all places.

    But "il nome di un vulcano o di un monte" offers two heads.
    """
    is_an_infinitive = word_list().facts(words[at])[1] & INFINITIVE
    return {"nome", "nomi"}.isdisjoint(words[:at]) and bool(
        words[at] in small.PREPOSITIONS or is_an_infinitive
    )


def _is_open(heads: Sequence[Head], words: Sequence[str], end: int, stop: int) -> bool:
    """Whether only the table can tell what fits. Any word is a "parola" or a "cosa", but not a "motivo"."""
    if heads[0].clues or not words:
        return False
    is_anything = words[end - 1] in small.THINGS - {"qualcuno"} or words[end - 1] in _ANY_WORDS
    return stop < len(words) or not is_anything


def _is_category(catalog: Catalog, head: Head) -> bool:
    return all(catalog.profile(id).is_category or id == "cibo" for id in head.clues)


def _weakest(clues: Sequence[Clue]) -> Coverage:
    return max((clue.coverage for clue in clues), key=list(Coverage).index)
