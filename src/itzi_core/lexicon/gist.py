"""The *gist* of a clue: the words that carry its meaning, whatever the sentence around them.

"Dimmi un animale che vola" has the gist `animale vola`. Where one word alone would leave the meaning open, a mark
says how it is meant: "in montagna" is `@ montagna`, which is not the gist of "È una montagna".
"""

import re
from collections.abc import Iterator, Sequence

from itzi_core.italian import small_words as small
from itzi_core.italian.folding import STRESS
from itzi_core.italian.wordlist import ADJECTIVE, INFINITIVE, NOUN, word_list

_PLACE = "@"  # si trova in montagna
_QUALITY = "*"  # è di metallo
_HAS = "+"  # ha i fiori
_MAKES = ">"  # fa i fiori
MARKS = (_PLACE, _QUALITY, _HAS, _MAKES)

_HAVING = small.WITH | {"ha", "hanno", "abbia", "avere"}
_MAKING = frozenset(("fa", "fanno", "fare"))
#: The words with which a card asks for an answer.
_ASKING = frozenset(
    """dimmi dimmene ditemi di dite dire dici dicci nomina nominami nominate nominare cita citami indica
    indicami elenca pensa pensate scrivi scegli grida fammi dammi trovami sai sapresti conosci dirmi quale
    quali qual chi che come chiama chiamano vorrei prova provate mi ci cos categoria indizio adesso ora""".split()
)
_COUNTS = ("due", "tre", "quattro", "cinque", "dieci")
#: Turns of phrase that add nothing: "rientra tra i legumi", "una parola che indica un colore", "di colore rosso".
_FRAMES = (
    r"^(?:fa parte|appartiene) (?:della|alla) (?:famiglia|categoria|classe) \w+ |^rientra (?:tra|fra|ne\w+) "
    r"|\bparol[ae] che indica(?:no)? |(?<=\bdi )colore (?=\w)"
)
#: Small words that do carry a meaning here. "Come si chiama una donna" asks for a name, which "Donne" does not, and
#: "Dei dell'antico Egitto" for gods.
_REWORDED = {r"^come si chiam(?:a|ano)\b": "nome di", r"(?:^|(?<=gli )|(?<=\bdi ))dei\b": "dio"}
#: These carry no meaning of their own in a clue.
_LIGHT = frozenset(
    """si ci c ce ti te mi ne li tu noi che cui dove sono essere sia viene vengono puo puoi possono possiamo
    posso potresti potrebbe sa sanno riesce ha hanno hai abbiamo avere fa fanno fai fare fatto fatta fatti
    fatte trova trovano trovi trovo troviamo trovare trovarlo trovarci sta stanno qualsiasi qualunque
    esempio solito spesso normalmente generalmente tipicamente comunemente principalmente davvero anche
    almeno qualche altro altra
    trovato trovati trovate tutta tutti tutte vede vedi vedono vediamo vedere incontri incontra
    incontrare presente presenti tra fra tiene tieni tengono teniamo tenere realizzato realizzata realizzati
    realizzate costruito costruita costruiti costruite molta molti molte tanto tanta tratta abbia interno
    molto proprio sempre piacere favore""".split()
)
#: A gist is tried first with these and then without: "nome di donna" needs nome, but "nome di città" does not.
_OPTIONAL = frozenset(
    """nome nomi tipo tipi specie varieta qualita forma famoso famosa famosi famose celebre celebri noto nota
    conosciuto conosciuta mondo indica conosci piace preferito preferita""".split()
)
#: Adjectives that may come before their noun.
_BEFORE_THEIR_NOUN = r"(?:grand|gross|piccol|antich?|vecchi?|nuov|giovan|famos|celebr)[oaie]"
_LOCATIVES = small.IN | small.AT | small.ON | {"dentro", "per", "dal", "dalla", "presso"}
_BELONGING = small.PARTITIVES | {"da"}
_IS = frozenset("e sono sia essere di d".split())
#: Adverbs that may stand between a clue's verb and its meaning: "è davvero molto grande".
_STRESSING = frozenset(
    "molto molta molti molte tanto tanta davvero proprio sempre tutto tutta anche spesso".split()
)
_EMPTY = small.LINKS | small.AND | small.OR | small.THINGS | _LOCATIVES | _LIGHT


