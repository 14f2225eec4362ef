"""A head that is not listed as it stands: by Italian sound, then as a typo, then as a foreign word was heard.

One threshold of similarity cannot do this: consiglio is nearer to coniglio than kane is to cane. So a real
word is never a misspelling of another, and for the rest it matters which slip was made, not only how many.
"""

from collections.abc import Sequence

from itzi_core.italian.folding import STRESS, join_key, split_words, stressed_key_of
from itzi_core.italian.inflection import plurals
from itzi_core.italian.keyboard import Slip, edits_between, slip, two_slips
from itzi_core.italian.numbers import is_number
from itzi_core.italian.sounds import is_heard_as, outline, sound_key
from itzi_core.italian.wordlist import EVERYDAY, IN_DICTIONARY
from itzi_core.judge.candidate import Rule, Spelt
from itzi_core.judge.codes import Match
from itzi_core.judge.knowledge import Knowledge
from itzi_core.lexicon.forms import Form, Standing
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

#: Lengths of keys: the shortest that is mended at all, the longest "short" one, the shortest with two typos.
_SHORTEST = 4
_SHORT = 5
_TWO_TYPOS = 9
#: How long an entry must be before each kind of slip clearly points to it.
_SHORTEST_FOR = dict.fromkeys(Slip, _SHORTEST) | {Slip.MISHEARD: 5, Slip.ADDED: 5, Slip.REPLACED: 6}
_LONGER_IF_INFLECTED = {Slip.NEIGHBOUR: 1, Slip.MISHEARD: 2, Slip.ADDED: 2, Slip.REPLACED: 2}
#: A word seen in text this often is taken as real, unless the entry is `_RARER` times (in Zipf) commoner.
_SEEN = 2.5
_RARER = 1.3
#: In a crowded lexicon, so many of the keys in reach are weighed.
_MOST_WEIGHED = 12
#: No slip makes a negation or a choice: "no jazz" is not nu jazz, nor "latte o caffè" latte e caffè.
_NEVER_A_SLIP = frozenset(("o", "no", "non"))


def misspelt(k: Knowledge, words: Sequence[str], *, typos: bool) -> Spelt | None:
    key = join_key(words)
    word = k.word(words[0] if len(words) == 1 else key)
    # A name that only looks like a diminutive (Galina), or that a wine borrows (Boca), is still just a name.
    is_word = word.flags & ~IN_DICTIONARY or (word.is_common and not word.marks & NAME)
    if is_word or len(key) > k.profile.longest + _SHORT:
        return None
    if len(words) > 1 and all(part.is_real or part.zipf >= EVERYDAY for part in map(k.word, words)):
        found = _real_words(k, words, key, typos)
    else:
        # A real word with a stray accent is no typo: consigliò.
        may_slip = typos and not (words[-1][-1] == STRESS and k.word(key).is_real)
        sounds = sound_key(key)
        found = _sound(k, key, sounds) or (_typo(k, key, 2) if may_slip else None) or _heard(k, key, sounds)
    if found is None or found.form is None:
        return None if word.marks & NAME else found
    if len(words) > 1 and _changes_meaning(words, found.form):
        return None
    return _unless_a_name(k, word, found, found.form)


def _sound(k: Knowledge, key: str, sounds: str) -> Spelt | None:
    return _pick(key, k.by_sound(sounds), SOUND) if len(sounds) > 2 else None


def _typo(k: Knowledge, key: str, most: int) -> Spelt | None:
    if len(key) < _SHORTEST:
        return None
    edits, ranked = 1, _typos_at(k, key, 1)
    if not ranked and most > 1 and len(key) >= _TWO_TYPOS:
        edits, ranked = 2, _typos_at(k, key, 2)
    if not ranked:
        return None
    kind, form = ranked[0]
    if form.standing is Standing.WRONG:
        # It may as well be a rare right answer: unless a right entry is as near, the coverage decides.
        in_doubt = any(other.accepted for _, other in ranked)
        return Spelt(None, None, (RIGHT_OR_WRONG,), in_doubt=True) if in_doubt else None
    if (edits > 1 or kind > Slip.DOUBLED) and (rivals := other_initials(k, key, form.canonical)):
        return Spelt(None, None, (TWO_INITIALS,), in_doubt=True, rivals=rivals)
    return Spelt(form, Match.TYPO, (TYPO,))


def _typos_at(k: Knowledge, key: str, edits: int) -> list[tuple[Slip, Form]]:
    """The entries that so many slips plausibly turn into the key, the likeliest first."""
    ranked = []
    for meant in k.near(key, edits)[:_MOST_WEIGHED]:
        form = k.exact(meant)
        if form is None or meant == key or (edits > 1 and edits_between(key, meant) == 1):
            continue
        kind = slip(key, meant) if edits == 1 else two_slips(key, meant)
        is_loose = kind >= Slip.MISHEARD and key != meant + "s"  # a foreign plural is not loose
        if _is_plausible(key, form, edits, kind) and not (is_loose and _is_obscure(k, form)):
            ranked.append((kind, form))
    return sorted(
        ranked, key=lambda one: (one[0], not one[1].accepted, one[1].inflected, one[1].standing, one[1])
    )


