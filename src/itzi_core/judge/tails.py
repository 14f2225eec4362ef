"""What the words after an entry do to it.

`data/tails.yaml` lists descriptions in groups, and each lexicon names the groups that suit its clue. Some groups
also switch on one of the rules below.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from itzi_core.italian import small_words as small
from itzi_core.italian import talk
from itzi_core.italian.folding import join_key, stressed_key
from itzi_core.italian.inflection import PARTICIPLES
from itzi_core.italian.numbers import is_number
from itzi_core.italian.wordlist import ADJECTIVE, EVERYDAY
from itzi_core.judge.candidate import Fit, Rule
from itzi_core.judge.codes import Reason
from itzi_core.judge.knowledge import Knowledge
from itzi_core.judge.readings import Reading
from itzi_core.lexicon.forms import Form, Standing
from itzi_core.lexicon.parts import Coverage
from itzi_core.lexicon.vocabulary import NAME, Word

DESCRIPTION = Rule(
    "the rest only describes it",
    "È un animale | gatto bianco e nero",
    "È un dolce | mousse di lamponi e menta",
    "È una città italiana | Bari in Puglia",
)
COMPLEMENT = Rule(
    "the rest says more of it, and changes nothing", "È bianco | latte di cammella", "Vola | aereo per Parigi"
)
EXAMPLE = Rule("the rest is one of that kind", "È un animale | uccello pettirosso")
AGAIN = Rule("the rest says it again", "È un animale | leone grande, un leone")
PAIR = Rule(
    "the rest is a second right word, and the clue is open", "Si trova in spiaggia | sabbia e ombrellone"
)
SECOND = Rule("the rest is another answer", "È un frutto | mela e pera", "È un animale | cane, lupo")
UNKNOWN = Rule("the rest may change it", "È un animale | leone di plastica", "È un salume | coppa di gelato")

#: The values of `rule` in `data/tails.yaml`.
_COMPOUND = "compound"  # two entries side by side may be one name: Anna Chiara
_DISH = "dish"  # so may two joined by "e": pane e salame
_SHADE = "shade"  # another entry describes it, unless it is a basic colour: blu petrolio
_PLACE = "place"  # a set phrase is found in places of its own: tavolo operatorio
_FREE = "free"  # any complement or adjective that is not known to change it

_LONGEST = 4
_DEGREES = small.AND | {"molto", "tutto", "tutta", "ben", "poco", "color", "colore"}
_IN_SURNAMES = frozenset("dos das do van von der den bin ibn el".split())
_ADVERBS = frozenset("appena molto ben poco troppo tutto tutta ancora".split())
_BASIC_COLOURS = frozenset(
    "rosso giallo verde blu azzurro bianco nero viola arancione marrone grigio rosa".split()
)
_SEPARATORS = frozenset(",;/+|")

#: Finds an entry that some words misspell.
Mend = Callable[[Sequence[str]], Form | None]


class Tail(NamedTuple):
    rule: Rule
    fit: Fit = Fit.LISTED
    reason: Reason | None = None  # None leaves the head's own
    example: Form | None = None


_SEVERAL = Tail(SECOND, Fit.SEVERAL, Reason.SEVERAL_ANSWERS)
_UNKNOWN = Tail(UNKNOWN, Fit.WITH_UNKNOWN_TAIL, Reason.UNKNOWN_TAIL)


def is_separator(mark: str | None) -> bool:
    return mark is not None and not _SEPARATORS.isdisjoint(mark)


def weigh_tail(k: Knowledge, reading: Reading, head: Form, mend: Mend | None) -> Tail:
    if is_separator(reading.said.marks.get(reading.end - 1)):
        second, _ = _second_entry(k, reading.tail, mend)
        if second and second.canonical != head.canonical:
            return _SEVERAL
    is_own_thing = _names_another_thing(k, reading)
    rest = after_descriptions(k, reading.tail, ingredients=not is_own_thing)
    if not rest:
        return Tail(DESCRIPTION)
    found = _example(k, reading.head, rest) or _another_entry(k, head, rest, mend)
    if (
        found is None
        and not is_own_thing
        and (_is_complement(k, reading, head, rest) or _is_longer_name(k, reading, head, rest))
    ):
        return Tail(COMPLEMENT, Fit.WITH_COMPLEMENT)
    return found or _UNKNOWN


def after_descriptions(k: Knowledge, words: Sequence[str], *, ingredients: bool = True) -> Sequence[str]:
    """What is left once the plain descriptions at the start are dropped."""
    first, listing = True, False
    while words:
        start = 0
        while (
            start < len(words) - 1 and words[start] in _DEGREES and not (first and words[start] in small.AND)
        ):
            start += 1
        for end in range(min(len(words), start + _LONGEST), start, -1):
            if _is_plain(k, words[start:end]):
                break
            if ingredients and _is_ingredient(k, words[start:end], listing=listing and start > 0):
                listing = True
                break
        else:
            break
        words, first = words[end:], False
    return words


def _is_plain(k: Knowledge, words: Sequence[str]) -> bool:
    key = join_key(words)
    if not k.tails.groups.isdisjoint(k.tails.holding(key)):
        return True
    if _SHADE in k.tails.rules and (shade := k.exact(key)) and not shade.inflected:
        return shade.accepted and key not in _BASIC_COLOURS
    if words[0] in small.PREPOSITIONS and words[0] != "senza":
        return join_key(words[1:]) in k.profile.nouns  # tavolo di legno for "È fatto di legno"
    return (
        not k.profile.is_category and key in k.profile.nouns
    )  # mela rossa for "È rosso", but not spada pesce


def _is_ingredient(k: Knowledge, words: Sequence[str], *, listing: bool) -> bool:
    """A preposition and an answer to one of the clues that the groups name: torta di mele, Bari in Puglia."""
    tails = k.tails
    if not (tails.of or tails.names) or not (listing or words[0] in small.PREPOSITIONS):
        return False
    noun = words[1:] if words[0] in small.PREPOSITIONS else words
    noun = noun[1:] if len(noun) > 1 and noun[0] in small.DETERMINERS else noun
    if not noun:
        return False
    word = k.word(stressed_key(noun))
    if k.listed_for(tails.names, word) and (senses := k.senses(word)) and senses.first.is_name:
        return True
    return k.listed_for(tails.of, word) is not None


def _names_another_thing(k: Knowledge, reading: Reading) -> bool:
    """Whether some category lists the whole phrase but not its head: a macchina da cucire is no macchina."""
    whole = k.word(stressed_key([*reading.head, *reading.tail]))
    return bool(whole.categories and whole.categories & ~k.word(stressed_key(reading.head)).categories)


def _example(k: Knowledge, head: Sequence[str], rest: Sequence[str]) -> Tail | None:
    """The head names a clue that this one includes, and the rest answers that: gatto siamese."""
    members = k.profile.members.get(join_key(head))
    key = stressed_key(rest[1:] if rest[0] in small.LINKS and len(rest) > 1 else rest)
    if members and (form := k.exact(key)) and form.accepted and k.listed_for(members, k.word(key)):
        return Tail(EXAMPLE, example=form)
    return None


def _another_entry(k: Knowledge, head: Form, rest: Sequence[str], mend: Mend | None) -> Tail | None:
    joiner = rest[0] if rest[0] in small.CONJUNCTIONS and len(rest) > 1 else None
    if rest[0] in small.PREPOSITIONS:
        return None
    second, is_last = _second_entry(k, rest[1:] if joiner else rest, mend)
    if second is None:
        return None
    if second.text == head.text and is_last:
        return Tail(AGAIN)
    if joiner in small.AND and is_last and k.clue.coverage is Coverage.PARTIAL:
        return Tail(PAIR, reason=None if second.accepted else Reason.UNKNOWN_TAIL)
    if second.canonical == head.canonical and is_last:
        return _UNKNOWN
    if joiner:
        return _UNKNOWN if joiner in small.AND and _DISH in k.tails.rules else _SEVERAL
    if k.exact(second.key + head.key):
        return _UNKNOWN  # one name with its words swapped
    # Side by side, a rare second word more often names a variety: mela renetta.
    is_familiar = second.standing is Standing.FAMILIAR or not k.profile.has_familiar
    may_be_one = _COMPOUND in k.tails.rules or k.clue.coverage is Coverage.PARTIAL  # noleggio biciclette
    return _SEVERAL if not is_last or (is_familiar and not may_be_one) else None


def _second_entry(k: Knowledge, words: Sequence[str], mend: Mend | None) -> tuple[Form | None, bool]:
    """The entry that the words hold, if they hold only that or go on to list more; and whether it is the last."""
    for start in reversed(talk.openings(words[:-1], {})[-_LONGEST:]):
        for end in range(min(len(words), start + _LONGEST), start, -1):
            form = k.exact(stressed_key(words[start:end]))
            if form and form.standing is not Standing.WRONG:
                more = after_descriptions(k, words[end:])
                goes_on = more and (more[0] in small.CONJUNCTIONS or k.exact(more[0]))
                return (form, not more) if not more or goes_on else (None, True)
    return mend(words[talk.openings(words[:-1], {})[-1] :]) if mend else None, True


def _is_complement(k: Knowledge, reading: Reading, head: Form, rest: Sequence[str]) -> bool:
    if _FREE not in k.tails.rules or not _starts_complement(k, head, rest):
        return False
    if _PLACE in k.tails.rules and k.word(stressed_key([*reading.head, *reading.tail])).clues:
        return False
    if (
        rest[0] == "senza" and k.profile.is_category
    ):  # a rose is a flower without thorns, but no car goes without wheels
        return len(rest) == 2 and k.word(rest[1]).is_common
    if k.clue.coverage is not Coverage.PARTIAL:
        # In a category, a tail may pick out another sense of the head: coppa del mondo.
        senses = k.senses(k.word(stressed_key(reading.head)))
        if senses is None or not senses.is_plain:
            return False
    for start, key in enumerate(rest):
        word = k.word(key)
        is_choice = key in small.CONJUNCTIONS and key not in small.AND
        if key in small.NEGATIONS or is_choice or not (word.is_real or word.zipf >= EVERYDAY):
            return False
        if k.tails.but and key not in small.LINKS and k.listed_for(k.tails.but, word):
            own = k.exact(key)
            if own is None or own.standing is Standing.WRONG:
                return False
        for end in range(start + 1, min(len(rest), start + _LONGEST) + 1):
            groups = k.tails.holding(join_key(rest[start:end]))
            if not k.tails.changing.isdisjoint(groups) and not _is_plain(k, rest[start:end]):
                return False
    return True


def _is_longer_name(k: Knowledge, reading: Reading, head: Form, rest: Sequence[str]) -> bool:
    """A whole name goes on with more names or a title: Camillo Benso conte di Cavour."""
    if (
        _FREE not in k.tails.rules
        or len(reading.head) < 2
        or not head.text.istitle()
        or k.profile.lists_titles
    ):
        return False
    words = [k.word(key) for key in rest if key not in small.LINKS | small.TITLES]
    return bool(words) and all(may_be_a_name(k, word) and not is_number(word.key) for word in words)


def may_be_a_name(k: Knowledge, word: Word) -> bool:
    """Joseph may, and so may a word that we do not know; pizza may not, whoever is called so."""
    if word.key in _IN_SURNAMES:
        return True
    senses = k.senses(word)
    return not word.is_common or (bool(word.marks & NAME) and (senses is None or senses.first.is_name))


def _starts_complement(k: Knowledge, head: Form, rest: Sequence[str]) -> bool:
    """A preposition or "che", or after a common noun an adjective. After a name, that could be a surname."""
    if rest[-1] in small.LINKS or is_number(rest[0]):
        return False
    if rest[0] in small.PREPOSITIONS or rest[0] == "che":
        return True
    word = k.word(rest[1] if rest[0] in _ADVERBS and len(rest) > 1 else rest[0])
    describes = word.flags & ADJECTIVE or (word.is_common and word.key.endswith(PARTICIPLES))
    return bool(describes) and not head.text[0].isupper()