def gist(words: Sequence[str]) -> list[str]:
    """The gist of a clue's folded words. Its mark, if it has one, comes first."""
    text = " ".join("non" if word == "ne'" else word for word in words)  # without its accent, né would be ne
    text = re.sub(_FRAMES, "", text.replace(STRESS, ""))
    for said, meaning in _REWORDED.items():
        text = re.sub(said, meaning, text)
    words = text.split()
    words = [words[at] for at in noun_first(words)]
    start = _after_asking(words)
    kept = [at for at in range(start, len(words)) if _carries_meaning(words, at)]
    if not kept:
        return [word for word in words[start:] if word in small.THINGS][-1:]  # È una cosa
    meant = [words[at] for at in kept]
    is_purpose = word_list().facts(meant[0])[1] & INFINITIVE and words[kept[0] - 1] in ("da", "per")
    if is_purpose:
        return meant  # "cose da indossare" names no place
    mark = _mark(words[start : kept[0]], is_one_word=len(meant) == 1)
    return [mark, *meant] if mark else meant


def noun_first(words: Sequence[str]) -> list[int]:
    """The numbers of the words, with the first noun before its adjective: "piccoli animali" are "animali piccoli"."""
    order = list(range(len(words)))
    at = next((at for at, word in enumerate(words[:-1]) if word.rstrip(STRESS) not in _EMPTY | _ASKING), None)
    if at is not None and re.fullmatch(_BEFORE_THEIR_NOUN, words[at]):
        following = words[at + 1]
        if following not in _EMPTY and word_list().facts(following)[1] & NOUN:
            order[at : at + 2] = at + 1, at
    return order


def without_count(words: Sequence[str]) -> list[int]:
    """The numbers of the words, but for one that says how many answers to give: "Nomina 3 animali"."""
    at = _after_asking([word.rstrip(STRESS) for word in words])
    is_a_count = at < len(words) - 1 and words[at] in _COUNTS
    return [number for number in range(len(words)) if number != at or not is_a_count]


def _after_asking(words: list[str]) -> int:
    """Where the clue itself starts: after "dimmi", "pensa a" or "chi si chiama"."""
    at = 0
    while at < len(words) - 1:
        word, following = words[at : at + 2]
        is_material = (
            word == "di" and following not in small.DETERMINERS | small.THINGS
        )  # not "Di' un animale"
        if is_material or not (word in _ASKING or (word, following) == ("si", "chiama")):
            break
        takes_a = word in ("pensa", "pensate", "prova", "provate") and following in ("a", "ad")
        at += 2 if takes_a else 1
    return at


def _carries_meaning(words: list[str], at: int) -> bool:
    # "Un nome per un cane" is not "il nome di un cane", and a parasol is "al mare" but not "nel mare".
    is_name_for = words[at] == "per" and words[at - 1] in ("nome", "nomi")
    is_at_the_seaside = words[at : at + 2] == ["al", "mare"] and words[at - 1] not in ("fondo", "riva")
    return words[at] not in _EMPTY or is_name_for or is_at_the_seaside


def _mark(before: Sequence[str], *, is_one_word: bool) -> str | None:
    """The mark that the small words before a gist give it. A gist of several words needs none but a place's."""
    skipped = small.ARTICLES | small.POSSESSIVES | _STRESSING
    links = [word for word in before if word not in skipped]
    link = links[-1] if links else ""
    is_of_a_place = (
        link in _BELONGING and is_one_word and not small.THINGS.isdisjoint(before)
    )  # cose del castello
    if link in _LOCATIVES or "interno" in links or is_of_a_place:
        return _PLACE
    if not is_one_word:
        return None
    if link in _HAVING:
        return _HAS
    if link in _MAKING:
        return _MAKES
    has_no_article = bool(before) and before[-1] not in small.DETERMINERS  # "è rosso", but not "è un rosso"
    return _QUALITY if has_no_article and (link in small.THINGS or link in _IS) else None


def looser(meant: list[str]) -> Iterator[list[str]]:
    """The gist, and then the gists that may mean the same: without optional words, or with another mark."""
    optional = [word for word in meant if word in _OPTIONAL]
    for dropped in ([], *([word] for word in optional), optional):
        rest = [word for word in meant if word not in dropped]
        yield rest
        words = [word for word in rest if word != _QUALITY]
        if len(words) == 1:
            flags = word_list().facts(words[0])[1]
            if _QUALITY in rest and not flags & NOUN:
                yield words  # "Cose volanti" is "Vola", but "È di metallo" is not "È un metallo"
            elif _QUALITY not in rest and flags & ADJECTIVE:
                yield [_QUALITY, *words]  # "Rosso" is "È rosso", but "È un legno" is not "È di legno"
