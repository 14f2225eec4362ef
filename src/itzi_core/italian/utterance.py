"""From what a player typed to folded words. An answer is folded here, once, and the judge works on the result."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from itzi_core.italian import talk
from itzi_core.italian.folding import split_words, without_quotes
from itzi_core.italian.markup import without_markup
from itzi_core.italian.small_words import ARTICLES

#: A piece of text, and the spaces and punctuation after it. An elided article (l') is a piece of its own.
_PIECE = re.compile(r"((?:[^\s,;/+|.:!?…']|(?<![^\W\d_aeiouAEIOU])'|'(?![^\W\d_]))+'?)([\s,;/+|.:!?…']*)")
_CONTRACTED = re.compile(r"(?i)\b([a-z])\.(te|ta|to|ti|lli|ssa)\b")  # M.te Bianco
_TIMES = re.compile(r"(?i)(?<=[0-9])\s*[x×]\s*(?=[0-9])")  # 4 x 4
_RANK = re.compile(r"\b([1-3]?[0-9])(?:\^|[ao]\b)")  # 2^, 2a
_SPACE_AFTER_ELISION = re.compile(r"(?i)(?<=[b-df-hj-np-tv-z]') ")
_DICTATED_COMMA = ["virgola"]


class Utterance(NamedTuple):
    """An answer, word by word. "Ehm, l'Orso" has the words `ehm`, `l` and `orso`, and a comma after word 0."""

    words: Sequence[str]
    #: Each word as it was written. Where one piece folds to several words (pesce-spada), the first has it all.
    typed: Sequence[str]
    #: The punctuation after a word, by the word's number.
    marks: Mapping[int, str]

    def text(self, start: int, end: int) -> str:
        """Some of the words, as they were written."""
        pieces = [self.typed[at] + self.marks.get(at, "") for at in range(start, end - 1)]
        pieces += self.typed[start:end][-1:]
        text = _SPACE_AFTER_ELISION.sub("", " ".join(filter(None, pieces)))
        return text.strip('«»"“”*_~`- ')

    def picked(self, numbers: Sequence[int]) -> "Utterance":
        """The utterance that has only these of its words, in this order."""
        marks = {new: self.marks[old] for new, old in enumerate(numbers) if old in self.marks}
        return Utterance([self.words[at] for at in numbers], [self.typed[at] for at in numbers], marks)

    def core(self) -> tuple[int, int]:
        """Where the answer starts and ends, without the talk around it or its article. A denial is kept.

        No lexicon is asked, so only its capitals show that an article belongs to a name, as in La Spezia.
        """
        words, typed, marks = self
        end = talk.closing(words, marks)
        if not words or talk.denies_last(words[end:], marks.get(len(words) - 1, "")):
            return 0, len(words)
        start = max(start for start in talk.openings(words, marks) if start < end)
        if talk.denies_next(words[:start], marks):
            return 0, end
        follows_article = start > 0 and words[start - 1] in ARTICLES
        if follows_article and typed[start - 1].istitle() and typed[start].istitle():
            return start - 1, end
        return start, end


def utterance(text: str) -> Utterance:
    """The folded words of an answer, without the markup of chats and transcribers."""
    words: list[str] = []
    typed: list[str] = []
    marks: dict[int, str] = {}
    for piece, after in _PIECE.findall(_tidied(text)):
        folded = split_words(piece)
        if words and folded == _DICTATED_COMMA:
            folded, after = [], ","
        for at, word in enumerate(folded):
            words.append(word)
            typed.append("" if at else piece)
        mark = "".join(after.replace("'", " ").split())
        if words and mark:
            marks[len(words) - 1] = mark
    return Utterance(words, typed, marks)


def _tidied(text: str) -> str:
    """Rewrite what the cut into pieces would tear apart: "M.te" becomes "Mte.", "4 x 4" "4x4", and "2a" "2ª"."""
    text = _TIMES.sub("x", without_quotes(without_markup(text)))
    text = _CONTRACTED.sub(lambda found: f"{found[1]}{found[2]}.", text)
    return _RANK.sub(lambda found: found[1] + ("ª" if found[0].endswith("a") else "°"), text)


def bare(answer: str) -> str:
    """An answer as a lexicon would list it: "ehm, il leone!" gives "leone"."""
    said = utterance(answer)
    return said.text(*said.core())
