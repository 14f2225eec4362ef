"""Two names of one sense get the same verdict, also where the clue lists neither.

A clue that lists a sense has all its names. But an unlisted word is judged by how well it is known, and a phrase by
its head, and there the names of one sense differ. So "torta di mele" would be sweet, and "apple pie" unsure.
"""

from collections.abc import Callable
from dataclasses import replace

from itzi_core.italian.folding import split_words, stressed_key, stressed_key_of
from itzi_core.italian.utterance import Utterance
from itzi_core.judge.candidate import Candidate
from itzi_core.judge.codes import STATUS_OF, Match, Reason, Status
from itzi_core.judge.knowledge import Knowledge
from itzi_core.judge.rule import Rule
from itzi_core.lexicon.senses import Sense

OTHER_NAME = Rule("it is judged as another name of the same thing is", "È un gioco | GTA V")

#: The reasons that are about what a word means, rather than about how it was said.
_ABOUT_MEANING = (
    Reason.OK,
    Reason.DISPUTED,
    Reason.UNKNOWN_TAIL,
    Reason.UNKNOWN_WORD,
    Reason.NOT_IN_CATEGORY,
)


def own_names(k: Knowledge, sense: Sense) -> list[str]:
    """The names that mean nothing but this sense. A bare surname or first name is shared with other people."""
    parts = {word for name in sense.names if " " in name for word in split_words(name)}
    names = [name for name in sense.names if name[0].islower() or stressed_key_of(name) not in parts]
    return [name for name in names if len(k.meanings(stressed_key_of(name))) == 1]


def as_its_sense(
    k: Knowledge, said: Utterance, chosen: Candidate, judge: Callable[[str], Candidate]
) -> Candidate:
    """The candidate with the reason that its sense gets. `judge` gives the candidate for a name as it stands."""
    key = _whole_key(k, said, chosen)
    senses = k.meanings(key) if key and chosen.reason in _ABOUT_MEANING else []
    if len(senses) != 1 or len(senses[0].names) == 1 or k.exact(key):
        return chosen
    names = own_names(k, senses[0])
    is_shared = any(stressed_key_of(name) == key and name not in names for name in senses[0].names)
    if not names or is_shared:
        return chosen
    other = _spokesman(k, names, judge)
    reason = other.reason if other.reason in _ABOUT_MEANING else Reason.UNKNOWN_WORD
    if reason is Reason.NOT_IN_CATEGORY and _may_be_listed(k, senses[0]):
        reason = Reason.UNKNOWN_WORD
    if STATUS_OF[reason] is STATUS_OF[chosen.reason]:
        return chosen
    if reason is Reason.UNKNOWN_TAIL:
        reason = Reason.UNKNOWN_WORD
    is_valid = STATUS_OF[reason] is Status.VALID
    changed = replace(chosen, form=None, match=None, known_as=None if is_valid else other.known_as)
    return replace(
        changed.then(OTHER_NAME, reason), confidence=other.confidence if reason is other.reason else None
    )


def _whole_key(k: Knowledge, said: Utterance, chosen: Candidate) -> str:
    """The key of the answer without its talk, unless that is listed, or was taken for a misspelling."""
    reading = chosen.reading
    if reading is None or (chosen.form and not reading.tail) or chosen.match in (Match.SOUND, Match.TYPO):
        return ""
    # A name may start with what passes for talk, or repeat a word: "La Malcontenta", "mahi mahi".
    words = reading.said.words[: reading.stop]
    keys = [stressed_key(said.words), *(stressed_key(words[start:]) for start in range(reading.start + 1))]
    return next((key for key in keys if k.meanings(key)), "")


def _spokesman(k: Knowledge, names: list[str], judge: Callable[[str], Candidate]) -> Candidate:
    """The best candidate among the phrases whose head is listed, or else that of the best-known name."""
    by_head = [one for one in map(judge, [name for name in names if " " in name]) if one.form]
    if by_head:
        return min(by_head, key=lambda one: one.reason is not Reason.OK)
    return judge(max(names, key=lambda name: k.word(stressed_key_of(name)).zipf))


def _may_be_listed(k: Knowledge, sense: Sense) -> bool:
    """Whether the clue lists one of the sense's names without saying in which sense: tenaglia, for a tanaglia."""
    forms = (k.exact(stressed_key_of(name)) for name in sense.names)
    return any(form and not form.is_wrong and k.sense_of(form) is None for form in forms)
