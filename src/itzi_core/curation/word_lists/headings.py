"""Telling the words of a list from what is written about them: titles, headings, signatures, page numbers.

A title that we understand is dropped. Anything else that may not be a word stops the import, because the words
below a heading such as "Sbagliate" may not be right answers.
"""

from collections import Counter

from itzi_core.curation.word_lists import evidence
from itzi_core.curation.word_lists.evidence import head, is_italian, is_listed, is_plural, known
from itzi_core.curation.word_lists.lines import Line
from itzi_core.curation.word_lists.reading import Reading
from itzi_core.italian.folding import split_words
from itzi_core.italian.small_words import LINKS, PREPOSITIONS
from itzi_core.italian.wordlist import ADJECTIVE, CONJUGATED, HEADWORD, PLURAL

#: How many lines may stand above the header of a list.
_MOST_TITLES = 5
#: These are headers in any list, while "voce" may be a word of it.
_HEADERS = evidence.WORD_TITLES - {"voce", "termine"}
#: What a title may say besides the clue's own words.
_IN_A_TITLE = evidence.WORD_TITLES | evidence.NAME_TITLES | {"lista", "elenco", "list", "classe", "scheda"}
_PRAISE = frozenset("giusti giuste corretti corrette validi valide preferiti preferite".split())
#: The first words of what stands around a list, on a page or in a message.
_AROUND_A_LIST = frozenset(
    "pagina pag page totale total tot fine continua segue ecc eccetera etc altro altri altre nota note nb ps "
    "fonte esempio esempi firma grazie ciao saluti buongiorno buonasera ecco inviato nan undefined".split()
)


def without_titles(lines: list[Line], reading: Reading) -> list[Line]:
    """The lines below the title, or below a header such as "Parola" and whatever stands above that."""
    if reading.header is False:
        return lines
    whole = _List(lines, reading.clue)
    count = 1 if reading.header else 0
    for at, line in enumerate(lines[:_MOST_TITLES]):
        if not line.bullet and (whole.is_header(at) or (at == count and whole.is_title(line))):
            count = at + 1
        elif at >= count and (line.bullet or evidence.objects(line.text) or whole.fits(line.text)):
            break
    for line in lines[:count]:
        reading.skip(line.number, line.written.strip(), "a title or header")
    return lines[count:]


def check_for_headings(lines: list[Line], reading: Reading, *, has_header: bool) -> None:
    """Put in doubt each line that is marked unlike the others, or may be a heading or a remark."""
    whole = _List(lines, reading.clue)
    marks = Counter(mark for line in lines for mark in line.marks)
    is_top_settled = has_header or reading.header is False
    for at, line in enumerate(lines):
        leave_out = f"mend the file, or leave the row out with --skip {line.number}"
        odd_marks = [mark for mark in line.marks if marks[mark] < len(lines)]
        if line.is_written_as_heading:
            reading.doubt(line, f"is a heading, and the words under it may not be right answers; {leave_out}")
        elif line.section != "entries":
            continue
        elif odd_marks and reading.marks is None:
            cause = f"is {odd_marks[0]}, unlike other words; {leave_out}"
            reading.doubt(line, f"{cause}; if that means nothing, pass --marks none")
        elif line.has_note and reading.marks is None and whole.is_an_outsider(line.text):
            cause = f"is unlike the other words, and has a note; {leave_out}"
            reading.doubt(line, f"{cause}; to ignore the notes, pass --marks none")
        elif reading.as_is:
            continue
        elif at == 0 and not is_top_settled and whole.may_be_heading(at):
            advice = f"to drop it, pass --skip {line.number}; to keep it, --no-header"
            reading.doubt(line, f"may be a title or a word; {advice}")
        elif at > 0 and whole.may_be_heading(at):
            reading.doubt(line, f"may be a heading or a remark; {leave_out}; if it is a word, pass --as-is")


