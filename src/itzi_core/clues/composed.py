"""A composed card, shown to the judge as if it were one lexicon.

It lists what its heads list. A form that fails a test is wrong, and one that a test does not know is unchecked.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from operator import and_, or_

from itzi_core.clues.conditions import HasFact, Outcome, Test, all_of, any_of
from itzi_core.clues.heads import Head
from itzi_core.clues.reading import Composition
from itzi_core.italian.folding import STRESS, stressed_key_of
from itzi_core.italian.inflection import singulars
from itzi_core.italian.wordlist import IN_DICTIONARY
from itzi_core.lexicon.card import Card, echoes_on
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.forms import Form, Standing
from itzi_core.lexicon.listing import weakness
from itzi_core.lexicon.profile import Profile
from itzi_core.lexicon.senses import Sense
from itzi_core.lexicon.shipped import shipped
from itzi_core.lexicon.view import ClueView
from itzi_core.lexicon.vocabulary import FAMILIAR


class ComposedView(ClueView):
    def __init__(self, catalog: Catalog, composition: Composition) -> None:
        super().__init__(catalog, composition.clue)
        self.composition = composition
        self._heads = [
            (ClueView(catalog, catalog.clues[id]), head) for head in composition.heads for id in head.clues
        ]
        views = [view for view, _ in self._heads]
        self.listings = list(dict.fromkeys(listing for view in views for listing in view.listings))
        if views:
            self.profile = _joined([view.profile for view in views])._replace(
                is_narrowed=bool(composition.tests)
            )
            if self.profile.is_category and composition.noun.isalpha():
                nouns = {*self.profile.nouns, composition.noun, *singulars(composition.noun)}
                self.profile = self.profile._replace(nouns=nouns)
        if any(head.is_wider for head in composition.heads):
            self.profile = self.profile._replace(settled=(), disjoint=())
        elif views and all(view.parents for view in views):
            self.parents = [parent for view in views for parent in view.parents]

    def has_the_shape(self, key: str) -> bool:
        return all(shape.fits(key.rstrip(STRESS)) is not False for shape in self.composition.shapes)

    def exact(self, key: str) -> Form | None:
        if not self._heads:
            form = self._any_word(key)
            return self._tested(form, self, Head(())) if form else None
        listed = [(view.exact(key), view, head) for view, head in self._heads]
        forms = [
            self._tested(form, view, head)
            for form, view, head in listed
            if form and not (form.is_wrong and head.is_wider)
        ]
        best = min(
            forms, key=lambda form: (form.is_wrong, form.unchecked is not None, weakness(form)), default=None
        )
        is_wrong_for_only_some = best is not None and best.is_wrong and len(forms) < len(listed)
        return None if is_wrong_for_only_some else best

    def _any_word(self, key: str) -> Form | None:
        """Where a card has no head, any word that we know will do, unless only the table can tell."""
        word = self.word(key)
        if self.clue.unchecked or not word.is_real:
            return None
        names = [name for sense in self.meanings(key) for name in sense.names if stressed_key_of(name) == key]
        text = max(names, key=str.islower) if names else key
        is_a_word = bool(word.flags & IN_DICTIONARY) or bool(names) or word.is_common
        return Form(key.rstrip(STRESS), text, text, Standing.LISTED) if is_a_word else None

    def _tested(self, form: Form, view: ClueView, head: Head) -> Form:
        if form.is_wrong or not self.has_the_shape(form.key):
            return form._replace(standing=Standing.WRONG)
        tests: list[tuple[Test, str]] = [(HasFact(fact), self.clue.text) for fact in head.facts]
        tests += self.composition.tests
        senses: Sequence[Sense | None] = view.senses_listed(form) if tests else []
        # A name may have several senses, and one of them must pass all the tests.
        by_sense = [[test(form, sense) for test, _ in tests] for sense in senses or [None]]
        outcome: Outcome = any_of(map(all_of, by_sense))
        # A bare surname may be someone else's too, so a test that it fails leaves it unchecked rather than wrong.
        is_shortened = " " not in form.text or form.canonical.lower().endswith(f" {form.text.lower()}")
        is_anybodys_surname = form.is_name and " " in form.canonical and is_shortened
        if outcome is False and not is_anybodys_surname:
            return form._replace(standing=Standing.WRONG)
        unknown = (
            [] if outcome else [words for (_, words), one in zip(tests, by_sense[0], strict=True) if not one]
        )
        unknown += [shape.words for shape in self.composition.shapes if shape.fits(form.key) is None]
        left = " ".join(dict.fromkeys([*unknown, *filter(None, [self.clue.unchecked])]))
        return form._replace(unchecked=left or None)

    def _sure(self, forms: Iterator[Form]) -> list[Form]:
        again = (self.exact(key) for key in dict.fromkeys(stressed_key_of(form.text) for form in forms))
        return [form for form in again if form and form.accepted]

    def accepted(self, initials: str | None = None) -> list[Form]:
        if not self._heads:
            return [form for form in self.familiar if initials is None or form.initial in initials]
        return self._sure(form for view, _ in self._heads for form in view.accepted(initials))

    @cached_property
    def familiar(self) -> list[Form]:
        if self._heads:
            return self._sure(form for view, _ in self._heads for form in view.familiar)
        words = (self.word(key) for text, (key, _) in shipped().vocabulary.swept.items() if text.islower())
        known = sorted((word for word in words if word.marks & FAMILIAR), key=lambda word: -word.zipf)
        forms = (self.exact(word.key) for word in known if self.has_the_shape(word.key))
        return [form for form in forms if form and form.accepted]

    @cached_property
    def card(self) -> Card:
        """A head's own noun is no answer, nor is any other word of the card."""
        return echoes_on("", self.clue.text, self.exact, has_familiar=True) if self._heads else Card()


def _joined(profiles: Sequence[Profile]) -> Profile:
    """The profile of "either of these clues". It refuses only what they all would."""
    return Profile(
        nouns={noun for one in profiles for noun in one.nouns},
        clue_words={word for one in profiles for word in one.clue_words},
        is_category=all(one.is_category for one in profiles),
        lists_titles=any(one.lists_titles for one in profiles),
        tails=[group for one in profiles for group in one.tails],
        members={noun: ids for one in profiles for noun, ids in one.members.items()},
        disjoint=profiles[0].disjoint if len(profiles) == 1 else (),
        settled=[reduce(and_, kinds) for kinds in zip(*(one.settled for one in profiles), strict=False)],
        lists_names=any(one.lists_names for one in profiles),
        lists_people=all(one.lists_people for one in profiles),
        has_familiar=any(one.has_familiar for one in profiles),
        is_often_foreign=any(one.is_often_foreign for one in profiles),
        borrowed=reduce(or_, (one.borrowed for one in profiles)),
        foreign=reduce(and_, (one.foreign for one in profiles)),
        shares=list(map(max, zip(*(one.shares for one in profiles), strict=True))),
        is_extra=any(one.is_extra for one in profiles),
    )
