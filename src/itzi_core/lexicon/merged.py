"""A lexicon together with all that it includes or extends.

A shipped clue is one listing. A user's file lies over the clues that it is built on, and nothing is copied or compiled
again: a key is looked up in its own listing, and then in theirs.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, zip_longest

from itzi_core.italian.folding import STRESS, key_of, stressed_key_of
from itzi_core.italian.inflection import form_keys
from itzi_core.lexicon.forms import Form, Standing
from itzi_core.lexicon.listing import Listing, weakness
from itzi_core.lexicon.parts import Clue
from itzi_core.lexicon.settings import Settings

#: An entry in one of these sections also takes along the aliases and forms that its name has in an include.
_OVERRULING = (Standing.HIDDEN, Standing.DISPUTED, Standing.UNLIKELY, Standing.WRONG)


class MergedLexicon:
    """`base` is the lexicon that it extends. Unlike an include, that also hands down its wrong answers.

    `whole_kinds` are the kinds that it accepts in full, even where an include disputes one of their words.
    `synonyms` holds the dictionary's senses for a user's entries, so that frigo comes along with frigorifero.
    `compiled_includes` are already in the listing, as a shipped clue's are, and so are not searched again.
    """

    def __init__(
        self,
        clue: Clue,
        settings: Settings,
        listing: Listing,
        included: Sequence["MergedLexicon"] = (),
        *,
        compiled_includes: Sequence["MergedLexicon"] = (),
        base: "MergedLexicon | None" = None,
        whole_kinds: Sequence[Listing] = (),
        synonyms: Listing | None = None,
    ) -> None:
        self.clue, self.settings, self.listing = clue, settings, listing
        self.included: tuple[MergedLexicon, ...] = (
            *(base.included if base else ()),
            *compiled_includes,
            *included,
        )
        self._base, self._own_includes = base, included
        self._whole_kinds, self._synonyms = whole_kinds, synonyms
        self._removed = frozenset(settings.removed)
        self._stands_alone = not (base or included or whole_kinds or synonyms)

    def exact(self, key: str) -> Form | None:
        """What a stressed key is for this clue, if it is anything."""
        own = self.listing.form(key)
        if self._stands_alone:
            return own
        inherited = self._inherited(key)
        if own and own.is_listed:
            return _listed_again(own, inherited)
        if found := [*inherited, *filter(None, [own])]:
            return min(found, key=weakness)
        synonym = self._synonyms.form(key) if self._synonyms else None
        return synonym._replace(is_listed=False) if synonym else None

    def _inherited(self, key: str) -> list[Form]:
        forms = [self._base.exact(key)] if self._base else []
        forms += [self._from_include(other, key) for other in self._own_includes]
        if all(form.is_arguable for form in forms if form):
            forms += [kind.form(key) for kind in self._whole_kinds]
        overruled = (self._overruled(form) for form in forms if form)
        return [form for form in overruled if form]

    def _from_include(self, other: "MergedLexicon", key: str) -> Form | None:
        form = other.exact(key)
        if form is None or form.is_wrong:
            return (
                None  # what is wrong for a narrower clue, as balena is for pesce, may be right for this one
            )
        if form.accepted and other.clue.id in self.settings.hide:
            return form._replace(standing=Standing.HIDDEN)
        if form.is_arguable and " " in form.text:
            # Gatto nero is a doubtful breed, but as an animal it is a gatto with a tail.
            head = stressed_key_of(form.text.partition(" ")[0])
            if head != key and self.accepts_as_listed(head) and not other.accepts_as_listed(head):
                return None
        return form

    def as_listed(self, key: str) -> Form | None:
        """The spelling that is listed with this stressed key, in any section."""
        form = self.exact(key)
        return form if form and form.is_listed else None

    def accepts_as_listed(self, key: str) -> bool:
        form = self.as_listed(key)
        return form is not None and form.accepted

    def _overruled(self, form: Form) -> Form | None:
        """An inherited form, once this file has hidden, doubted, refused or removed its spelling or its name."""
        for key in map(stressed_key_of, dict.fromkeys((form.text, form.canonical))):
            if key in self._removed or key.rstrip(STRESS) in self._removed:
                return None
            own = self.listing.form(key)
            if own and own.is_listed and own.standing in _OVERRULING:
                return form._replace(standing=own.standing)
        return form

    @cached_property
    def listings(self) -> list[Listing]:
        """Those of all the lexicons that it is built on, and then its own."""
        others = filter(None, (self._base, *self._own_includes))
        inherited = chain.from_iterable(other.listings for other in others)
        return list(
            dict.fromkeys([*inherited, *self._whole_kinds, self.listing, *filter(None, [self._synonyms])])
        )

    def spellings(self, initials: str | None = None) -> Iterator[tuple[str, Form]]:
        """Each spelling that is listed, in any section, with its stressed key."""
        names = (name for listing in self.listings for sense, _ in listing.senses() for name in sense.names)
        if initials is not None:
            names = (
                name for name in names if not name[0].isalpha() or key_of(name[0])[:1].upper() in initials
            )
        return ((key, form) for key, form in self._forms_at(map(stressed_key_of, names)) if form.is_listed)

    def _forms_at(self, keys: Iterable[str]) -> Iterator[tuple[str, Form]]:
        for key in dict.fromkeys(keys):
            if form := self.exact(key):
                yield key, form

    @cached_property
    def listed(self) -> dict[str, Form]:
        """All of `spellings`, kept for the curation tools."""
        return dict(self.spellings())

    @cached_property
    def forms(self) -> dict[str, Form]:
        """Everything that matches without a spelling mistake, for the curation tools."""
        senses = (sense for listing in self.listings for sense, _ in listing.senses())
        return dict(self._forms_at(key for sense in senses for key, _, _ in sense.all_keys()))

    @cached_property
    def familiar(self) -> list[Form]:
        """The familiar entries, most familiar first: our own, then those of each include in turn."""
        turns = chain(*zip_longest(*(other.familiar for other in self._own_includes)))
        of_base = [stressed_key_of(form.text) for form in self._base.familiar] if self._base else []
        of_includes = [stressed_key_of(form.text) for form in turns if form]
        found = self._forms_at([*of_base, *self.listing.familiar_keys(), *of_includes])
        return [form for _, form in found if form.is_familiar]

    @cached_property
    def lists_names(self) -> bool:
        """Whether most of its answers are Capitalised."""
        names = [name for listing in self.listings for name in listing.sample]
        return sum(name[0].isupper() for name in names) > len(names) / 2

    @cached_property
    def noun_keys(self) -> set[str]:
        """The keys of the clue's own nouns, in every gender and number."""
        return form_keys(self.settings.nouns)

    @cached_property
    def family(self) -> list["MergedLexicon"]:
        """Every lexicon that this one includes, at any depth."""
        return list(
            dict.fromkeys([*self.included, *(one for other in self.included for one in other.family)])
        )


def _listed_again(own: Form, inherited: list[Form]) -> Form:
    """An inherited word may be listed again to add an alias. That does not make it less familiar, or less hidden."""
    known = min((form for form in inherited if form.is_listed and form.accepted), key=weakness, default=None)
    if known is None or not own.accepted:
        return own
    standing = known.standing if own.standing is Standing.LISTED else own.standing
    is_its_name = own.text == own.canonical
    return own._replace(standing=standing, canonical=known.canonical if is_its_name else own.canonical)
