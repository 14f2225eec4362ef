"""The rules that a table chooses, and what they make of a verdict."""

from dataclasses import dataclass
from typing import Literal, get_args

from itzi_core._text import quoted
from itzi_core.errors import CommandError
from itzi_core.game.variants import Variant, as_variant
from itzi_core.judge.codes import Status
from itzi_core.judge.verdict import Verdict

OnUnsure = Literal["ask", "accept", "ignore", "penalise", "guess"]
#: What becomes of a play: the table is asked, the card is discarded, or it goes back without or with a penalty.
Outcome = Literal["ask", "accept", "ignore", "penalise"]

#: The confidence from which an unsure answer is accepted when nobody rules on it.
MORE_LIKELY_THAN_NOT = 0.5


@dataclass(frozen=True, kw_only=True)
class Rules:
    """How a table plays. With `reverse`, players hold clue cards and a letter card is turned up."""

    variant: Variant = Variant.CLASSIC
    reverse: bool = False
    hand_size: int = 5
    on_unsure: OnUnsure = "ask"
    allow_repeats: bool = True
    auto_reveal: bool = True

    def __post_init__(self) -> None:
        # The variant may be given by its name. A frozen dataclass sets its own fields through `object`.
        object.__setattr__(self, "variant", as_variant(self.variant))
        if type(self.hand_size) is not int or self.hand_size < 1:
            raise CommandError(f"hand_size must be a whole number from 1, not {quoted(self.hand_size)}")
        if self.on_unsure not in get_args(OnUnsure):
            choices = ", ".join(get_args(OnUnsure))
            raise CommandError(f"on_unsure must be one of {choices}, not {quoted(self.on_unsure)}")
        for name in ("reverse", "allow_repeats", "auto_reveal"):
            value = getattr(self, name)
            if not isinstance(value, bool):
                raise CommandError(f"{name} must be True or False, not {quoted(value)}")


def outcome_of(verdict: Verdict, rules: Rules) -> Outcome:
    """What becomes of a play that has this verdict."""
    if verdict.status is Status.VALID:
        return "accept"
    if verdict.status is Status.INVALID:
        return "penalise"
    if rules.on_unsure == "guess":
        return "accept" if verdict.confidence >= MORE_LIKELY_THAN_NOT else "ignore"
    return rules.on_unsure
