"""Finding a clue however it is worded: "Cose che volano", "Dimmi una marca di auto", "È un anmale".

A wording is reduced to its *gist*: the words that carry its meaning, in no order, and a mark for the relation
where one word would leave it open (in montagna, di metallo). Two wordings are one clue only if their gists are
equal, word for word in some form. So a word more or less (non vola, formaggio francese) is another clue, and
nothing is ever taken for a clue merely because it looks like it.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, product
from math import log

from itzi_core.italian.folding import STRESS, split_words
from itzi_core.italian.inflection import feminines, plurals
from itzi_core.italian.keyboard import edit_distance
from itzi_core.italian.small_words import AND, DETERMINERS, PREPOSITIONS
from itzi_core.italian.wordlist import ADJECTIVE, CONJUGATED, IN_DICTIONARY, INFINITIVE, NOUN, word_list

Gist = frozenset[str]

#: The marks, which tell a place, a quality or material, a part and a product from the thing itself:
#: "in montagna" is no mountain, "di metallo" no metal, and "ha i fiori" and "fa i fiori" no flower.
_PLACE, _QUALITY, _HAS, _MAKES = _MARKS = "@", "*", "+", ">"
_MARK_OF = dict.fromkeys("ha hanno abbia avere con col coi".split(), _HAS) | dict.fromkeys(
    ("fa", "fanno", "fare"), _MAKES
)

_ASKING = frozenset(
    """dimmi dimmene ditemi di dite dire dici dicci nomina nominami nominate nominare cita citami indica
    indicami elenca pensa pensate scrivi scegli grida fammi dammi trovami sai sapresti conosci dirmi quale
    quali qual chi che come chiama chiamano vorrei prova provate mi ci cos categoria indizio adesso ora""".split()
)
#: Turns of phrase that add nothing: "rientra tra i legumi", "una parola che indica un colore", "di colore rosso".
_FRAMES = (
    r"^(?:fa parte|appartiene) (?:della|alla) (?:famiglia|categoria|classe) \w+ |^rientra (?:tra|fra|ne\w+) "
    r"|\bparol[ae] che indica(?:no)? |(?<=\bdi )colore (?=\w)"
)
_THINGS = frozenset("qualcosa qualcuno cosa cose oggetto oggetti roba robe cio quello quelli tutto".split())
#: They carry no meaning of their own in a clue.
_LIGHT = frozenset(
    """si ci c ce ti te mi ne li tu noi che cui dove sono essere sia viene vengono puo puoi possono possiamo
    posso potresti potrebbe sa sanno riesce ha hanno hai abbiamo avere fa fanno fai fare fatto fatta fatti
    fatte trova trovano trovi trovo troviamo trovare trovarlo trovarci sta stanno qualsiasi qualunque
    esempio solito spesso normalmente generalmente tipicamente comunemente principalmente davvero anche
    almeno qualche altro altra ogni tutta tutti tutte vede vedi vedono vediamo vedere incontri incontra
    incontrare presente presenti tra fra tiene tieni tengono teniamo tenere realizzato realizzata realizzati
    realizzate costruito costruita costruiti costruite molta molti molte tanto tanta tratta abbia interno
    molto proprio sempre piacere favore""".split()
)
#: They are tried first with the rest, and then left out: "nome di donna", but "nome di città".
_OPTIONAL = frozenset(
    """nome nomi tipo tipi specie varieta qualita forma famoso famosa famosi famose celebre celebri noto nota
    conosciuto conosciuta mondo indica conosci piace preferito preferita""".split()
)
_LOCATIVES = frozenset(
    "in nel nello nella nell nei negli nelle a ad al allo alla all ai agli alle su sul sullo sulla sull sui sugli "
    "sulle dentro per dal dalla presso".split()
)
_OF = frozenset("da del dello della dell dei degli delle".split())
_IS = frozenset("e sono sia essere di d".split())
_DEGREES = frozenset(
    "molto molta molti molte tanto tanta davvero proprio sempre tutto tutta anche spesso".split()
)
_EITHER = frozenset(("o", "od", "oppure"))
_SMALL = (PREPOSITIONS | DETERMINERS | AND | _EITHER | _LOCATIVES) - {"senza"}
_LONGEST = 8
_SHORTEST_TYPO = 5
_MOST_TRIED = 500


def is_id_like(clue: str) -> bool:
    """Whether it is written as a program writes an id. A slip in one is the program's fault, and is not forgiven."""
    return re.fullmatch(r"[a-z0-9_-]+", clue) is not None


