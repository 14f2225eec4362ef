"""Matching a misspelled answer: by Italian sound, then as a typo, then as a foreign word was heard.

A real word is never a misspelling of another: consiglio is not coniglio.
"""

from collections.abc import Callable
from functools import cached_property
from string import ascii_lowercase

from rapidfuzz import process
from rapidfuzz.distance import OSA

from itzi_core.italian.folding import STRESS, join_key, split_words, stressed_key_of
from itzi_core.italian.inflection import plurals
from itzi_core.italian.keyboard import Slip, slip, two_slips
from itzi_core.italian.sounds import is_heard_as, looks_foreign, outline, sound_key
from itzi_core.italian.wordlist import EVERYDAY, IN_DICTIONARY, word_list
from itzi_core.judge.codes import Match, Reason
from itzi_core.judge.finding import Finding, found
from itzi_core.lexicon.index import is_real, shipped_index
from itzi_core.lexicon.merged import Form, MergedLexicon, Standing

#: Lengths of keys: the shortest that is mended at all, the longest "short" one, the shortest with two typos.
_SHORTEST = 4
_SHORT = 5
_TWO_TYPOS = 9
#: How long an entry must be before each kind of slip clearly points to it.
_SHORTEST_FOR = dict.fromkeys(Slip, _SHORTEST) | {Slip.MISHEARD: 5, Slip.ADDED: 5, Slip.REPLACED: 6}
#: A word seen in text this often is taken as real, unless the entry is `_RARER` times (in Zipf) commoner.
_SEEN = 2.5
_RARER = 1.3


class Speller:
    def __init__(self, table: MergedLexicon, *, typos: bool) -> None:
        self._forms = table.forms
        self._typos = typos
        self._words = word_list()
        self._shipped = shipped_index().words

    def match(self, words: list[str]) -> Finding | None:
        key = join_key(words)
        whole = words[0] if len(words) == 1 else key
        zipf, flags = self._words.facts(whole)
        if flags & IN_DICTIONARY:
            return None
        if whole in self._shipped:
            return self._hard_c(key, zipf) if "k" in key or "q" in key else None
        if len(words) > 1 and all(is_real(word) or self._words.zipf(word) >= EVERYDAY for word in words):
            return self._phrase_of_real_words(words, key)
        sounds = sound_key(key)
        if len(sounds) > 2 and (alike := self._by_sound.get(sounds)):
            return _pick(key, alike, "sounds like an entry")
        finding = self._typo(key) if self._typos else None
        if finding and words[-1][-1] == STRESS and is_real(key):
            finding = None  # a real word with a stray accent
        finding = finding or self._heard(key, sounds)
        if finding and finding.form and zipf >= _SEEN and zipf > self._words.zipf(finding.form.key) - _RARER:
            return None  # too common in text to be a misspelling of that entry: a name, most often
        return finding

    def _hard_c(self, key: str, zipf: float) -> Finding | None:
        """A foreign name in some lexicon must not hide how a far commoner word is often spelled: Kane, Aqua."""
        for form in self._by_sound.get(sound_key(key), ()):
            if _one_edit_apart(key, form.key) and self._words.zipf(form.key) >= max(zipf, EVERYDAY) + _RARER:
                return found(form, "sounds like an entry", Match.SOUND)
        return None

    def _phrase_of_real_words(self, words: list[str], key: str) -> Finding | None:
        """A slip inside a long name may make a real word by chance: camicia a notte."""
        finding = self._typo(key, most=1) if self._typos and len(key) > _SHORT else None
        meant = split_words(finding.form.text) if finding and finding.form else []
        if finding is None or len(meant) < 2 or len(words) > len(meant):
            return None
        for word in words:
            same = {word, word + "e", *plurals(word)}  # cuor di bue, guanto di gomma
            everyday = (
                len(word) > 3 and self._words.in_dictionary(word) and self._words.zipf(word) >= EVERYDAY
            )
            if everyday and same.isdisjoint(meant):
                step = "but every word of it is a real word"
                return finding.then(step, Reason.AMBIGUOUS) if finding.answers else None
        return finding

    def _typo(self, key: str, most: int = 2) -> Finding | None:
        if len(key) < _SHORTEST:
            return None
        # One edit after the first letter leaves the start or the end of a key whole.
        starts, ends, short = self._pools
        if len(key) > _SHORT:
            pool = starts.get(key[:3], []) + ends.get(key[0] + key[-2:], [])
        else:
            pool = short.get(key[0], [])
        allowed = most if len(key) >= _TWO_TYPOS else 1
        near = process.extract(key, pool, scorer=OSA.distance, score_cutoff=allowed, limit=None)
        ranked: list[tuple[int, Slip, bool, bool, int, Form]] = []
        for meant, distance, _ in near:  # the nearest first
            if ranked and distance > ranked[0][0]:
                break
            form = self._forms[meant]
            kind = slip(key, meant) if distance == 1 else two_slips(key, meant, _one_edit_apart)
            is_loose = kind >= Slip.MISHEARD and key != meant + "s"  # a foreign plural is not loose
            if _is_plausible(key, form, distance, kind) and not (is_loose and self._is_obscure(form)):
                ranked.append((distance, kind, not form.accepted, form.inflected, form.standing, form))
        if not ranked:
            return None
        distance, kind, *_, form = min(ranked)
        finding = found(form, "is a typo of an entry", Match.TYPO)
        if finding.reason is Reason.NOT_IN_CATEGORY:
            if any(other[-1].accepted for other in ranked):
                return Finding(
                    Reason.AMBIGUOUS, finding.initial, ("is as near a wrong answer as a right one",)
                )
            return None  # it may as well be a rare right answer: the coverage decides
        if (distance > 1 or kind > Slip.DOUBLED) and (rivals := self.other_initials(key, form.canonical)):
            step = "is as near an entry with another initial"
            return Finding(Reason.AMBIGUOUS, finding.initial, (step,), other_initials=rivals)
        return finding

    def _is_obscure(self, form: Form) -> bool:
        """A loose match to a rare common noun of ours is more often another word that we do not know."""
        if form.standing is Standing.FAMILIAR or form.text[0].isupper() or " " in form.text:
            return False
        key = stressed_key_of(form.text)
        return self._words.zipf(key) < _SEEN and key in self._shipped

    def other_initials(self, key: str, besides: str | None = None) -> str:
        """The initials of the entries that a slip in the first letter would turn into this key."""
        rest = key[1:]
        keys = [rest, rest[:1] + key[0] + rest[1:]]
        keys += [letter + rest for letter in self._before.get(rest, "")]
        keys += [letter + key for letter in self._before.get(key, "")]
        initials = ""
        for other in keys:
            form = self._forms.get(other)
            if form and form.accepted and other[0] != key[0] and form.canonical != besides:
                initials += form.initial
        return initials

    def _heard(self, key: str, sounds: str) -> Finding | None:
        if len(sounds) < _SHORTEST - 1:
            return None
        if key.endswith("sc"):  # as in Porsc
            sounds = sounds[:-2] + "S"
        alike = [
            form
            for form in self._by_outline.get(outline(sounds), ())
            # A silent ending (omelet-te) is no fragment, but any other cut is.
            if is_heard_as(form.key, sounds) and not (form.key[:-2].startswith(key) and form.key[-1] != "e")
        ]
        if len(sounds) <= _SHORT:
            alike = [form for form in alike if not self._is_obscure(form)]
        return _pick(key, alike, "is how a foreign entry is heard") if alike else None

    @cached_property
    def _plain_forms(self) -> list[Form]:
        """One form for each key, without its stress."""
        return [form for key, form in self._forms.items() if key[-1] != STRESS]

    @cached_property
    def _by_sound(self) -> dict[str, list[Form]]:
        return _by_sound(self._plain_forms)

    @cached_property
    def _by_outline(self) -> dict[str, list[Form]]:
        foreign = [
            f for f in self._plain_forms if f.accepted and not f.inflected and looks_foreign(f.key, f.text)
        ]
        return _by_sound(foreign, outline)

    @cached_property
    def _before(self) -> dict[str, str]:
        """The first letters of the keys, by the rest of the key."""
        before: dict[str, str] = {}
        for form in self._plain_forms:
            if form.key[0] in ascii_lowercase:
                before[form.key[1:]] = before.get(form.key[1:], "") + form.key[0]
        return before

    @cached_property
    def _pools(self) -> tuple[dict[str, list[str]], ...]:
        starts: dict[str, list[str]] = {}
        ends: dict[str, list[str]] = {}
        short: dict[str, list[str]] = {}
        for form in self._plain_forms:
            key = form.key
            starts.setdefault(key[:3], []).append(key)
            ends.setdefault(key[0] + key[-2:], []).append(key)
            if len(key) <= _SHORT + 1:
                short.setdefault(key[0], []).append(key)
        return starts, ends, short


