"""What a table has ruled during an evening of `itzi referee`, so that it is not asked twice."""

from itzi_core import Reason, Status, Verdict
from itzi_core.game.memory import referee_keys

#: The verdicts that say nothing of whether the word fits the clue.
_NOT_ABOUT_THE_WORD = (Reason.WRONG_LETTER, Reason.EMPTY, Reason.TOO_LONG)


class Rulings:
    """A ruling on a word holds for its other forms too: one on "zurlipo" covers "gli zurlipi"."""

    def __init__(self) -> None:
        self._by_clue: dict[str, dict[str, bool]] = {}

    def remember(self, verdict: Verdict, *, valid: bool) -> None:
        if verdict.reason in _NOT_ABOUT_THE_WORD:
            return
        rulings, keys = self._by_clue.setdefault(verdict.clue, {}), referee_keys(verdict)
        overruled = keys.seek.intersection(rulings)
        rulings.update(dict.fromkeys([*keys.store, *overruled], valid))

    def recall(self, verdict: Verdict) -> bool | None:
        """Whether the table allowed this word, or None if it has not said. No ruling mends a wrong letter."""
        if verdict.reason in _NOT_ABOUT_THE_WORD or not _is_on_its_letters(verdict):
            return None
        rulings = self._by_clue.get(verdict.clue, {})
        return next((rulings[key] for key in sorted(referee_keys(verdict).seek) if key in rulings), None)


def _is_on_its_letters(verdict: Verdict) -> bool:
    """The judge is unsure only of an answer that may be on the letters, so that needs no second look."""
    if verdict.letters is None or verdict.status is Status.UNSURE:
        return True
    return bool(verdict.initial and verdict.initial in verdict.letters)