def _is_plausible(key: str, form: Form, edits: int, kind: Slip) -> bool:
    """Whether an entry this near is clearly the one meant."""
    meant = form.key
    if meant.startswith(key) and (edits > 1 or len(meant) <= _SHORT):
        return False  # a fragment
    if edits > 1:
        if key[:3] != meant[:3] and key[-2:] != meant[-2:]:
            return False  # neither its start nor its end is whole
        # Another ending makes another word (tosatura, tosatore), and so do two unlikely slips in a short one.
        least_likely = Slip.ADDED if len(meant) > _TWO_TYPOS + 1 else Slip.MISHEARD
        return kind <= least_likely and (key[-1] == meant[-1] or kind < Slip.NEIGHBOUR)
    if kind is Slip.DOUBLED:
        return True
    if kind is Slip.MISHEARD and key[-1] != meant[-1] and form.text[0].isupper():
        return False  # names are not inflected
    # An unlikely slip away from a generated form is more often a word that we do not know.
    return len(meant) >= _SHORTEST_FOR[kind] + form.inflected * _LONGER_IF_INFLECTED.get(kind, 0)


def _is_obscure(k: Knowledge, form: Form) -> bool:
    """A loose match to a rare common noun of ours is more often another word that we do not know."""
    if form.standing is Standing.FAMILIAR or form.text[0].isupper() or " " in form.text:
        return False
    word = k.word(stressed_key_of(form.text))
    return word.zipf < _SEEN and word.marks != 0


def _heard(k: Knowledge, key: str, sounds: str) -> Spelt | None:
    if len(sounds) < _SHORTEST - 1:
        return None
    if key.endswith("sc"):  # as in Porsc
        sounds = sounds[:-2] + "S"
    alike = [
        form
        for meant in k.by_outline(outline(sounds))[: 10 * _MOST_WEIGHED]
        # A silent ending (omelet-te) is no fragment, but any other cut is.
        if is_heard_as(meant, sounds) and not (meant[:-2].startswith(key) and meant[-1] != "e")
        if (form := k.exact(meant)) and not (len(sounds) <= _SHORT and _is_obscure(k, form))
    ]
    return _pick(key, alike, HEARD)


def _real_words(k: Knowledge, words: Sequence[str], key: str, typos: bool) -> Spelt | None:
    """A slip inside a long name may make a real word by chance: camicia a notte, passo doble."""
    if len(key) <= _SHORT:
        return None
    found = _sound(k, key, sound_key(key)) or (_typo(k, key, 1) if typos else None)
    meant = split_words(found.form.text) if found and found.form else []
    if found is None or found.form is None or len(meant) < max(2, len(words)):
        return None
    for word in words if found.match is Match.TYPO or len(words) < len(meant) else ():
        same = {word, word + "e", *plurals(word)}  # cuor di bue, guanto di gomma
        facts = k.word(word)
        if (
            len(word) > 3
            and facts.flags & IN_DICTIONARY
            and facts.zipf >= EVERYDAY
            and same.isdisjoint(meant)
        ):
            doubt = found._replace(rules=(*found.rules, REAL_WORDS), in_doubt=True)
            return None if found.form.standing is Standing.WRONG else doubt
    return found


def _changes_meaning(words: Sequence[str], form: Form) -> bool:
    """A different numeral is no typo (Giovanni Paolo III), and neither is a negation."""
    # Inside a phrase, "i" is more often an article or what is left of "di".
    numbers = [word for word in words[1:-1] if is_number(word) and word != "i"] + [
        *filter(is_number, words[-1:])
    ]
    telling = [*numbers, *_NEVER_A_SLIP.intersection(words)]
    meant = split_words(form.text) if telling else ()
    return any(word not in meant and (len(word) <= _SHORT or word not in form.key) for word in telling)


def _unless_a_name(k: Knowledge, word: Word, found: Spelt, form: Form) -> Spelt | None:
    """What was typed may be a name in its own right. An obscure one yields to a well-known entry, and a
    well-known one only to a far commoner word that sounds the same: Tunisi is not Tunisia."""
    is_name, sounds_alike = bool(word.marks & NAME), SOUND in found.rules
    if not is_name and (sounds_alike or word.zipf < _SEEN):
        return found
    zipf = k.word(form.key).zipf
    if not is_name:
        return found if zipf >= word.zipf + _RARER else None
    if word.is_well_known:
        yields = sounds_alike and zipf >= max(word.zipf, EVERYDAY) + _RARER
    else:
        is_likely = sounds_alike or (
            edits_between(word.key, form.key) == 1 and slip(word.key, form.key) < Slip.NEIGHBOUR
        )
        is_everyday = form.standing is Standing.FAMILIAR or (zipf >= EVERYDAY and form.text[0].islower())
        yields = is_likely and is_everyday and zipf >= word.zipf
    return found._replace(rules=(*found.rules, OVER_A_NAME)) if yields and form.accepted else None


def other_initials(k: Knowledge, key: str, besides: str | None = None) -> str:
    """The initials of the entries that a slip in the first letter would turn into this key."""
    rest = key[1:]
    forms = [k.exact(rest), k.exact(rest[:1] + key[0] + rest[1:]), *k.ending(rest), *k.ending(key)]
    return "".join(
        form.initial
        for form in forms
        if form and form.accepted and form.key[0] != key[0] and form.canonical != besides
    )


def _pick(key: str, alike: list[Form], rule: Rule) -> Spelt | None:
    """Choose among entries that sound the same: a right one, and the one spelled most like the answer."""
    if len(alike) > 1:
        alike = [form for form in alike if form.accepted] or alike
        alike = [form for form in alike if form.key[0] == key[0]] or alike
        initials = "".join(dict.fromkeys(form.initial for form in alike))
        if len(initials) > 1:
            return Spelt(None, None, (TWO_INITIALS,), in_doubt=True, rivals=initials)
        alike.sort(key=lambda form: (edits_between(key, form.key), form.inflected))
    return Spelt(alike[0], Match.SOUND, (rule,)) if alike else None