def gist(words: Sequence[str]) -> list[str]:
    words = re.sub(_FRAMES, "", " ".join(words).replace(STRESS, "")).split()
    start = 0
    while (
        start < len(words) - 1
        and (words[start] in _ASKING or words[start : start + 2] == ["si", "chiama"])
        and not _is_material(words, start)
    ):
        start += 1 + (
            words[start] in ("pensa", "pensate", "prova", "provate") and words[start + 1] in ("a", "ad")
        )
    # "Un nome per un cane" is not "il nome di un cane".
    kept = [
        at
        for at in range(start, len(words))
        if not _is_empty(words[at]) or words[at - 1 : at + 1] == ["nome", "per"]
    ]
    if not kept:
        return [word for word in words[start:] if word in _THINGS][-1:]  # È una cosa
    meant = [words[at] for at in kept]
    if word_list().facts(meant[0])[1] & INFINITIVE and words[kept[0] - 1] in ("da", "per"):
        return meant  # "cose da indossare" names no place
    return [*_mark(words[start : kept[0]], is_one_word=len(meant) == 1), *meant]


def _mark(before: Sequence[str], *, is_one_word: bool) -> str:
    """From the small words before the first that means something. Two such words need no mark but a place's."""
    links = [word for word in before if word not in DETERMINERS - PREPOSITIONS and word not in _DEGREES]
    link = links[-1] if links else ""
    is_of_a_place = link in _OF and is_one_word and not _THINGS.isdisjoint(before)  # cose del castello
    if link in _LOCATIVES or "interno" in links or is_of_a_place:
        return _PLACE
    if not is_one_word:
        return ""
    is_bare = bool(before) and before[-1] not in DETERMINERS
    return _MARK_OF.get(link, _QUALITY if is_bare and (link in _THINGS or link in _IS) else "")


def _is_empty(word: str) -> bool:
    return word in _SMALL or word in _LIGHT or word in _THINGS


def _is_material(words: Sequence[str], at: int) -> bool:
    """ "Di legno" is no "Di' un animale"."""
    return words[at] == "di" and words[at + 1] not in DETERMINERS | _THINGS


