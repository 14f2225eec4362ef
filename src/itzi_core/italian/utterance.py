"""From what a player typed to words. The judge, the game and curation all start here."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from itzi_core.italian import talk
from itzi_core.italian.folding import split_words, without_quotes
from itzi_core.italian.small_words import ARTICLES

#: A piece of text with the punctuation after it. An elided article is a piece of its own.
_PIECE = r"((?:[^\s,;/+|.:!?…']|(?<![^\W\d_aeiouAEIOU])'|'(?![^\W\d_]))+'?)([\s,;/+|.:!?…']*)"
_CONTRACTED = r"(?i)\b([a-z])\.(te|ta|to|ti|lli|ssa)\b"  # M.te Bianco
_TIMES = r"(?i)(?<=[0-9])\s*[x×]\s*(?=[0-9])"
_RANK = r"\b([1-3]?[0-9])(?:\^|[ao]\b)"  # 2^, 2a
_DICTATED = {"virgola": ","}


class Utterance(NamedTuple):
    """`typed` holds each word as it was written, and `marks` the punctuation after a word, by its number."""

    words: Sequence[str]
    typed: Sequence[str]
    marks: Mapping[int, str]

    def text(self, start: int, end: int) -> str:
        """Some of the words, as they were written."""
        pieces = [self.typed[at] + self.marks.get(at, "") * (at < end - 1) for at in range(start, end)]
        text = re.sub(r"(?i)(?<=[b-df-hj-np-tv-z]') ", "", " ".join(filter(None, pieces)))
        return text.strip('«»"“”*_~`- ')


def utterance(text: str) -> Utterance:
    """The folded words of an answer, without markup."""
    if text.isascii() and text.replace(" ", "").isalpha() and "virgola" not in text.lower():
        return Utterance(text.lower().split(), text.split(), {})
    from itzi_core.italian.markup import without_markup  # its patterns are slow to compile

    text = re.sub(_CONTRACTED, r"\1\2.", re.sub(_TIMES, "x", without_quotes(without_markup(text))))
    text = re.sub(_RANK, lambda found: found[1] + ("ª" if found[0][-1] == "a" else "°"), text)
    words: list[str] = []
    typed: list[str] = []
    marks: dict[int, str] = {}
    for piece, after in re.findall(_PIECE, text):
        own = split_words(piece)
        if words and len(own) == 1 and own[0] in _DICTATED:
            own, after = [], _DICTATED[own[0]]
        words += own
        typed += [piece, *[""] * len(own)][: len(own)]
        if words and (mark := "".join(after.replace("'", " ").split())):
            marks[len(words) - 1] = mark
    return Utterance(words, typed, marks)


def bare(answer: str) -> str:
    """An answer as a lexicon would list it: no markup, talk, article or closing punctuation.

    No lexicon is asked, so a name keeps its article or its first word only by its capitals: La Spezia.
    """
    words, typed, marks = said = utterance(answer)
    end = talk.closing(words, marks)
    starts = [start for start in talk.openings(words, marks) if start < end]
    if not words or talk.denies_last(words[end:], marks.get(len(words) - 1, "")):
        return said.text(0, len(words))
    start = starts[-1]
    if talk.denies_next(words[:start], marks):
        return said.text(0, end)
    is_name = (
        start > 0 and words[start - 1] in ARTICLES and typed[start - 1].istitle() and typed[start].istitle()
    )
    return said.text(start - is_name, end)
