"""Telling the words of a list from what is written about them: titles, headings, signatures, page numbers.

A title that we understand is dropped. Anything else that may not be a word stops the import, because the words
below a heading such as "Sbagliate" may not be right answers.
"""

import re
from collections import Counter

from itzi_core._text import quoted
from itzi_core.curation.word_lists import evidence
from itzi_core.curation.word_lists.evidence import head, is_italian, is_listed, is_plural, known
from itzi_core.curation.word_lists.lines import Line
from itzi_core.curation.word_lists.reading import Reading
from itzi_core.italian.folding import split_words
from itzi_core.italian.small_words import AND, DETERMINERS, LINKS, OR
from itzi_core.italian.wordlist import ADJECTIVE

_MOST_TITLES = 5
#: What a title may say besides the clue's noun. Alone, each of these may also be a word of the list.
_IN_A_TITLE = frozenset("lista elenco classe scheda nome nomi name voce termine preferiti preferite".split())


def without_titles(lines: list[Line], reading: Reading) -> list[Line]:
    """The lines below the title, or below a header such as "Parola" and the phrases above that."""
    kinds = evidence.main_kinds([line.text for line in lines])
    headers = evidence.WORD_TITLES | evidence.clue_nouns(reading.clue)
    count = 1 if reading.header else 0
    for at, line in enumerate([] if reading.header is False else lines[:_MOST_TITLES]):
        text = line.text[:200]
        # "Elenco dei frutti della 3B" is a title, but "Vitamina A" and "Vitamina B12" are answers.
        said = split_words(re.sub(r"(?i)\bclasse\b.*|\b\d[A-Z]\b|\b20\d\d\S*", "classe", text))
        words = {*said[:-1]} - LINKS - {"e'"} | {*said[-1:]}
        is_known = known(text).kinds & kinds if kinds else is_listed(text)
        may_be_answer = is_known and not line.is_written_as_heading
        is_header = len(words) == 1 and words <= headers
        of_the_clue = set(split_words(reading.clue)) if words & headers else set()  # "Gli animali del bosco"
        is_title = bool(words) and words <= headers | _IN_A_TITLE | of_the_clue and not may_be_answer
        # "Gara di primavera" may stand above a header, but "Puffo Inventore" above "Puffo" is a word.
        is_other_phrase = " " in text and not may_be_answer and head(text) not in split_words(reading.clue)
        if line.bullet or evidence.objects(text):
            break
        if is_header or (at == count and (is_title or _is_set_off_title(lines[at : at + 3], reading.clue))):
            count = at + 1
        elif at >= count and not is_other_phrase:
            break
    for line in lines[:count]:
        reading.skip(line.number, line.written.strip(), "a title or header")
    return lines[count:]


def _is_set_off_title(lines: list[Line], clue: str) -> bool:
    """Whether the first line is like "Frutta di stagione", with a colon or a lone blank line after it.

    "Frutto del drago" may be an answer, and "Frutta e verdura" or "Frutti sbagliati" may head wrong ones.
    """
    text = lines[0].text
    words = [word for word in evidence.words_of(text) if word not in _IN_A_TITLE | LINKS]
    has_a_gap = [line.is_after_gap for line in lines[1:]] == [True, False] and not is_listed(text)
    nouns = evidence.clue_nouns(clue) - set(split_words(clue))
    says_more = evidence.objects(text) or re.search("[,;?]", text) or (AND | OR) & {*split_words(text)}
    return (text.endswith(":") or has_a_gap) and not nouns.isdisjoint(words[:1]) and not says_more


def check_for_headings(lines: list[Line], reading: Reading, *, has_header: bool) -> None:
    """Put in doubt each line that is marked unlike the others, or may be a heading or a remark."""
    whole = _List(lines, reading.clue)
    marks = Counter(mark for line in lines for mark in line.marks)
    for at, line in enumerate(lines):
        odd_marks = [mark for mark in line.marks if marks[mark] < len(lines)]
        is_settled = reading.as_is or (at == 0 and (has_header or reading.header is False))
        shown = quoted(line.written.strip())
        if line.is_written_as_heading:
            reading.doubt(line.number, f"{shown} is a heading, and the words under it may be wrong answers")
        elif odd_marks and reading.marks is None:
            cause = f"{shown} is {odd_marks[0]}, unlike other words"
            reading.doubt(line.number, cause, "ignore that with --marks none")
        elif line.section == "entries" and not is_settled and whole.may_be_heading(at):
            keep = f"keep it with {'--as-is' if at else '--no-header'}"
            reading.doubt(line.number, f"{shown} may be {'a heading or a remark' if at else 'a title'}", keep)


