"""A head that is not listed as it stands: by Italian sound, then as a typo, then as a foreign word was heard.

One threshold of similarity cannot do this: consiglio is nearer to coniglio than kane is to cane. So a real
word is never a misspelling of another, and for the rest it matters which slip was made, not only how many.
"""

from collections.abc import Sequence

from itzi_core.italian.folding import STRESS, join_key, stressed_key_of
from itzi_core.italian.foreign import is_heard_as, outline
from itzi_core.italian.inflection import plurals
from itzi_core.italian.keyboard import Slip, edits_between, slip, two_slips
from itzi_core.italian.numbers import is_number
from itzi_core.italian.sounds import sound_key
from itzi_core.italian.wordlist import EVERYDAY, IN_DICTIONARY
from itzi_core.judge.candidate import Found
from itzi_core.judge.codes import Match
from itzi_core.judge.knowledge import Knowledge
from itzi_core.judge.rule import Rule
from itzi_core.lexicon.forms import Form
from itzi_core.lexicon.vocabulary import NAME, Word

SOUND = Rule("it sounds like an entry", "È un mestiere | quoco", "È un animale | conilio")
TYPO = Rule("it is a typo of an entry", "È un animale | elefnate")
HEARD = Rule("it is how a foreign entry is heard", "È uno sport | regbi")
OVER_A_NAME = Rule(
    "the entry is far likelier than the name that it spells", "È un animale | galina", "È un animale | kane"
)
REAL_WORDS = Rule("but every word of it is a real word", "È una montagna o un vulcano | Monte Amari")
TWO_INITIALS = Rule("it is as near an entry with another initial")
RIGHT_OR_WRONG = Rule("it is as near a wrong answer as a right one")

#: The shortest key that is mended at all.
_SHORTEST = 4
#: The longest key that counts as short.
_SHORT = 5
#: The shortest key that may hold two typos.
_TWO_TYPOS = 9
#: How long an entry must be before each kind of slip clearly points to it, and how much longer a generated form.
_SHORTEST_FOR = dict.fromkeys(Slip, _SHORTEST) | {Slip.MISHEARD: 5, Slip.ADDED: 5, Slip.REPLACED: 6}
_LONGER_IF_INFLECTED = {Slip.NEIGHBOUR: 1, Slip.MISHEARD: 2, Slip.ADDED: 2, Slip.REPLACED: 2}
#: A word that has this Zipf frequency in text is taken as real, unless the entry's is higher by `_FAR_COMMONER`.
_SEEN = 2.5
_FAR_COMMONER = 1.3
#: In a crowded lexicon, only so many of the entries in reach are weighed: as typos, and as foreign words.
_MOST_WEIGHED = 12
_MOST_HEARD = 120
#: No slip makes a negation or a choice: "no jazz" is not nu jazz, and "latte o caffè" is not latte e caffè.
_NEVER_A_SLIP = frozenset(("o", "no", "non"))


def misspelt(k: Knowledge, words: Sequence[str], *, typos: bool) -> Found | None:
    """The entry that some words misspell, if there is one. Without `typos`, only their sound is weighed."""
    key = join_key(words)
    word = k.word(words[0] if len(words) == 1 else key)
    if _is_a_word(word):
        return None
    if len(words) > 1 and all(part.is_real or part.zipf >= EVERYDAY for part in map(k.word, words)):
        found = _real_words(k, words, key, typos)
    else:
        has_only_a_stray_accent = words[-1].endswith(STRESS) and k.word(key).is_real  # consigliò
        may_slip = typos and not has_only_a_stray_accent
        sounds = sound_key(key)
        found = _sound(k, key, sounds) or (_typo(k, key, 2) if may_slip else None) or _heard(k, key, sounds)
    if found is None or found.form is None:
        return None if word.marks & NAME else found
    if len(words) > 1 and _changes_meaning(words, found.form):
        return None
    if word.marks & NAME:
        return found._replace(rules=(*found.rules, OVER_A_NAME)) if _name_yields(k, word, found) else None
    is_seen_in_text = word.zipf >= _SEEN and SOUND not in found.rules
    if is_seen_in_text and k.word(found.form.key).zipf < word.zipf + _FAR_COMMONER:
        return None
    return found


def _is_a_word(word: Word) -> bool:
    """Whether it is a word of the language. A name that only looks like one, as Galina does a diminutive, is not."""
    has_part_of_speech = word.flags & ~IN_DICTIONARY
    return bool(has_part_of_speech) or (word.is_common and not word.marks & NAME)


