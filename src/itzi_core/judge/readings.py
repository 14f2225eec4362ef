"""Every way to take the words of an answer. Nothing here looks at an entry.

A reading cuts the words into four runs, any but the head maybe empty:

    io dico il | leone | grande | credo
      opening     head     tail    closing
"""

from collections.abc import Iterator, Sequence

from itzi_core.italian import small_words as small
from itzi_core.italian import talk
from itzi_core.italian.folding import STRESS, join_key
from itzi_core.italian.numbers import numerals
from itzi_core.italian.utterance import Utterance
from itzi_core.judge.candidate import Rule
from itzi_core.lexicon.index import Profile

OPENING = Rule(
    "talk or an article before it is skipped",
    "È un animale | la risposta è il leone",
    "È un animale | L come leone",
    "È un lago | di Garda",
)
CLOSING = Rule("talk after it is skipped", "È un animale | leone, se non sbaglio", "È un frutto | mela punto")
NOUN = Rule(
    "the clue's own noun is skipped", "È un fiume | fiume Po", "È un gusto di gelato | gelato al kiwi"
)
TITLE = Rule("a title before a name is skipped", "È una nazione | Repubblica Federale del Brasile")
SENTENCE = Rule("it ends a sentence that we cannot follow", "È un animale | ieri Luca ha detto leone")
REPEATED = Rule(
    "a repeated word is said once", "È una nazione | Stati Stati Uniti", "È un animale | ele elefante"
)
NUMERAL = Rule(
    "a numeral is read another way", "È un personaggio storico | Luigi 14", "È una festa | 1 maggio"
)

#: An entry may begin with this many words that could be talk, and have this many before a tail.
_LONGEST_TALK_IN_NAME = 4
_LONGEST_HEAD = 8
_LONGEST_LINK = 2  # between a noun and what it is skipped for: gelato con il kiwi
_MOST_NUMERALS = 2


class Reading:
    """`core` is where the head starts once all that can be skipped as talk is skipped. `skipped` is the initial
    of a skipped noun or title, which the player may have counted on."""

    __slots__ = ("core", "end", "head", "rules", "said", "skipped", "start", "stop", "tail")

    def __init__(
        self,
        said: Utterance,
        start: int,
        end: int,
        stop: int,
        core: int,
        rules: tuple[Rule, ...] = (),
        skipped: str = "",
    ) -> None:
        self.said, self.start, self.end, self.stop = said, start, end, stop
        self.head, self.tail = said.words[start:end], said.words[end:stop]
        self.core, self.rules, self.skipped = core, rules, skipped

    @property
    def opening(self) -> Sequence[str]:
        return self.said.words[: min(self.start, self.core)]

    @property
    def is_denied(self) -> bool:
        words, _, marks = self.said
        if self.start and talk.denies_next(self.opening, marks):
            return True
        return self.stop < len(words) and talk.denies_last(words[self.stop :], marks.get(len(words) - 1, ""))


def whole(said: Utterance) -> Reading:
    """All the words as one head."""
    size = len(said.words)
    return Reading(said, 0, size, size, 0)


def other_readings(said: Utterance, profile: Profile) -> tuple[Reading, list[Reading]]:
    """The plainest reading, and all but the whole one. For each start, longer heads come before shorter ones.

    The plainest skips all the talk and takes the rest as its head, which may then be empty.
    """
    size = len(said.words)
    if size == 1:
        skips = talk.openings(said.words, said.marks)[-1]
        return Reading(said, skips, 1, 1, skips), []
    plain, readings = _cuts(said, profile, ())
    del readings[0]
    if (once := _said_once(said)) is not said:
        plain, more = _cuts(once, profile, (REPEATED,))
        readings += more
    for at, other in _other_numerals(once):
        readings += [
            one for one in _cuts(other, profile, (NUMERAL,))[1] if one.start <= at < one.end > one.start + 1
        ]
    return plain, readings