class _List:
    """A list, in which a line is judged by how it differs from the others."""

    def __init__(self, lines: list[Line], clue: str) -> None:
        self._lines, self._clue = lines, clue
        self._has_groups = 0 < sum(line.is_after_gap for line in lines[1:]) < len(lines) - 1
        texts = [line.text for line in lines]
        #: The kinds that most of the words have. A list of new names has none, nor has "sole, banana, taxi".
        self._theme = evidence.kinds_shared(texts, more_than=0.5)
        #: The shipped clues that most of them answer, as "sole, banana, taxi" answer "È giallo". They do not
        #: count where headings are likely: in a list in groups, or where all lines but one are of a kind.
        is_mixed = sum(not known(text).kinds & self._theme for text in texts[:300]) > 1
        self._clues = evidence.clues_shared(texts, more_than=0.7) if is_mixed and not self._has_groups else 0
        self._looks = Counter(line.look for line in lines)

    def fits(self, text: str) -> bool:
        return bool(known(text).kinds & self._theme or known(text).clues & self._clues)

    def is_an_outsider(self, text: str) -> bool:
        return bool(self._theme) and not self.fits(text) and not self.fits(head(text))

    def is_header(self, at: int) -> bool:
        """True of "Parola" or "Frutto" below lines that are no words of ours, or below a title and an empty row."""
        line = self._lines[at]
        is_worded_so = line.text.lower() in _HEADERS or evidence.names_the_clue(line.text, self._clue)
        is_set_apart = at == 1 and self._has_groups and line.is_after_gap
        is_below_phrases = all(" " in above.text and not is_listed(above.text) for above in self._lines[:at])
        return is_worded_so and (is_set_apart or is_below_phrases)

    def is_title(self, line: Line) -> bool:
        """Whether we understand all of it, as we do "Elenco dei frutti - classe 3B" for "È un frutto"."""
        lettered = " ".join(word for word in line.text.split() if not any(map(str.isdigit, word)))
        words = set(split_words(lettered[:200])) - LINKS
        understood = _IN_A_TITLE | _PRAISE | evidence.clue_nouns(self._clue)
        # "Classe" and "lista" are also answers, unless the list is plainly about something else.
        may_be_answer = self.fits(line.text) if self._theme else is_listed(line.text)
        is_plainly_a_title = line.is_written_as_heading or words <= _HEADERS
        return bool(words) and words <= understood and (is_plainly_a_title or not may_be_answer)

    def may_be_heading(self, at: int) -> bool:
        text = self._lines[at].text
        if self._heads_the_next(at) or (at == 0 and self._starts_as_title()):
            return True
        if self.fits(text) or not any(map(str.isalpha, text)):
            return False
        if self._is_remark(text):
            return True
        if self.fits(head(text)) and not is_plural(text):
            return False
        if self._stands_out(at):
            return is_italian(text) or self._looks_odd(at)
        may_be_signature = at == len(self._lines) - 1 and " " in text
        return (at == 0 or may_be_signature) and self._is_unlike_the_others(text)

    def _looks_odd(self, at: int) -> bool:
        return self._looks[self._lines[at].look] <= len(self._lines) / 2

    def _stands_out(self, at: int) -> bool:
        """Whether it is laid out as a heading: unlike the others, at the head of a group, or above a sublist."""
        line = self._lines[at]
        below = self._lines[min(at + 1, len(self._lines) - 1)]
        is_above_sublist = below.indent > line.indent + 1
        is_alone_on_top = at == 0 and below.is_after_gap and not below.is_written_as_heading
        starts_a_group = self._has_groups and (is_alone_on_top or (at > 0 and line.is_after_gap))
        return self._looks_odd(at) or is_above_sublist or starts_a_group

    def _starts_as_title(self) -> bool:
        """True of "Scuola" for "Si trova a scuola", and of "Frutta di stagione" for "È un frutto"."""
        text, in_the_clue = self._lines[0].text, set(split_words(self._clue))
        if head(text) in evidence.clue_nouns(self._clue):
            return head(text) not in in_the_clue or self._stands_out(0)  # "frutto della passione" is a word.
        return set(split_words(text[:200])) <= in_the_clue

    def _heads_the_next(self, at: int) -> bool:
        """True of "Agrumi" above "arancia", and of "verdura" between "kiwi" and "carota"."""
        above, text = self._lines[at - 1].text, self._lines[at].text
        below = [line.text for line in self._lines[at + 1 : at + 3]]
        is_set_apart = at == 0 or self._stands_out(at)
        kind = evidence.kind_named_by(text)
        starts_a_kind = is_set_apart or not known(above).kinds & kind
        names_their_kind = starts_a_kind and all(known(word).kinds & kind for word in below)
        may_be_plural_heading = self._stands_out(at) or (at == 0 and not self.fits(text))
        is_lone_plural = may_be_plural_heading and is_plural(text) and not any(map(is_plural, below))
        return bool(below) and (names_their_kind or is_lone_plural)

    def _is_remark(self, text: str) -> bool:
        """Whether it is no answer wherever it stands: "Pagina", "sbagliate", "da casa", "esotici" among fruit."""
        if " " in text and is_listed(text):
            return False
        first = head(text)
        if first in _AROUND_A_LIST or len(text) == 1 or (first in PREPOSITIONS and text[1:].islower()):
            return True
        flags = known(first).flags
        is_no_singular_noun = flags & (PLURAL | ADJECTIVE | CONJUGATED) and not flags & HEADWORD
        is_out_of_place = bool(self._theme and is_no_singular_noun) and not self.fits(first)
        return is_out_of_place or (first != "no" and evidence.is_verdict(first))

    def _is_unlike_the_others(self, text: str) -> bool:
        """True of "Estate" among fruit, of "Personaggi" among invented names, and of "Lista della spesa"."""
        if not is_italian(text) and " " not in text:
            return False
        if (self._theme and is_italian(text)) or (head(text) in _IN_A_TITLE):
            return True
        sample = [line.text for line in self._lines[:300]]
        alike = [
            one for one in sample if (is_listed(one), is_italian(one)) == (is_listed(text), is_italian(text))
        ]
        return len(sample) > 1 and len(alike) <= max(len(sample) / 3, 1)
