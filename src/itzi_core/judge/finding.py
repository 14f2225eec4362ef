"""What an answer turned out to be, before the letters on the card are looked at."""

from typing import NamedTuple

from itzi_core.judge.codes import Match, Reason
from itzi_core.lexicon.merged import Form, Standing

_REASONS = dict.fromkeys(Standing, Reason.OK) | {
    Standing.DISPUTED: Reason.DISPUTED,
    Standing.WRONG: Reason.NOT_IN_CATEGORY,
}


class Finding(NamedTuple):
    reason: Reason
    initial: str | None
    steps: tuple[str, ...]  # how it was reached, for `Judge.explain`
    form: Form | None = None
    match: Match | None = None
    other_initials: str = ""  # letters that the player may fairly have counted on

    @property
    def answers(self) -> bool:
        """Whether it is an entry that is right, or may be."""
        return self.reason in (Reason.OK, Reason.DISPUTED)

    def after(self, step: str, other_initial: str = "") -> "Finding":
        """The same finding, reached after an earlier step."""
        return self._replace(steps=(step, *self.steps), other_initials=self.other_initials + other_initial)

    def then(self, step: str, reason: Reason | None = None) -> "Finding":
        return self._replace(steps=(*self.steps, step), reason=reason or self.reason)


def found(form: Form, step: str, match: Match | None = None) -> Finding:
    match = match or (Match.INFLECTION if form.inflected else Match.EXACT)
    return Finding(_REASONS[form.standing], form.key[0].upper(), (step,), form, match)


def initial_of(words: list[str]) -> str:
    return words[0][0].upper()
