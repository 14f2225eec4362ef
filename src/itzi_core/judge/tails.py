"""What the words after an entry do to it.

`data/tails.yaml` lists descriptions in groups, and each lexicon names the groups that suit its clue. Some groups
also switch on one of the rules below.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from itzi_core.italian import small_words as small
from itzi_core.italian import talk
from itzi_core.italian.folding import join_key, stressed_key
from itzi_core.italian.inflection import PARTICIPLES
from itzi_core.italian.numbers import is_number
from itzi_core.italian.wordlist import ADJECTIVE, EVERYDAY
from itzi_core.judge.candidate import Fit
from itzi_core.judge.codes import Reason
from itzi_core.judge.knowledge import Knowledge
from itzi_core.judge.readings import Reading
from itzi_core.judge.rule import Rule
from itzi_core.lexicon.forms import Form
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
TWO_NOUNS = Rule("the two nouns name one trade", "È un mestiere | aiutante cuoco")
SECOND = Rule("the rest is another answer", "È un frutto | mela e pera", "È un animale | cane, lupo")
UNKNOWN = Rule("the rest may change it", "È un animale | leone di plastica", "È un salume | coppa di gelato")

#: The values of `rule` in `data/tails.yaml`.
_COMPOUND = "compound"  # two entries side by side may be one name: Anna Chiara
_DISH = "dish"  # so may two joined by "e": pane e salame
_SHADE = "shade"  # another entry describes it, unless it is a basic colour: blu petrolio
_TRADE = "trade"  # two trades side by side may be one: aiutante cuoco
_PLACE = "place"  # a set phrase is found in places of its own: tavolo operatorio
_FREE = "free"  # any complement or adjective that is not known to change it

#: The most words in one description, or in a second entry.
_LONGEST = 4
#: What may come before a description, as in "e molto grande" and "color rosso".
_BEFORE_A_DESCRIPTION = small.AND | small.DEGREES | {"color", "colore"}
#: What may come before an adjective, as in "pane appena sfornato".
_ADVERBS = small.DEGREES | {"appena", "troppo", "ancora"}
_BASIC_COLOURS = frozenset(
    "rosso giallo verde blu azzurro bianco nero viola arancione marrone grigio rosa".split()
)
#: The nouns that another trade's name may follow, and the endings of the trades that are adjectives too.
_RANKS = frozenset(
    """aiutante aiuto assistente apprendista allievo capo vice maestro mastro tecnico operaio operaia medico perito
    ingegnere artigiano impiegato impiegata ufficiale consulente esperto""".split()
)
_ADJECTIVES_OF_TRADES = ("ico", "ica", "ario", "aria", "ale")
_SEPARATORS = frozenset(",;/+|")

#: Finds an entry that some words misspell.
Mend = Callable[[Sequence[str]], Form | None]


class Tail(NamedTuple):
    """What a tail does to its head."""

    rule: Rule
    fit: Fit = Fit.LISTED
    reason: Reason | None = None  # None leaves the head's own
    example: Form | None = None  # the entry that the tail names, where the head is only its kind


_SEVERAL = Tail(SECOND, Fit.SEVERAL, Reason.SEVERAL_ANSWERS)
_UNKNOWN = Tail(UNKNOWN, Fit.WITH_UNKNOWN_TAIL, Reason.UNKNOWN_TAIL)


def is_separator(mark: str | None) -> bool:
    return mark is not None and not _SEPARATORS.isdisjoint(mark)


def weigh_tail(k: Knowledge, reading: Reading, head: Form, mend: Mend | None) -> Tail:
    """Descriptions are dropped. What is left is an example, or else an entry, or else a complement, or unknown."""
    if is_separator(reading.said.marks.get(reading.end - 1)):
        second, _ = _second_entry(k, reading.tail, mend)
        if second and second.canonical != head.canonical:
            return _SEVERAL
    is_own_thing = _names_another_thing(k, reading)
    rest = after_descriptions(k, reading.tail, ingredients=not is_own_thing)
    if not rest:
        return _UNKNOWN if _is_another_sort_of_thing(k, reading) else Tail(DESCRIPTION)  # metro quadrato
    if found := _example(k, reading.head, rest) or _another_entry(k, head, rest, mend):
        if found is _SEVERAL and _is_hyphenated(reading):
            return _UNKNOWN  # Sarca-Mincio is one river
        return found
    if not is_own_thing and (
        _is_complement(k, reading, head, rest) or _is_longer_name(k, reading, head, rest)
    ):
        return Tail(COMPLEMENT, Fit.WITH_COMPLEMENT)
    return _UNKNOWN


def after_descriptions(k: Knowledge, words: Sequence[str], *, ingredients: bool = True) -> Sequence[str]:
    """What is left once the descriptions at the start are dropped. Of "bianco e nero di Luca", it is "di Luca"."""
    if words and words[0] in small.AND:
        return words  # "e" right after the head brings a second answer
    is_listing = False  # after "di lamponi", the "e menta" that follows needs no preposition
    while words:
        start = 0
        while start < len(words) - 1 and words[start] in _BEFORE_A_DESCRIPTION:
            start += 1
        for end in range(min(len(words), start + _LONGEST), start, -1):
            if _is_description(k, words[start:end]):
                break
            if ingredients and _is_ingredient(k, words[start:end], listing=is_listing and start > 0):
                is_listing = True
                break
        else:
            return words
        words = words[end:]
    return words


def groups_within(k: Knowledge, words: Sequence[str], *, longest: int) -> set[str]:
    """The tail groups that list some run of these words."""
    return {group for run in _runs(words, longest) for group in k.tails.holding(join_key(run))}


def _runs(words: Sequence[str], longest: int) -> Iterator[Sequence[str]]:
    for start in range(len(words)):
        for end in range(start + 1, min(len(words), start + longest) + 1):
            yield words[start:end]


def _is_description(k: Knowledge, words: Sequence[str]) -> bool:
    """Whether the words are a description that suits this clue."""
    key = join_key(words)
    if not k.tails.groups.isdisjoint(k.tails.holding(key)):
        return True
    if _SHADE in k.tails.rules and (shade := k.exact(key)) and not shade.inflected:
        return shade.accepted and key not in _BASIC_COLOURS
    if words[0] in small.PREPOSITIONS and words[0] != small.WITHOUT:
        return join_key(words[1:]) in k.profile.nouns  # "tavolo di legno", for "È fatto di legno"
    # The clue's own word describes an answer to "È rosso" (mela rossa), but not one to a category (spada pesce).
    return key in k.profile.nouns and not k.profile.is_category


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
    """Whether the whole phrase is a set phrase, with a sense of its own.

    Some category then lists it but not its head ("macchina da cucire"), or it is another sort of thing than its head
    ("mela di Adamo").
    """
    is_in_another_category = _whole(k, reading).categories & ~k.word(reading.key).categories
    return bool(is_in_another_category) or _is_another_sort_of_thing(k, reading)


def _is_another_sort_of_thing(k: Knowledge, reading: Reading) -> bool:
    whole, head = _whole(k, reading), k.word(reading.key)
    of_whole, of_head = k.senses(whole) if whole.kinds else None, k.senses(head)
    return bool(of_whole and of_head and not of_whole.first.is_name and not of_whole.is_akin_to(of_head))


def _whole(k: Knowledge, reading: Reading) -> Word:
    return k.word(stressed_key([*reading.head, *reading.tail]))


def _example(k: Knowledge, head: Sequence[str], rest: Sequence[str]) -> Tail | None:
    """The head names a clue that this one includes, and the rest answers that: gatto siamese."""
    members = k.profile.members.get(join_key(head))
    key = stressed_key(rest[1:] if rest[0] in small.LINKS and len(rest) > 1 else rest)
    if members and (form := k.exact(key)) and form.accepted and k.listed_for(members, k.word(key)):
        return Tail(EXAMPLE, example=form)
    return None


def _another_entry(k: Knowledge, head: Form, rest: Sequence[str], mend: Mend | None) -> Tail | None:
    """What the rest does if it is an entry too. None if it is not, or if it may be a complement all the same."""
    if rest[0] in small.PREPOSITIONS:
        return None
    joiner = rest[0] if rest[0] in small.CONJUNCTIONS and len(rest) > 1 else None
    second, is_last = _second_entry(k, rest[1:] if joiner else rest, mend)
    if second is None:
        return None
    is_open = k.clue.coverage is Coverage.PARTIAL
    if is_last and second.text == head.text:
        return Tail(AGAIN)
    if is_last and joiner in small.AND and is_open:
        return Tail(PAIR, reason=None if second.accepted else Reason.UNKNOWN_TAIL)
    if is_last and second.canonical == head.canonical:
        return _UNKNOWN  # two names for one thing, maybe on two initials
    if joiner:
        return _UNKNOWN if joiner in small.AND and _DISH in k.tails.rules else _SEVERAL
    if k.exact(second.key + head.key):
        return _UNKNOWN  # one name with its words swapped
    if not is_last:
        # Three in a row are a list, unless the clue's own names are made so: torta cioccolato e pere.
        return _SEVERAL if k.tails.rules.isdisjoint((_COMPOUND, _DISH, _SHADE)) else _UNKNOWN
    if _TRADE in k.tails.rules:
        # Any two trades may be one person's: cuoco pasticciere.
        return Tail(TWO_NOUNS) if second.accepted and _is_one_trade(head, second) else _UNKNOWN
    may_be_a_variety = k.profile.has_familiar and not second.is_familiar  # mela renetta
    may_be_a_compound = _COMPOUND in k.tails.rules or is_open  # noleggio biciclette
    return None if may_be_a_variety or may_be_a_compound else _SEVERAL


def _is_hyphenated(reading: Reading) -> bool:
    """Whether the head and the tail were written as one word."""
    return not reading.said.typed[reading.end]


def _is_one_trade(first: Form, second: Form) -> bool:
    """The first may be a rank (aiutante cuoco), or the second an adjective (collaudatore meccanico)."""
    return first.words[0] in _RANKS or second.words[0].endswith(_ADJECTIVES_OF_TRADES)


def _second_entry(k: Knowledge, words: Sequence[str], mend: Mend | None) -> tuple[Form | None, bool]:
    """The entry that the words are, or that they start a list with; and whether no other entry follows it."""
    starts = talk.openings(words[:-1], {})
    for start in reversed(starts[-_LONGEST:]):
        for end in range(min(len(words), start + _LONGEST), start, -1):
            form = k.exact(stressed_key(words[start:end]))
            if form is None or form.is_wrong:
                continue
            more = after_descriptions(k, words[end:])
            if not more:
                return form, True
            lists_more = more[0] in small.CONJUNCTIONS or k.exact(more[0]) is not None
            return (form, False) if lists_more else (None, True)
    return (mend(words[starts[-1] :]) if mend else None), True


def _is_complement(k: Knowledge, reading: Reading, head: Form, rest: Sequence[str]) -> bool:
    """Whether the rest only says more of the head, for a clue that allows free tails."""
    if _FREE not in k.tails.rules or not _starts_complement(k, head, rest):
        return False
    if _PLACE in k.tails.rules and _whole(k, reading).clues:
        return False  # a tavolo operatorio is not found wherever a tavolo is
    if rest[0] == small.WITHOUT and k.profile.is_category:
        return len(rest) == 2 and k.word(rest[1]).is_common  # a rosa senza spine is still a flower
    if k.clue.coverage is not Coverage.PARTIAL:
        senses = k.senses(k.word(reading.key))
        if senses is None or not senses.is_plain:
            return False  # the tail may pick out another sense of the head: coppa del mondo is no salume
    return all(_is_harmless(k, word) for word in rest) and not _changes_the_thing(k, rest)


def _is_harmless(k: Knowledge, key: str) -> bool:
    """Whether a word of a complement is one that we know, and brings no denial, choice or rival thing."""
    word = k.word(key)
    is_choice = key in small.CONJUNCTIONS and key not in small.AND
    if key in small.NEGATIONS or is_choice or not (word.is_real or word.zipf >= EVERYDAY):
        return False
    if key in small.LINKS or not k.listed_for(k.tails.but, word):
        return True
    own = k.exact(key)
    return own is not None and not own.is_wrong


def _changes_the_thing(k: Knowledge, rest: Sequence[str]) -> bool:
    """Whether some words make another thing of the head for this clue, as "di plastica" does of an animal."""
    changing = (
        run for run in _runs(rest, _LONGEST) if k.tails.changing.intersection(k.tails.holding(join_key(run)))
    )
    return any(not _is_description(k, run) for run in changing)


def _is_longer_name(k: Knowledge, reading: Reading, head: Form, rest: Sequence[str]) -> bool:
    """Whether a whole name goes on with more names or a title: Camillo Benso conte di Cavour."""
    is_whole_name = len(reading.head) > 1 and head.text.istitle() and not k.profile.lists_titles
    if _FREE not in k.tails.rules or not is_whole_name:
        return False
    words = [k.word(key) for key in rest if key not in small.LINKS and key not in small.TITLES]
    return bool(words) and all(may_be_a_name(k, word) and not is_number(word.key) for word in words)


def may_be_a_name(k: Knowledge, word: Word) -> bool:
    """Joseph may be a name, and so may a word that we do not know. Pizza may not, even if someone is called so."""
    if word.key in small.FOREIGN_PARTICLES or not word.is_common:
        return True
    senses = k.senses(word)
    return bool(word.marks & NAME) and (senses is None or senses.first.is_name)


def _starts_complement(k: Knowledge, head: Form, rest: Sequence[str]) -> bool:
    """Whether the rest starts with a preposition, "che" or an adjective. After a name, that could be a surname."""
    if rest[-1] in small.LINKS or is_number(rest[0]):
        return False
    if rest[0] in small.PREPOSITIONS or rest[0] == "che":
        return True
    word = k.word(rest[1] if rest[0] in _ADVERBS and len(rest) > 1 else rest[0])
    describes = bool(word.flags & ADJECTIVE) or (word.is_common and word.key.endswith(PARTICIPLES))
    return describes and not head.is_name