def after_noun(words: Sequence[str], start: int, profile: Profile) -> int:
    """Where the words go on after the clue's own nouns; `start` if they are not there."""
    while start < len(words):
        if start + 1 < len(words) and join_key(words[start : start + 2]) in profile.nouns:
            start += 2
        elif words[start].rstrip(STRESS) in profile.nouns:
            start += 1
        else:
            break
    return start


def _cuts(said: Utterance, profile: Profile, rules: tuple[Rule, ...]) -> tuple[Reading, list[Reading]]:
    words, _, marks = said
    size, closing = len(words), talk.closing(words, marks, profile.clue_words)
    openings = talk.openings(words, marks, profile.clue_words)
    core, readings = openings[-1], []
    for start, (before, skipped) in _starts(words, openings, profile).items():
        for end in range(size, start, -1):
            if end - start <= _LONGEST_HEAD or end in (size, closing):
                stop = max(end, closing) if closing > start else size
                own = rules + before + (CLOSING,) * (stop < size)
                readings.append(Reading(said, start, end, stop, core, own, skipped))
    end = closing if core < closing else size
    return Reading(said, core, end, end, core, (OPENING,) * (core > 0) + (CLOSING,) * (end < size)), readings


def _starts(
    words: Sequence[str], openings: list[int], profile: Profile
) -> dict[int, tuple[tuple[Rule, ...], str]]:
    """Each place where a head may start, with the rules that lead there and the initial that they skip."""
    usable = [at for at in openings if at < len(words)]
    starts: dict[int, tuple[tuple[Rule, ...], str]] = {0: ((), "")}
    starts.update({at: ((OPENING,), "") for at in usable[-1 - _LONGEST_TALK_IN_NAME :] if at})
    core = past_title = usable[-1]
    while past_title < len(words) - 1 and words[past_title].rstrip("'") in small.TITLES:
        past_title += 1
    skips = [(NOUN, at, after_noun(words, at, profile)) for at in starts]
    for rule, before, at in (*skips, (TITLE, core, past_title)):
        for place in range(at, min(at + _LONGEST_LINK + 1, len(words))) if at > before else ():
            if words[place] not in small.AND:
                starts.setdefault(place, ((*starts[before][0], rule), words[before][0].upper()))
            if words[place] not in small.LINKS:
                break
    said_at = next((at for at in range(len(words) - 2, core, -1) if words[at] in talk.INTRODUCING), None)
    if said_at is not None and words[said_at] not in small.AND | {"come"}:
        starts.setdefault(said_at + talk.openings(words[said_at:-1], {})[-1], ((SENTENCE,), ""))
    return starts


def _said_once(said: Utterance) -> Utterance:
    """Without the words that are said again at once, whole or as a false start."""
    words, kept, at = said.words, [], 0
    if len({word[0] for word in words}) == len(words):
        return said
    while at < len(words):
        again = next((n for n in (3, 2, 1) if words[at : at + n] == words[at + n : at + 2 * n]), 0)
        is_false_start = (
            at + 1 < len(words)
            and len(words[at]) <= 3 < len(words[at + 1])
            and words[at + 1].startswith(words[at])
        )
        if not again and not is_false_start:
            kept.append(at)
        at += again or 1
    if len(kept) == len(words):
        return said
    marks = {new: said.marks[old] for new, old in enumerate(kept) if old in said.marks}
    return Utterance([words[at] for at in kept], [said.typed[at] for at in kept], marks)


def _other_numerals(said: Utterance) -> Iterator[tuple[int, Utterance]]:
    """Luigi 14, XIV and quattordicesimo are one. A number in words that starts the answer stays as it is."""
    words, typed, marks = said
    places = [
        at
        for at, word in enumerate(words)
        if word in numerals()
        and (typed[at][:1].isdigit() or typed[at].isupper() or (at and not talk.is_talk_word(words[at - 1])))
    ]
    for at in places[:_MOST_NUMERALS]:
        for other in numerals()[words[at]]:
            if other != words[at]:
                yield at, Utterance([*words[:at], other, *words[at + 1 :]], typed, marks)
