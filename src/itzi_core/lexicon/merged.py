"""A lexicon folded, inflected, and merged with what it includes."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, zip_longest

from itzi_core.italian.folding import STRESS, join_key, split_words, stressed_key, stressed_key_of
from itzi_core.italian.inflection import form_keys, inflect
from itzi_core.italian.small_words import ARTICLES
from itzi_core.lexicon.forms import Form, Standing
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.parts import Clue, Coverage, Difficulty, Entry, Inflection, Style

#: In the order in which one file's sections are applied: where it contradicts itself, the last wins.
_STANDINGS = {
    "entries": Standing.LISTED,
    "familiar": Standing.FAMILIAR,
    "hidden": Standing.HIDDEN,
    "disputed": Standing.DISPUTED,
    "unlikely": Standing.UNLIKELY,
    "wrong": Standing.WRONG,
}


class MergedLexicon:
    """The forms of one clue, by stressed key: what the compiler and the curation tools work on.

    `base` is the lexicon that it extends. Unlike an include, that also hands down its settings and its wrong
    answers. `whole_kinds` hold the words of the kinds that it accepts; they settle what an include only disputes.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        included: Sequence["MergedLexicon"] = (),
        base: "MergedLexicon | None" = None,
        whole_kinds: Sequence["MergedLexicon"] = (),
    ) -> None:
        self._whole_kinds = whole_kinds
        self.lexicon = lexicon
        self._base = base
        self._own_includes = included
        self.included: tuple[MergedLexicon, ...] = (*(base.included if base else ()), *included)
        self.clue: Clue = describe(lexicon, base.clue if base else None)
        self.inflect: Inflection | None = lexicon.inflect or (base.inflect if base else None)
        self.tails: tuple[str, ...] | None = base.tails if base and lexicon.tails is None else lexicon.tails
        self.disjoint: tuple[str, ...] = lexicon.disjoint + (base.disjoint if base else ())
        self.nouns: tuple[str, ...] = base.nouns if base else noun_of(self.clue.text)
        if lexicon.nouns is not None:
            self.nouns = lexicon.nouns
        self.style: Style | None = lexicon.style or (base.style if base else None)
        # What was swept for one clue is not swept for a new one that is built on it.
        is_mended = base is not None and base.clue.id == self.clue.id
        inherited = base.settled if base and is_mended else ()
        self.settled: tuple[str, ...] = inherited if lexicon.settled is None else lexicon.settled
        self.wordings: tuple[str, ...] = (base.wordings if base and is_mended else ()) + lexicon.wordings
        self.kinds: tuple[str, ...] = (base.kinds if base else ()) + lexicon.kinds

        #: The spellings as they are listed.
        self.listed: dict[str, Form] = self._inherit("listed")
        self._overruled = self._find_overruled()
        self._overrule(self.listed)
        for section, standing in _STANDINGS.items():
            self._list(getattr(lexicon, section), standing)

    def _inherit(self, part: str) -> dict[str, Form]:
        forms: dict[str, Form] = dict(getattr(self._base, part)) if self._base else {}
        wrong = Standing.WRONG
        for other in self._own_includes:
            hides = other.clue.id in self.lexicon.hide
            for key, form in getattr(other, part).items():
                form = form._replace(standing=Standing.HIDDEN) if hides and form.accepted else form
                # What is wrong for a narrower clue (balena for pesce) may be right for this one.
                if form.standing is not wrong and (key not in forms or form.standing < forms[key].standing):
                    forms[key] = form
        for kind in self._whole_kinds:
            for key, form in getattr(kind, part).items():
                if key not in forms or forms[key].is_arguable:
                    forms[key] = form
        return forms

    def _find_overruled(self) -> dict[str, Standing | None]:
        """The inherited spellings that this lexicon hides, disputes, refuses or removes (None)."""
        overruled: dict[str, Standing | None] = {}
        if self.listed:
            for section, _, entry in self.lexicon.walk(("hidden", "disputed", "unlikely", "wrong", "remove")):
                for text in entry.spellings:
                    key = stressed_key_of(text)
                    form = self.listed.get(key)
                    if form is None and section == "remove":
                        form = self.listed.get(key + STRESS)
                    if form:
                        overruled[form.text] = _STANDINGS.get(section)
        return overruled

    def _overrule(self, forms: dict[str, Form]) -> None:
        """Overruling an entry's name takes its aliases and forms along."""
        overruled = self._overruled
        if not overruled:
            return
        for key, form in [
            (k, f) for k, f in forms.items() if f.text in overruled or f.canonical in overruled
        ]:
            standing = overruled[form.text if form.text in overruled else form.canonical]
            if standing is None:
                del forms[key]
            else:
                forms[key] = form._replace(standing=standing)

    def _list(self, entries: Sequence[Entry], standing: Standing) -> None:
        listed = self.listed
        accepting, plain = standing < Standing.DISPUTED, standing is Standing.LISTED
        for name, aliases, _, _, _ in entries:
            canonical = name
            for text in (name, *aliases):
                key = stressed_key_of(text)
                said = standing
                if key in listed:
                    known = listed[key]
                    if text is name and known.accepted and accepting:
                        canonical = known.canonical  # listed again to rank it or to add an alias
                    if plain:
                        said = min(standing, known.standing)
                listed[key] = Form(key.rstrip(STRESS), text, canonical, said)

    @cached_property
    def forms(self) -> dict[str, Form]:
        """Everything that matches without a spelling mistake: `listed`, and what is generated from it."""
        forms = self._inherit("forms")
        self._overrule(forms)
        for _, _, entry in self.lexicon.walk(_STANDINGS):
            for key, form in self.generate(entry):
                known = forms.get(key)
                if known is None or form.standing < known.standing:
                    forms[key] = form
        doubted = {
            stressed_key_of(text)
            for _, _, entry in self.lexicon.walk(("disputed", "unlikely"))
            for text in entry.spellings
        }
        for key, form in self.listed.items():
            # What an included clue disputes (castagne, as a pasta) may be the plural of a right answer here.
            is_inherited_doubt = form.is_arguable and key not in doubted
            if not (is_inherited_doubt and key in forms and forms[key].accepted):
                forms[key] = form
        # Gatto nero is a doubtful breed, but as an animal it is a gatto with a tail.
        moot = {text for other in self.included for text in other._doubted_phrases(self.listed)}
        for key in (
            [key for key, form in forms.items() if form.text in moot and form.is_arguable] if moot else ()
        ):
            if stressed_key_of(forms[key].text) not in doubted:
                del forms[key]
        for key, form in self.listed.items():
            if (
                key[-1] == STRESS
            ):  # a missing accent is forgiven, unless the plain word is right, or listed as wrong
                known, plain = forms.get(form.key), self.listed.get(form.key)
                is_refused = plain is not None and plain.standing is Standing.WRONG
                if known is None or (form.accepted and not known.accepted and not is_refused):
                    forms[form.key] = form
        return forms

    def _doubted_phrases(self, wider: dict[str, Form]) -> Iterator[str]:
        """Those whose first word is not right here, but is in a wider lexicon."""
        for form in self.listed.values():
            if " " in form.text and form.is_arguable:
                head = stressed_key_of(form.text.partition(" ")[0])
                if (
                    head in wider
                    and wider[head].accepted
                    and not (head in self.listed and self.listed[head].accepted)
                ):
                    yield form.text

    def generate(self, entry: Entry) -> Iterator[tuple[str, Form]]:
        """The forms of one of this lexicon's own entries, besides its listed spellings."""
        for text in entry.spellings:
            words = split_words(text)
            listed = self.listed[stressed_key(words)]
            if self._may_drop_article(words):
                yield stressed_key(words[1:]), listed._replace(key=join_key(words[1:]))
            for other, is_generated in self._inflections(entry, text, words):
                form = listed._replace(key=join_key(other), inflected=True, is_generated=is_generated)
                yield stressed_key(other), form

    def _may_drop_article(self, words: list[str]) -> bool:
        """La Spezia may be said as Spezia. Only a title may also drop "un", "uno" or "una"."""
        is_indefinite = words[0] in ("un", "uno", "una")
        return len(words) > 1 and words[0] in ARTICLES and (not is_indefinite or self.style is Style.TITLES)

    def _inflections(self, entry: Entry, text: str, words: list[str]) -> Iterator[tuple[list[str], bool]]:
        """The plurals and feminines of a spelling, the listed ones first, each with whether our rules made it."""
        mode = entry.inflect or self.inflect or (Inflection.PLURAL if text[0].islower() else Inflection.NONE)
        if text == entry.name:
            forms = [split_words(form) for form in entry.forms]
            if words[0].endswith("e") and any(form[0] == words[0][:-1] + "a" for form in forms):
                mode = Inflection.NONE  # penne, listed with its singular, is plural already
            for feminine in map(split_words, entry.feminine):
                forms += [feminine, *inflect(feminine)]
            yield from ((form, False) for form in forms)
        if mode is not Inflection.NONE:
            yield from ((form, True) for form in inflect(words, gender=mode is Inflection.GENDER))

    @cached_property
    def familiar(self) -> list[Form]:
        """The familiar entries, most familiar first: our own, then those of each include in turn."""
        own = [self.listed[stressed_key_of(entry.name)] for entry in self.lexicon.familiar]
        turns = zip_longest(*(other.familiar for other in self._own_includes))
        ranked: dict[str, Form] = {}
        for form in chain(self._base.familiar if self._base else (), own, filter(None, chain(*turns))):
            now = self.listed.get(stressed_key_of(form.text))
            if now and now.standing is Standing.FAMILIAR:
                ranked.setdefault(now.text, now)
        return list(ranked.values())

    @cached_property
    def lists_names(self) -> bool:
        """Whether most of its answers are Capitalised."""
        capitals = [form.text[0].isupper() for form in self.listed.values() if form.accepted]
        return sum(capitals) > len(capitals) / 2

    @cached_property
    def noun_keys(self) -> set[str]:
        """The keys of the clue's own nouns, in every gender and number."""
        return form_keys(self.nouns)

    def sources(self) -> Iterator[Lexicon]:
        """Its own lexicon, and all that it is built on."""
        yield self.lexicon
        for other in filter(None, (self._base, *self._own_includes, *self._whole_kinds)):
            yield from other.sources()

    @cached_property
    def family(self) -> list["MergedLexicon"]:
        """Every lexicon that this one includes, at any depth."""
        found = dict.fromkeys(self.included)
        pending = list(found)
        while pending:
            new = [other for other in pending.pop().included if other not in found]
            found.update(dict.fromkeys(new))
            pending += new
        return list(found)


def describe(lexicon: Lexicon, base: Clue | None = None) -> Clue:
    """The clue that a lexicon answers, given that of the lexicon it extends."""
    default = base or Clue(lexicon.id, "", Coverage.PARTIAL, "altro", Difficulty.MEDIUM)
    return Clue(
        default.id if mends(lexicon, default.text) else lexicon.id,
        lexicon.clue or default.text,
        lexicon.coverage or default.coverage,
        lexicon.theme or default.theme,
        lexicon.difficulty or default.difficulty,
    )


def mends(lexicon: Lexicon, base_text: str) -> bool:
    """Whether an extension changes its base in place. With an id and a text of its own, it is a new clue."""
    if lexicon.extends is None:
        return False
    return lexicon.id == lexicon.extends or split_words(lexicon.clue or base_text) == split_words(base_text)


def noun_of(clue: str) -> tuple[str, ...]:
    """The noun of a clue such as 'È un Pokémon' or 'È un tipo di pasta'."""
    found = re.match(r"e'? (?:un|uno|una) (?:(?:tipo|razza|specie) di )?(\S+)", " ".join(split_words(clue)))
    return (found[1],) if found else ()
