"""What a card may ask of a sense. Each test says yes, no or "don't know"."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from itzi_core.italian.folding import stressed_key_of
from itzi_core.lexicon.forms import Form
from itzi_core.lexicon.senses import PERHAPS, Rank, Sense
from itzi_core.lexicon.shipped import shipped
from itzi_core.lexicon.view import ClueView
from itzi_core.lexicon.vocabulary import SWEPT

#: True, False, or None for "don't know".
Outcome = bool | None


class Test(Protocol):
    def __call__(self, form: Form, sense: Sense | None) -> Outcome:
        """`sense` is what the head lists the form as, or None if it does not say."""

    def __str__(self) -> str:
        """What it asks, in English."""


def any_of(outcomes: Iterable[Outcome]) -> Outcome:
    found = set(outcomes)
    return True if True in found else None if None in found else False


def all_of(outcomes: Iterable[Outcome]) -> Outcome:
    found = set(outcomes)
    return False if False in found else None if None in found else True


@dataclass(frozen=True)
class Not:
    test: Test

    def __call__(self, form: Form, sense: Sense | None) -> Outcome:
        outcome = self.test(form, sense)
        if outcome and isinstance(self.test, HasFact) and self.test.may_lack(sense):
            return None  # Lugo is in Italy, but another Lugo is not
        return None if outcome is None else not outcome

    def __str__(self) -> str:
        return f"not {self.test}"


@dataclass(frozen=True)
class Either:
    tests: Sequence[Test]

    def __call__(self, form: Form, sense: Sense | None) -> Outcome:
        return any_of(test(form, sense) for test in self.tests)

    def __str__(self) -> str:
        return f"({' or '.join(map(str, self.tests))})"


@dataclass(frozen=True)
class HasFact:
    """`data/facts.yaml` has the facts, and docs/formats.md says when one that is absent is a no."""

    fact: str

    def __call__(self, form: Form, sense: Sense | None) -> Outcome:
        if sense is None or not sense.facts:
            return None
        own, of_namesakes = _facts_of(sense)
        if self.fact in own:
            return True
        if self.fact in of_namesakes:
            return None
        wanted = shipped().cards.facts[self.fact]
        was_read = sense.rank != Rank.RARE and sense.kinds[0] in wanted.read
        # What is not in Italy is not in Tuscany, though it has no region.
        is_elsewhere = any(HasFact(wider)(form, sense) is False for wider in wanted.within)
        return False if was_read or self._has_a_rival(own) or is_elsewhere else None

    def may_lack(self, sense: Sense | None) -> bool:
        """Whether a namesake of the sense has another fact in this one's place."""
        return sense is not None and self._has_a_rival(_facts_of(sense)[1])

    def _has_a_rival(self, facts: set[str]) -> bool:
        """Whether there is another fact of this one's group, such as another country."""
        known = shipped().cards.facts
        group = known[self.fact].group
        return bool(group) and any(known[other].group == group for other in facts - {self.fact})

    def __str__(self) -> str:
        return f"fact {self.fact}"


def _facts_of(sense: Sense) -> tuple[set[str], set[str]]:
    """Its own facts and those of its namesakes, each with all that they imply."""
    own = [fact for fact in sense.facts if not fact.startswith(PERHAPS)]
    of_namesakes = [fact.removeprefix(PERHAPS) for fact in sense.facts if fact.startswith(PERHAPS)]
    return shipped().cards.with_implied(own), shipped().cards.with_implied(of_namesakes)


@dataclass(frozen=True)
class AlsoAnswers:
    """The sense is an answer to another clue too."""

    other: ClueView

    def __call__(self, form: Form, sense: Sense | None) -> Outcome:
        key = stressed_key_of(form.text)
        listed = self.other.exact(key)
        if listed is None:
            return False if self._was_read_and_left_out(key, sense) else None
        if listed.is_arguable or not self._is_the_same_thing(listed, form, sense):
            return None
        return listed.accepted

    def _is_the_same_thing(self, listed: Form, form: Form, sense: Sense | None) -> bool:
        """That the mouse Topolino is a cartoon says nothing of a topolino, nor the colour rosa of the flower."""
        if listed.is_name != form.is_name:
            return False
        its_sense = self.other.sense_of(listed)
        if sense is None or its_sense is None or not (sense.kinds and its_sense.kinds):
            return True
        return (
            not shipped()
            .vocabulary.groups_of(sense.kinds)
            .isdisjoint(shipped().vocabulary.groups_of(its_sense.kinds))
        )

    def _was_read_and_left_out(self, key: str, sense: Sense | None) -> bool:
        """Absence from the other list is a no only for an everyday sense, all of whose kinds were swept for it.

        Nobody went through the rare flowers for "È giallo", so one that is not listed may still be yellow.
        """
        word, settled = self.other.word(key), self.other.profile.settled
        if sense is None or sense.rank == Rank.RARE or not word.marks & SWEPT or word.edition > len(settled):
            return False
        is_settled = not shipped().vocabulary.named(sense.kinds) & ~settled[word.edition - 1]
        # It may be listed as a kind of something ("pesce palla" under pesce), or under another of its names.
        names = [*sense.names, *(name.partition(" ")[0] for name in sense.names)]
        listed = (self.other.exact(stressed_key_of(name)) for name in names)
        return is_settled and not any(form and not form.is_wrong for form in listed)

    def __str__(self) -> str:
        return f"clue {self.other.clue.id}"