def _sound(k: Knowledge, key: str, sounds: str) -> Found | None:
    return _pick(key, k.by_sound(sounds), SOUND) if len(sounds) > 2 else None


def _typo(k: Knowledge, key: str, most: int) -> Found | None:
    """The entry that the key is, with one slip, or else with two if `most` allows."""
    if len(key) < _SHORTEST:
        return None
    edits, ranked = 1, _typos_at(k, key, 1)
    if not ranked and most > 1 and len(key) >= _TWO_TYPOS:
        edits, ranked = 2, _typos_at(k, key, 2)
    if not ranked:
        return None
    kind, form = ranked[0]
    if form.is_wrong:
        # The player may have meant a rare right answer, so a typo of a wrong one is not fined for that.
        is_near_a_right_one = any(other.accepted for _, other in ranked)
        return Found(None, None, (RIGHT_OR_WRONG,), in_doubt=True) if is_near_a_right_one else None
    is_plain_slip = edits == 1 and kind is Slip.DOUBLED
    if not is_plain_slip and (rivals := other_initials(k, key, form.canonical)):
        return Found(None, None, (TWO_INITIALS,), in_doubt=True, rivals=rivals)
    return Found(form, Match.TYPO, (TYPO,))


def _typos_at(k: Knowledge, key: str, edits: int) -> list[tuple[Slip, Form]]:
    """The entries that exactly so many slips plausibly turn into the key, the likeliest first."""
    found = []
    for meant in k.near(key, edits)[:_MOST_WEIGHED]:
        form = k.exact(meant)
        if form is None or edits_between(key, meant) != edits:
            continue
        kind = slip(key, meant) if edits == 1 else two_slips(key, meant)
        is_plausible = _is_one_slip(key, form, kind) if edits == 1 else _is_two_slips(key, form, kind)
        is_foreign_plural = key == meant + "s"
        is_loose = kind >= Slip.MISHEARD and not is_foreign_plural
        if is_plausible and not (is_loose and _is_obscure(k, form)):
            found.append((kind, form))
    return sorted(found, key=_unlikelihood)


def _unlikelihood(typo: tuple[Slip, Form]) -> tuple[object, ...]:
    kind, form = typo
    return kind, not form.accepted, form.inflected, form.standing, form


def _is_one_slip(key: str, form: Form, kind: Slip) -> bool:
    """Whether an entry that is one edit away is clearly the one meant."""
    meant = form.key
    if meant.startswith(key) and len(meant) <= _SHORT:
        return False  # it is a fragment: "leon"
    if kind is Slip.DOUBLED:
        return True
    if kind is Slip.MISHEARD and key[-1] != meant[-1] and form.is_name:
        return False  # names are not inflected, so another last vowel makes another name
    # An unlikely slip away from a generated form is more often a word that we do not know.
    extra = _LONGER_IF_INFLECTED.get(kind, 0) if form.inflected else 0
    return len(meant) >= _SHORTEST_FOR[kind] + extra


def _is_two_slips(key: str, form: Form, kind: Slip) -> bool:
    """Whether an entry that is two edits away is clearly the one meant. `kind` is the less likely slip."""
    meant = form.key
    has_start_or_end = key[:3] == meant[:3] or key[-2:] == meant[-2:]
    if meant.startswith(key) or not has_start_or_end:
        return False
    if key[-1] != meant[-1] and kind >= Slip.NEIGHBOUR:
        return False  # another ending makes another word: tosatura, tosatore
    return kind <= (Slip.ADDED if len(meant) > _TWO_TYPOS + 1 else Slip.MISHEARD)


def _is_obscure(k: Knowledge, form: Form) -> bool:
    """Whether it is a rare common noun. What is loosely like one is more often another word that we do not know."""
    if form.is_familiar or form.is_name or " " in form.text:
        return False
    word = k.word(stressed_key_of(form.text))
    return word.zipf < _SEEN and word.marks != 0