class Wordings:
    def __init__(self, texts: Mapping[str, Iterable[str]], first: Iterable[str] = ()) -> None:
        """`texts` are each clue's wordings, by id. Where clues share a gist, one of `first` takes it."""
        self._clues: dict[Gist, set[str]] = {}
        self._uses: dict[str, Counter[str]] = {}
        for id, wordings in texts.items():
            for text in wordings:
                meant = frozenset(gist(split_words(text)))
                self._clues.setdefault(meant, set()).add(id)
                for word in meant - set(_MARKS):
                    self._uses.setdefault(word, Counter())[id] += 1
        self._first, self._size = set(first), len(texts)

    def find(self, text: str) -> str | None:
        """The id of the one clue that the text means, or None."""
        words = split_words(text)
        if id := self._find(words, typos=not is_id_like(text)):
            return id
        if len(words) == 1 and not is_id_like(
            text
        ):  # a bare label may stand for any relation: Spiaggia, Legno
            ids = {id for mark in _MARKS for id in self._matching([mark, *gist(words)], typos=False)}
            return ids.pop() if len(ids) == 1 else None
        # Alternatives that both name one clue: "È un mestiere o una professione".
        at = next((at for at, word in enumerate(words) if word in _EITHER), 0)
        if at and (id := self._find(words[:at], typos=True)):
            marks = [word for word in gist(words[:at]) if word in _MARKS]
            return id if id in self._matching([*marks, *gist(words[at + 1 :])], typos=True) else None
        return None

    def _find(self, words: Sequence[str], *, typos: bool) -> str | None:
        for meant in _looser(gist(words)):
            if ids := self._matching(meant, typos=typos):
                ids = ids & self._first or ids
                return ids.pop() if len(ids) == 1 else None
        return None

    def _matching(self, meant: Sequence[str], *, typos: bool) -> set[str]:
        if not meant or len(meant) > _LONGEST:
            return set()
        if exact := self._clues.get(frozenset(meant)):
            return set(exact)
        ways = [[word] if word in _MARKS else self._known(word, typos=typos) for word in meant]
        return {
            id for way in islice(product(*ways), _MOST_TRIED) for id in self._clues.get(frozenset(way), ())
        }

    def _known(self, word: str, *, typos: bool) -> list[str]:
        """The words of the wordings that this one is a form of, or else a slip from."""
        if known := [form for form in _forms(word) if form in self._uses]:
            return known
        if not typos or len(word) < _SHORTEST_TYPO or word_list().in_dictionary(word):
            return []
        extract, distance = edit_distance()
        forms = {
            form: known for known in self._uses if known[0] == word[0] for form in (*plurals(known), known)
        }
        return [
            forms[form]
            for form, _, _ in extract(word, list(forms), scorer=distance, score_cutoff=1, limit=None)
        ]

    def nearest(self, text: str) -> Counter[str]:
        """A score for each clue that shares a word with the text. A word that few clues use counts more."""
        scores: Counter[str] = Counter()
        meant = gist(split_words(text))
        for at, word in enumerate(word for word in meant[:_LONGEST] if word not in _MARKS):
            uses = sum((self._uses[known] for known in self._known(word, typos=True)), Counter[str]())
            for id, count in uses.items():
                # The first word names the thing, and a clue that keeps using a word is about it.
                scores[id] += round(
                    100 * log(1 + self._size / len(uses)) * (1 + log(count) / 4) / (1 + at / 3)
                )
        return scores


def _looser(meant: list[str]) -> Iterator[list[str]]:
    """The gist, then the gist without each optional word and without them all, with a quality marked or not."""
    optional = [word for word in meant if word in _OPTIONAL]
    for dropped in ([], *([word] for word in optional), optional):
        rest = [word for word in meant if word not in dropped]
        yield rest
        words = [word for word in rest if word != _QUALITY]
        if len(words) == 1:
            flags = word_list().facts(words[0])[1]
            if _QUALITY in rest and not flags & NOUN:
                yield words  # "Cose volanti", but "È di metallo" is no metal
            elif _QUALITY not in rest and flags & ADJECTIVE:
                yield [_QUALITY, *words]  # "Rosso", but "È un legno" is nothing made of it


def _forms(word: str) -> list[str]:
    """The word in its other numbers, genders and persons. Some are no words, which does no harm."""
    flags, stem = word_list().facts(word)[1], word[:-1]
    stems = (stem, stem.removesuffix("h"), word, stem + "i")
    singulars = [one for stem in stems for end in "aeo" if word in plurals(one := stem + end)]
    forms = [
        word,
        *plurals(word),
        *singulars,
        *([stem + "a"] if word.endswith(("isti", "emi", "eti", "mmi")) else []),
    ]
    if flags & ADJECTIVE:
        forms += [stem.removesuffix("h") + end for end in ("o", "a", "i", "e", "hi", "he")]
    forms += [feminine for one in (word, *singulars) if one.endswith("tore") for feminine in feminines(one)]
    if flags & (CONJUGATED | INFINITIVE) and flags & IN_DICTIONARY:
        root = re.sub(r"(?:[aei]r(?:e|si|l[oaie])|iamo|[ao]no|[aiu]t[aeio]|[aei])$", "", word)
        endings = [
            root + end for end in ("a", "e", "i", "ano", "ono", "are", "ere", "ire", "arsi", "ersi", "irsi")
        ]
        forms += [form for form in (*endings, root.removesuffix("i") + "i", root + "ia") if _is_verb(form)]
    return list(dict.fromkeys(forms))


def _is_verb(word: str) -> bool:
    return bool(word_list().facts(word)[1] & (CONJUGATED | INFINITIVE))
