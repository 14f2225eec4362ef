"""Every way to take the words of an answer. Nothing here looks at an entry.

A reading cuts the words into four runs, of which only the head cannot be empty:

    io dico il | leone | grande | credo
      opening     head     tail    closing
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from itzi_core.italian import small_words as small
from itzi_core.italian import talk
from itzi_core.italian.folding import STRESS, join_key, stressed_key
from itzi_core.italian.numbers import numerals
from itzi_core.italian.talk_words import INTRODUCING
from itzi_core.italian.utterance import Utterance
from itzi_core.judge.rule import Rule
from itzi_core.lexicon.profile import Profile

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

#: An entry may begin with this many words that could be talk.
_LONGEST_TALK_IN_NAME = 4
#: The most words in a head that has a tail.
_LONGEST_HEAD = 8
#: The most small words between the clue's noun and the answer: "gelato con il kiwi" has two.
_LONGEST_LINK = 2
_MOST_NUMERALS = 2
_LONGEST_FALSE_START = 3


class Reading(NamedTuple):
    """The head is the words from `start` to `end`, and the tail those from `end` to `stop`."""

    said: Utterance
    start: int
    end: int
    stop: int
    #: Where the head would start if everything that may be talk were skipped.
    core: int
    rules: tuple[Rule, ...] = ()
    #: The initial of a noun or title that was skipped, which the player may have counted on.
    skipped: str = ""

    @property
    def opening(self) -> Sequence[str]:
        return self.said.words[: min(self.start, self.core)]

    @property
    def head(self) -> Sequence[str]:
        return self.said.words[self.start : self.end]

    @property
    def tail(self) -> Sequence[str]:
        return self.said.words[self.end : self.stop]

    @property
    def closing(self) -> Sequence[str]:
        return self.said.words[self.stop :]

    @property
    def key(self) -> str:
        """The stressed key of the head."""
        return stressed_key(self.head)

    @property
    def starts_with_talk(self) -> bool:
        """Whether the head starts with words that could be skipped, as in "la spezia"."""
        return self.start < self.core

    @property
    def is_denied(self) -> bool:
        """Whether the talk around the head denies it: "non è il leone", "leone no"."""
        words, _, marks = self.said
        last_mark = marks.get(len(words) - 1, "")
        return talk.denies_next(self.opening, marks) or talk.denies_last(self.closing, last_mark)


class _Skip(NamedTuple):
    """How a place where a head may start is reached."""

    rules: tuple[Rule, ...] = ()
    initial: str = ""


def whole(said: Utterance) -> Reading:
    """All the words as one head."""
    size = len(said.words)
    return Reading(said, 0, size, size, core=0)


def other_readings(said: Utterance, profile: Profile) -> tuple[Reading, list[Reading]]:
    """The plainest reading, and all the readings but the whole one. From each start, longer heads come first.

    The plainest skips all the talk and takes the rest as its head. If all is talk, that head is empty.
    """
    if len(said.words) == 1:
        core = talk.openings(said.words, said.marks)[-1]  # a lone word of the clue is an echo, not talk
        return Reading(said, core, 1, 1, core), []
    plain, (_whole, *readings) = _cuts(said, profile, ())
    once = _said_once(said)
    if once is not said:
        plain, more = _cuts(once, profile, (REPEATED,))
        readings += more
    for at, reworded in _other_numerals(once):
        for reading in _cuts(reworded, profile, (NUMERAL,))[1]:
            holds_numeral = reading.start <= at < reading.end
            if holds_numeral and len(reading.head) > 1:
                readings.append(reading)
    return plain, readings


def after_noun(words: Sequence[str], start: int, profile: Profile) -> int:
    """Where the words go on after the clue's own nouns: 1 for "fiume Po". If they are not at `start`, `start`."""
    while start < len(words):
        if start + 1 < len(words) and join_key(words[start : start + 2]) in profile.nouns:
            start += 2
        elif words[start].rstrip(STRESS) in profile.nouns:
            start += 1
        else:
            break
    return start


def _cuts(said: Utterance, profile: Profile, rules: tuple[Rule, ...]) -> tuple[Reading, list[Reading]]:
    """The plainest reading of these words, and all their readings."""
    words, _, marks = said
    size = len(words)
    openings = talk.openings(words, marks, profile.clue_words)
    if profile.lists_people:
        openings = _before_particle(words, openings)
    closing = talk.closing(words, marks, profile.clue_words)
    core = openings[-1]
    readings = []
    for start, skip in _starts(words, openings, profile).items():
        for end in range(size, start, -1):
            if end - start > _LONGEST_HEAD and end not in (size, closing):
                continue
            stop = max(end, closing) if closing > start else size
            closing_rules = (CLOSING,) if stop < size else ()
            readings.append(
                Reading(said, start, end, stop, core, rules + skip.rules + closing_rules, skip.initial)
            )
    end = closing if core < closing else size
    plain_rules = [rule for rule, applies in ((OPENING, core > 0), (CLOSING, end < size)) if applies]
    return Reading(said, core, end, end, core, tuple(plain_rules)), readings