def _heard(k: Knowledge, key: str, sounds: str) -> Found | None:
    if len(sounds) < _SHORTEST - 1:
        return None
    if key.endswith("sc"):  # this is how an Italian writes the last sound of Porsche
        sounds = sounds[:-2] + "S"
    alike = []
    for meant in k.by_outline(outline(sounds))[:_MOST_HEARD]:
        # An ending in e may be silent (omelette as omelet). Any other cut leaves a fragment.
        is_fragment = meant[:-2].startswith(key) and not meant.endswith("e")
        form = k.exact(meant) if is_heard_as(meant, sounds) and not is_fragment else None
        if form and not (len(sounds) <= _SHORT and _is_obscure(k, form)):
            alike.append(form)
    return _pick(key, alike, HEARD)


def _real_words(k: Knowledge, words: Sequence[str], key: str, typos: bool) -> Found | None:
    """A slip inside a long name may make a real word by chance: camicia a notte, passo doble."""
    if len(key) <= _SHORT:
        return None
    found = _sound(k, key, sound_key(key)) or (_typo(k, key, 1) if typos else None)
    if found is None or found.form is None:
        return None
    meant = found.form.words
    if len(meant) < len(words):
        return None
    sounds_the_same = found.match is Match.SOUND and len(words) == len(meant)
    if sounds_the_same or not any(_is_another_word(k, word, meant) for word in words):
        return found
    return None if found.form.is_wrong else found._replace(rules=(*found.rules, REAL_WORDS), in_doubt=True)


def _is_another_word(k: Knowledge, key: str, meant: Sequence[str]) -> bool:
    """Whether an everyday word is none of those meant, not even cut short (cuor for cuore) or in the singular."""
    word = k.word(key)
    is_everyday = len(key) > 3 and bool(word.flags & IN_DICTIONARY) and word.zipf >= EVERYDAY
    return is_everyday and {key, key + "e", *plurals(key)}.isdisjoint(meant)


def _changes_meaning(words: Sequence[str], form: Form) -> bool:
    """Whether the words hold a numeral or a negation that the entry lacks: Giovanni Paolo III is no typo."""
    # Inside a phrase, "i" is more often an article, or what a slip left of "di".
    may_be_numerals = [*(word for word in words[1:-1] if word != "i"), words[-1]]
    telling = [*filter(is_number, may_be_numerals), *_NEVER_A_SLIP.intersection(words)]
    # A long number may be part of a longer word of the entry.
    return any(word not in form.words and (len(word) <= _SHORT or word not in form.key) for word in telling)


def _name_yields(k: Knowledge, name: Word, found: Found) -> bool:
    """Whether what was typed, though a name in its own right, is far more likely a misspelling of the entry.

    An obscure name (Galina) yields to a well-known entry. A well-known one (Kane) yields only to a far commoner
    word that sounds the same, so Tunisi is not Tunisia.
    """
    form = found.form
    if form is None or not form.accepted:
        return False
    sounds_alike, zipf = SOUND in found.rules, k.word(form.key).zipf
    if name.is_well_known:
        return sounds_alike and zipf >= max(name.zipf, EVERYDAY) + _FAR_COMMONER
    is_likely_slip = edits_between(name.key, form.key) == 1 and slip(name.key, form.key) < Slip.NEIGHBOUR
    is_everyday = form.is_familiar or (zipf >= EVERYDAY and form.text[0].islower())
    return (sounds_alike or is_likely_slip) and is_everyday and zipf >= name.zipf


def other_initials(k: Knowledge, key: str, besides: str | None = None) -> str:
    """The initials of the entries that a slip in the first letter would turn into this key."""
    rest = key[1:]
    added, swapped = k.exact(rest), k.exact(rest[:1] + key[0] + rest[1:])
    replaced, dropped = k.ending(rest), k.ending(key)
    forms = [form for form in (added, swapped, *replaced, *dropped) if form and form.accepted]
    return "".join(form.initial for form in forms if form.key[0] != key[0] and form.canonical != besides)


def _pick(key: str, alike: list[Form], rule: Rule) -> Found | None:
    """Choose among entries that sound the same: a right one, a familiar one, and the one spelled most alike."""
    if len(alike) > 1:
        alike = [form for form in alike if form.accepted] or alike
        alike = [form for form in alike if form.is_familiar] or alike  # kani are cani, not the rare dog kanni
        alike = [form for form in alike if form.key[0] == key[0]] or alike
        initials = "".join(dict.fromkeys(form.initial for form in alike))
        if len(initials) > 1:
            return Found(None, None, (TWO_INITIALS,), in_doubt=True, rivals=initials)
        alike.sort(key=lambda form: (edits_between(key, form.key), form.inflected))
    return Found(alike[0], Match.SOUND, (rule,)) if alike else None
