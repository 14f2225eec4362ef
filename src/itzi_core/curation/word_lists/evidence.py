"""What the shipped lexicons and a few lists of words say of a line: is it an answer, or about answers?"""

import re
from collections.abc import Sequence
from functools import cache

from itzi_core.italian.folding import split_words, stressed_key_of
from itzi_core.italian.inflection import form_keys
from itzi_core.italian.small_words import DETERMINERS, PREPOSITIONS
from itzi_core.italian.wordlist import ADJECTIVE, HEADWORD, NOUN, PLURAL
from itzi_core.lexicon.settings import noun_of
from itzi_core.lexicon.shipped import shipped
from itzi_core.lexicon.vocabulary import Word

#: Folded words with which people say that an answer is wrong or in doubt, or else that it is right.
_OBJECTION = re.compile(
    r"no|non|not|ko|forse|boh|tranne|eccetto|(inventat|fals|tolt|scart|scartat|vietat|proibit)[aeio]|evitare|"
    r"(sbagli|errat|error|esclu|intrus|rifiutat|respint|bocciat|dubbi|incert|discutib|contestat|elimina|toglie|"
    r"cancellar|cancellat|barrat|rimuov|rimoss|verificar|controllar|riveder|confermar|scorrett|invalid|incorrect|wrong|reject|disput)\w*"
)
_APPROVAL = re.compile(r"ok|si'|(giust|corrett|esatt|valid|accettat|ammess|approvat)[aeio]")
#: On the Zipf scale, this is a word that is met once in every three million.
_RARE = 2.5
#: The titles of a column of words.
WORD_TITLES = frozenset(
    "parola parole risposta risposte vocabolo vocaboli lemma lemmi voci termini singolare "
    "word words entry entries answer answers item items term terms value values".split()
)
#: The first words of what stands around a list, on a page or in a message.
_AROUND_A_LIST = frozenset(
    "pagina pag page totale total tot fine continua segue ecc eccetera etc altro altri altre nota note nb ps "
    "fonte esempio esempi firma grazie ciao saluti buongiorno buonasera ecco inviato elenco nan nessuno".split()
)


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
    """Whether it is all made of words in general use, as a heading is, and "tellina" or an invented name is not."""
    return all(known(word).is_real and known(word).zipf > _RARE for word in words_of(text))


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
    nouns = noun_of(clue) or first_word
    return frozenset([*nouns, *form_keys(nouns)])


def repeats_the_clue(text: str, clue: str) -> bool:
    """True of "Scuola" for "Si trova a scuola". For "È un frutto", of "Frutta secca" but not "frutto del pane"."""
    in_the_clue = set(split_words(clue))
    return set(words_of(text)) <= in_the_clue or head(text) in clue_nouns(clue) - in_the_clue


def names_the_kind(text: str, word: str) -> bool:
    """True of "Le verdure" for "carota"."""
    return bool(_kinds_by_name().get("".join(words_of(text)), 0) & known(word).kinds)


@cache
def _kinds_by_name() -> dict[str, int]:
    kinds = enumerate(shipped().vocabulary.kinds)
    return {key: 1 << number for number, kind in kinds for key in form_keys([kind.id])}


def main_kinds(texts: Sequence[str]) -> int:
    """The kinds of thing that most words of a list are. A set of kinds is an integer with a bit for each."""
    return _shared([known(text).kinds for text in texts[:300]], more_than=0.5)


def main_clues(texts: Sequence[str]) -> int:
    """The shipped clues that most of them answer: "sole, banana, taxi" are of no one kind, but all yellow."""
    return _shared([known(text).clues for text in texts[:300]], more_than=0.7) & ~shipped().bits["cosa"]


def _shared(sets: list[int], more_than: float) -> int:
    """The bits that more than this share of the sets have, and two of them at least."""
    bits = (1 << number for number in range(max(sets, default=0).bit_length()))
    return sum(bit for bit in bits if sum(bool(own & bit) for own in sets) > max(more_than * len(sets), 1))


def are_alike(texts: Sequence[str]) -> bool:
    """Whether they are things of one kind, as mela and pera are. "Blu chiaro" is one thing and an adjective."""
    words = [known(text) for text in texts[:300]]
    has_an_adjective = any(word.flags & (ADJECTIVE | HEADWORD) == ADJECTIVE for word in words)
    return not has_an_adjective and bool(_shared([word.kinds for word in words], more_than=0.99))


def is_remark(text: str) -> bool:
    """Whether it speaks of the list, wherever it stands: "Pagina", "sbagliate", "da casa", the "B" of an index."""
    if " " in text and is_listed(text):
        return False
    first = head(text)
    is_a_complement = first in PREPOSITIONS and text[1:].islower()
    return (
        first in _AROUND_A_LIST or len(text) == 1 or is_a_complement or (first != "no" and is_verdict(first))
    )


def are_capitalised_nouns(texts: Sequence[str]) -> bool:
    """Whether most of those with a capital are common nouns, as "Mela" and "PERA" are and "Roma" is not."""
    are_nouns = [bool(known(text).flags & HEADWORD) for text in texts if text[:1].isupper()]
    return sum(are_nouns) > len(are_nouns) / 2
