"""What a word may look like. A line of any other shape stops the import."""

import re
from dataclasses import replace

from itzi_core._text import EMOJI, quoted
from itzi_core.curation.word_lists.evidence import are_alike, clue_nouns, is_listed, is_verdict, objects
from itzi_core.curation.word_lists.lines import Line, bare
from itzi_core.curation.word_lists.reading import Reading, Skip
from itzi_core.italian.folding import key_of
from itzi_core.italian.small_words import AND, OR

AND_SO_ON = ("ecc", "etc", "eccetera")
_MOST_WORDS = 6
_SEVERAL = "may be several words, which need a line each"
#: What any word may hold: Latin letters, spaces, apostrophes, an "&", a hyphen between letters, and the full
#: stop of an abbreviation such as "S. Marino" or "Mr. Bean".
_IN_ANY_WORD = (
    r"[A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ '’]|& |&(?=[A-Z])|(?<=\w)-(?=\w)|(?<=\b[A-Z])\.|(?<=\b[A-Z][a-z])\.|(?<=\.\w)\."
)
#: What a name may hold too, if a shipped lexicon lists it: "Fiat 500", "AC/DC", "Mamma mia!".
_IN_A_LISTED_NAME = r"[0-9]|(?<=.)[-–/:,.+](?=.)|!$"
#: A note follows the word in brackets or after a dash, or is a count or an emoji on either side of it.
_NOTE = rf"\s*([(\[].*|\s[-–—=#]\s.*|:\s.*|[{EMOJI}\u200d*]+|\s[x×]?\d[\d.,]*%?)$|^([{EMOJI}\u200d]+|\d+x?\s)"


def without_note(line: Line, reading: Reading) -> Line:
    if (text := _without_note(line.text)) != line.text:
        reading.notes.append(Skip(line.number, text, f"the rest of {quoted(line.text)} is taken for a note"))
    return replace(line, text=text)


def _without_note(text: str) -> str:
    """The text without what stands beside its word. A note such as "(sbagliato)" stays, and stops the import."""
    word = bare(re.sub(_NOTE, "", text))
    note = text.replace(word, "", 1)
    return word if word and _fault_of_signs(text) and not objects(note) and "?" not in note else text


def _may_be_several(text: str) -> bool:
    """True of "acqua - acquario" and "dolci (babà, bignè)", but not of "Po - 652 km" or "sarto: fa i vestiti"."""
    _, *parts = re.split(r"\s[-–—=/•]\s|[:,;]\s|\s\d+[.)]\s", text.rstrip(")"))
    return any(
        (part.isalpha() or (is_listed(part) and part[0].isalpha())) and not objects(part) for part in parts
    )


def check_shapes(lines: list[Line], reading: Reading) -> None:
    """Put in doubt each line that is not shaped like a word."""
    # "uva pera" is a run of two words, but "babà mignon" is a sort of babà, and "pane tartaruga" a sort of bread.
    may_have_sorts = {key_of(line.text[:200]) for line in lines} | clue_nouns(reading.clue)
    several = {line for line in lines if _fault_of_signs(line.text) and _may_be_several(line.text)}
    for line in lines:
        fault = _SEVERAL if line in several else _fault_of_signs(line.text)
        fault = fault or _fault_of_words(line.text, may_have_sorts, len(lines) == 1)
        if not fault:
            continue
        if fault == _SEVERAL:
            reading.rows_of_several_words.add(line.number)
        ways_out = ["keep it as one word with --as-is"]
        if re.search(rf"[^\x00-\x7f{EMOJI}àèéìòù]|\w\?", line.text):
            ways_out.insert(0, "name the file's encoding with --encoding if an accent is garbled")
        # The option acts on every line, so it is offered only if it would drop a word from none.
        if not several and _without_note(line.text) != line.text:
            ways_out.insert(0, "drop what is beside the words with --drop-notes")
        reading.doubt(line.number, f"{quoted(line.text)} {fault}", *ways_out)


def _fault_of_signs(text: str) -> str | None:
    if re.search(r"[\t\n]| {3}", text) and not is_listed(text):
        return _SEVERAL
    if re.search("[a-z][À-ÖØ-ÞŠŽŒŸƒ]", text):
        return "has an accented capital after a small letter"
    strays = re.sub(_IN_ANY_WORD, "", " ".join(text.split()))
    is_page_number = re.fullmatch("[1-9][0-9]*", text)
    if strays and is_listed(text) and not text.islower() and not is_page_number:
        strays = re.sub(f"{_IN_ANY_WORD}|{_IN_A_LISTED_NAME}", "", " ".join(text.split()))
    return f"holds {quoted(strays[0])}, which is not part of a word" if strays else None


def _fault_of_words(text: str, may_have_sorts: set[str], is_the_only_line: bool) -> str | None:
    """Why words that we do not know together may be more than one answer, or None."""
    words = text.split()
    if len(words) < 2 or is_listed(text):
        return None
    if len(words) > _MOST_WORDS:
        return "is as long as a sentence"
    if is_verdict(re.sub(r"\bdi [A-Z]\w+", "", text)):  # The name in "Val di Non" is no remark.
        return "seems to hold a remark"
    may_be_run = not words[-1].istitle() and key_of(words[0]) not in may_have_sorts
    is_a_run = may_be_run and are_alike([word for word in words if word not in AND])
    if (
        is_a_run
        or words[-1] in AND_SO_ON
        or not OR.isdisjoint(words)
        or (is_the_only_line and len(words) > 2)
    ):
        return _SEVERAL
    return None