class _List:
    """A list, in which a line is judged by how it differs from the others."""

    def __init__(self, lines: list[Line], clue: str) -> None:
        self._lines, self._clue = lines, clue
        self._has_groups = 0 < sum(line.is_after_gap for line in lines[1:]) < len(lines) - 1
        self._kinds = evidence.main_kinds([line.text for line in lines])
        is_mixed = not self._has_groups and sum(not known(own.text).kinds & self._kinds for own in lines) > 1
        self._clues = evidence.main_clues([line.text for line in lines]) if is_mixed else 0
        self._emphases = Counter(emphasis for line in lines for emphasis in line.emphases)

    def may_be_heading(self, at: int) -> bool:
        text = self._lines[at].text
        if self._heads_the_next(at) or (at == 0 and evidence.repeats_the_clue(text, self._clue)):
            return True
        if self._fits(text) or not any(map(str.isalpha, text)):
            return False
        if evidence.is_remark(text):
            return True
        if self._fits(head(text)) and not is_plural(text):
            return False
        if self._stands_out(at):
            return is_italian(text) or "no bullet" in self._odd_emphases(at)
        if is_listed(text) and " " in text and not text[1:].islower():  # It is a name: "Isola d'Elba".
            return False
        if at == 0 and is_italian(text):  # "Estate" above fruit, or "Personaggi" above invented names.
            below = [line.text for line in self._lines[1:300]]
            fitting = sum(self._fits(word) or self._fits(head(word)) for word in below)
            # With an article on every line, "il forno" is written just as the rarer "lo scolapasta" is.
            have_articles = all(DETERMINERS & {*split_words(word)[:1]} for word in (text, *below))
            is_like_them = have_articles and not is_plural(text)
            are_rare = sum(map(is_italian, below)) < len(below) / 2
            return 0 < 0.75 * len(below) <= fitting or (are_rare and not is_like_them)
        # Among fruit, "esotici" is a heading, and a last line "Maria Rossi" is a signature.
        is_signed = at == len(self._lines) - 1 and " " in text and evidence.names_the_kind("nome", head(text))
        return bool(self._kinds and (is_signed or (is_plural(text) and known(text).flags & ADJECTIVE)))

    def _fits(self, text: str) -> bool:
        return bool(known(text).kinds & self._kinds or known(text).clues & self._clues)

    def _odd_emphases(self, at: int) -> list[str]:
        return [own for own in self._lines[at].emphases if self._emphases[own] <= len(self._lines) / 2]

    def _stands_out(self, at: int) -> bool:
        """Whether it is laid out as a heading: unlike the others, at the head of a group, or above a sublist."""
        line = self._lines[at]
        below = self._lines[min(at + 1, len(self._lines) - 1)]
        is_alone_on_top = below.is_after_gap and not below.is_written_as_heading
        starts_a_group = self._has_groups and (line.is_after_gap if at else is_alone_on_top)
        return bool(self._odd_emphases(at)) or starts_a_group or below.indent > line.indent + 1

    def _heads_the_next(self, at: int) -> bool:
        """True of "Agrumi" above "arancia", and of "verdura" between "kiwi" and "carota"."""
        above, text = self._lines[at - 1].text, self._lines[at].text
        below = [line.text for line in self._lines[at + 1 : at + 3]]
        starts_a_kind = at == 0 or self._stands_out(at) or not evidence.names_the_kind(text, above)
        names_their_kind = starts_a_kind and all(evidence.names_the_kind(text, word) for word in below)
        is_lone_plural = self._stands_out(at) and is_plural(text) and not any(map(is_plural, below))
        return bool(below) and (names_their_kind or is_lone_plural)
