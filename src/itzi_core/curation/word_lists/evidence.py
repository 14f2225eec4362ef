"""What the shipped lexicons and a few lists of words say of a line: is it an answer, or about answers?"""

import re
from collections.abc import Sequence
from functools import cache

from itzi_core.italian.folding import key_of, split_words, stressed_key_of
from itzi_core.italian.inflection import form_keys
from itzi_core.italian.small_words import DETERMINERS
from itzi_core.italian.wordlist import HEADWORD, NOUN, PLURAL
from itzi_core.lexicon.merged import noun_of
from itzi_core.lexicon.shipped import shipped
from itzi_core.lexicon.vocabulary import Word

#: Folded words with which people say that an answer is wrong or in doubt, or else that it is right.
_OBJECTION = re.compile(
    r"no|non|not|ko|forse|boh|tranne|eccetto|(inventat|fals|tolt|scart|scartat|vietat|proibit)[aeio]|evitare|"
    r"(sbagli|errat|error|esclu|intrus|rifiutat|respint|bocciat|dubbi|incert|discutib|contestat|elimina|toglie|"
    r"cancellar|cancellat|barrat|rimuov|rimoss|verificar|controllar|riveder|confermar|scorrett|invalid|incorrect|wrong|reject|disput)\w*"
)
_APPROVAL = re.compile(r"ok|si'|(giust|corrett|esatt|valid|accettat|ammess|approvat)[aeio]")
#: The titles of a column of words. A column of names may hold the words, or else the pupils.
WORD_TITLES = frozenset(
    "parola parole risposta risposte vocabolo vocaboli lemma lemmi voce voci termine termini singolare "
    "word words entry entries answer answers item items term terms value values".split()
)
NAME_TITLES = frozenset("nome nomi name names titolo titoli".split())


def known(text: str) -> Word:
    return shipped().vocabulary.word(stressed_key_of(text[:200]))


def words_of(text: str) -> list[str]:
    """The folded words of a line, from the first that is no article: "I miei frutti" gives ["frutti"]."""
    words = split_words(text[:200])
    while len(words) > 1 and words[0] in DETERMINERS:
        del words[0]
    return words


def head(text: str) -> str:
    """The word that a phrase is about, which in Italian is its first: "mela" in "la mela rossa"."""
    return next(iter(words_of(text)), "")


def is_listed(text: str) -> bool:
    """Whether a shipped lexicon has the whole text, whatever its case and punctuation."""
    return bool(known(text).marks)


def is_italian(text: str) -> bool:
    """Whether it is all made of words that we know, as a heading is and an invented name is not."""
    return all(known(word).is_real for word in words_of(text))


def is_plural(text: str) -> bool:
    return known(head(text)).flags & (PLURAL | HEADWORD) == PLURAL


def objects(text: str) -> bool:
    """Whether it says that something is wrong or in doubt: "Da non accettare", "sbagliato", "❌"."""
    has_a_cross = re.search(r"[✗✘❌✖❎👎🚫⛔]|\b[xX]\b", text)
    return bool(has_a_cross) or any(map(_OBJECTION.fullmatch, split_words(text[:500])))


def is_verdict(text: str) -> bool:
    return objects(text) or any(map(_APPROVAL.fullmatch, split_words(text[:500])))


@cache
def clue_nouns(clue: str) -> frozenset[str]:
    """The keys of what the clue asks for: frutto, frutti and frutta for "È un frutto"."""
    first_word = [word for word in split_words(clue)[:1] if len(word) > 3 and known(word).flags & NOUN]
    return frozenset(form_keys(noun_of(clue) or first_word))


def names_the_clue(text: str, clue: str) -> bool:
    """Whether the text is the clue, or just its noun: "I frutti" for "È un frutto"."""
    return key_of(text[:200]) == key_of(clue) or key_of(" ".join(words_of(text))) in clue_nouns(clue)


def kind_named_by(text: str) -> int:
    """The bit of the kind of word that the text names, as "Le verdure" does; else 0."""
    return _kinds_by_name().get("".join(words_of(text)), 0)


@cache
def _kinds_by_name() -> dict[str, int]:
    kinds = enumerate(shipped().vocabulary.kinds)
    return {key: 1 << number for number, kind in kinds for key in form_keys([kind.id])}


def kinds_shared(texts: Sequence[str], *, more_than: float) -> int:
    """The bits of the kinds that more than this share of the texts have, and two of them at least."""
    return _shared([known(text).kinds for text in texts[:300]], more_than)


def clues_shared(texts: Sequence[str], *, more_than: float) -> int:
    """The same for the shipped clues that they answer. "È una cosa" is too wide to count."""
    return _shared([known(text).clues for text in texts[:300]], more_than) & ~shipped().bits["cosa"]


def _shared(sets: list[int], more_than: float) -> int:
    bits = (1 << number for number in range(max(sets, default=0).bit_length()))
    return sum(bit for bit in bits if sum(bool(own & bit) for own in sets) > max(more_than * len(sets), 1))


def are_alike(texts: Sequence[str]) -> bool:
    """Whether they are all of one kind, as mela and pera are."""
    return bool(kinds_shared(texts, more_than=0.99))


def are_people(texts: Sequence[str]) -> bool:
    """Whether a third or more of them hold a first name, as in a column of pupils."""
    first_names = shipped().bits["nome-maschile"] | shipped().bits["nome-femminile"]
    people = [text for text in texts if any(known(word).clues & first_names for word in text.split()[:2])]
    return 3 * len(people) >= len(texts)


def are_capitalised_nouns(texts: Sequence[str]) -> bool:
    """Whether most of those with a capital are common nouns, as "Mela" and "PERA" are and "Roma" is not."""
    are_nouns = [bool(known(text).flags & HEADWORD) for text in texts if text[:1].isupper()]
    return sum(are_nouns) > len(are_nouns) / 2