def _before_particle(words: Sequence[str], openings: list[int]) -> list[int]:
    """The openings that leave a surname its particle: "Di Maria" is not Maria. In "M di Maria", di is talk."""
    core = openings[-1]
    size = 2 if list(words[core - 2 : core]) == ["de", "la"] else 1
    particle = core - size
    if not 0 < core < len(words) or words[particle] not in small.PARTICLES:
        return openings
    if particle > 0 and talk.names_initial(words, particle - 1):
        return openings
    return [at for at in openings if at <= particle]


def _starts(words: Sequence[str], openings: list[int], profile: Profile) -> dict[int, _Skip]:
    """Each place where a head may start: at the first word, or after talk, the clue's noun, a title or a sentence."""
    after_talk = [at for at in openings if at < len(words)][-1 - _LONGEST_TALK_IN_NAME :]
    core = after_talk[-1]
    starts = {0: _Skip()} | {at: _Skip((OPENING,)) for at in after_talk if at}
    skips = [(NOUN, at, after_noun(words, at, profile)) for at in starts]
    skips.append((TITLE, core, _after_titles(words, core)))
    for rule, before, after in skips:
        if after > before:
            skip = _Skip((*starts[before].rules, rule), words[before][0].upper())
            for place in _across_links(words, after):
                starts.setdefault(place, skip)
    if place_after_sentence := _after_sentence(words, core):
        starts.setdefault(place_after_sentence, _Skip((SENTENCE,)))
    return starts


def _after_titles(words: Sequence[str], at: int) -> int:
    while at < len(words) - 1 and words[at].rstrip(STRESS) in small.TITLES:
        at += 1
    return at


def _across_links(words: Sequence[str], start: int) -> Iterator[int]:
    """The places from `start` to the first word that is no link. In "gelato con il kiwi", all after gelato."""
    for place in range(start, min(start + _LONGEST_LINK + 1, len(words))):
        if words[place] not in small.AND:
            yield place
        if words[place] not in small.LINKS:
            break


def _after_sentence(words: Sequence[str], core: int) -> int | None:
    """Where the answer starts after a sentence that is no talk but ends like it: "ieri Luca ha detto | leone"."""
    last = next((at for at in range(len(words) - 2, core, -1) if words[at] in INTRODUCING), None)
    if last is None or words[last] in small.AND or words[last] == "come":
        return None
    return last + talk.openings(words[last:-1], {})[-1]


def _said_once(said: Utterance) -> Utterance:
    """The utterance without what is at once said again, whole or after a false start. If nothing is, itself."""
    words = said.words
    kept, at = [], 0
    while at < len(words):
        if repeated := _repeated_at(words, at):
            at += repeated
        else:
            kept.append(at)
            at += 1
    return said if len(kept) == len(words) else said.picked(kept)


def _repeated_at(words: Sequence[str], at: int) -> int:
    """How many words from here are said again: 2 in "stati uniti stati uniti", and 1 in "ele elefante"."""
    for size in (3, 2, 1):
        if words[at : at + size] == words[at + size : at + 2 * size]:
            return size
    word, following = words[at], "".join(words[at + 1 : at + 2])
    is_false_start = len(word) <= _LONGEST_FALSE_START < len(following) and following.startswith(word)
    return 1 if is_false_start else 0


def _other_numerals(said: Utterance) -> Iterator[tuple[int, Utterance]]:
    """The utterance with a numeral said in each other way, and that numeral's place: Luigi 14 as Luigi XIV."""
    words, typed, marks = said
    places = [at for at in range(len(words)) if _is_numeral(said, at)]
    for at in places[:_MOST_NUMERALS]:
        for other in numerals()[words[at]]:
            if other != words[at]:
                yield at, Utterance([*words[:at], other, *words[at + 1 :]], typed, marks)


def _is_numeral(said: Utterance, at: int) -> bool:
    """A number in words is a numeral only after a name. At the start it is a word like any other: "sei", "primo"."""
    if said.words[at] not in numerals():
        return False
    is_figures = said.typed[at][:1].isdigit() or said.typed[at].isupper()
    follows_a_name = at > 0 and not talk.is_talk_word(said.words[at - 1])
    return is_figures or follows_a_name