def _by_sound(forms: list[Form], then: Callable[[str], str] = str) -> dict[str, list[Form]]:
    groups: dict[str, list[Form]] = {}
    sounds = sound_key("\n".join([form.key for form in forms])).split("\n")
    for form, key in zip(forms, map(then, sounds), strict=False):
        groups.setdefault(key, []).append(form)
    return groups


def _is_plausible(key: str, form: Form, distance: int, kind: Slip) -> bool:
    """Whether an entry this near is clearly the one meant."""
    meant = form.key
    if meant.startswith(key) and (distance > 1 or len(meant) <= _SHORT):
        return False  # a fragment
    if distance > 1:
        # Another ending makes another word (tosatura, tosatore), and so do two unlikely slips in a short one.
        least_likely = Slip.ADDED if len(meant) > _TWO_TYPOS + 1 else Slip.MISHEARD
        return kind <= least_likely and (key[-1] == meant[-1] or kind < Slip.NEIGHBOUR)
    if kind is Slip.DOUBLED:
        return True
    if key[1:] == meant or key == meant[1:]:
        return len(key) > 1 and key[0] == meant[0] == meant[1]  # else the slip is in the first letter
    if kind is Slip.MISHEARD and key[-1] != meant[-1] and form.text[0].isupper():
        return False  # names are not inflected
    # An unlikely slip away from a generated form is more often a word that we do not know.
    return len(meant) >= _SHORTEST_FOR[kind] + (2 if form.inflected and kind >= Slip.MISHEARD else 0)


def _one_edit_apart(one: str, other: str) -> bool:
    return OSA.distance(one, other) == 1


def _pick(key: str, alike: list[Form], step: str) -> Finding:
    """Choose among entries that sound the same: a right one, and the one spelled most like the answer."""
    if len(alike) > 1:
        alike = [form for form in alike if form.accepted] or alike
        alike = [form for form in alike if form.key[0] == key[0]] or alike
        initials = "".join(dict.fromkeys(form.initial for form in alike))
        if len(initials) > 1:
            steps = ("sounds like entries with different initials",)
            return Finding(Reason.AMBIGUOUS, key[0].upper(), steps, other_initials=initials)
        alike.sort(key=lambda form: (OSA.distance(key, form.key), form.inflected))
    return found(alike[0], step, Match.SOUND)
