"""What `strict_spelling` asks of an answer that is an entry: that it be written as a teacher would write it."""

from dataclasses import replace
from itertools import groupby

from itzi_core.italian.folding import STRESS, has_accents_of, join_key
from itzi_core.italian.grammar import Mark, mark_article, mark_form
from itzi_core.italian.small_words import ARTICLES
from itzi_core.judge.candidate import Candidate
from itzi_core.judge.codes import Reason
from itzi_core.judge.knowledge import Knowledge
from itzi_core.judge.readings import Reading
from itzi_core.judge.rule import Rule
from itzi_core.lexicon.forms import Form

ACCENT = Rule("but its accents are not the entry's")
SPACES = Rule("but it is not divided into words as the entry is")
FORM = Rule("but that is not the right plural or feminine")
ARTICLE = Rule("but its article is not the right one")

#: Any more letters, with spaces between them, are a word that is spelled out.
_LONGEST_ACRONYM = 4
_REASONS = {Mark.DOUBTFUL: Reason.UNKNOWN_WORD, Mark.WRONG: Reason.NOT_IN_CATEGORY}


def proofread(k: Knowledge, chosen: Candidate) -> Candidate:
    """The candidate, marked as misspelt if it is an entry that is badly written."""
    form, reading = chosen.form, chosen.reading
    if form is None or reading is None or chosen.reason not in (Reason.OK, Reason.DISPUTED):
        return chosen
    marks = [(_mark_article(reading, form), ARTICLE)]
    if join_key(reading.head) == form.key:  # else it is an abbreviation, or names an example after its kind
        marks.append(_mark_head(k, reading, form))
    mark, rule = max(marks, key=lambda pair: pair[0])
    if mark is not Mark.RIGHT:
        return replace(chosen.then(rule, _REASONS[mark]), misspelt=True)
    if not has_accents_of(reading.said.text(reading.start, reading.end), form.text):
        return chosen.then(ACCENT, Reason.WRONG_ACCENT)
    return chosen


def _mark_article(reading: Reading, form: Form) -> Mark:
    words, typed, _ = reading.said
    at = reading.start - 1
    if at < 0 or words[at] not in ARTICLES:
        return Mark.RIGHT
    article = words[at] + "'" if typed[at].endswith("'") else words[at]
    return mark_article(article, reading.head[0], is_name=form.is_name, is_inflected=form.inflected)


def _mark_head(k: Knowledge, reading: Reading, form: Form) -> tuple[Mark, Rule]:
    said = [word.rstrip(STRESS) for word in reading.head]
    listed = [word.rstrip(STRESS) for word in form.words]
    if not form.inflected:
        if join_key(listed) != form.key:
            listed = listed[1:]  # it is said without its article: Spezia
        return (Mark.RIGHT if said == listed else _mark_spaces(k, said, listed)), SPACES
    if len(said) != len(listed):
        return _mark_spaces(k, said, listed), SPACES
    return (mark_form(listed, said) if form.is_generated else Mark.RIGHT), FORM


def _mark_spaces(k: Knowledge, said: list[str], listed: list[str]) -> Mark:
    """The mark for words that are divided otherwise than the entry's."""
    if _without_dots(said) == _without_dots(listed):
        return Mark.RIGHT
    drops_an_apostrophe = len(listed[0]) == 1
    if len(said) == 1 and k.word(said[0]).zipf > 0 and not drops_an_apostrophe:
        return Mark.RIGHT  # people also write it as one word: pescespada, Spiderman
    # Some compounds are written either way, and a lexicon can list only one: pescanoce, pesca noce.
    return Mark.DOUBTFUL if len(said) == 1 or all(k.word(word).is_real for word in said) else Mark.WRONG


def _without_dots(words: list[str]) -> list[str]:
    """The words with each short run of single letters joined, so that "A.S. Roma" is "AS Roma"."""
    joined: list[str] = []
    for is_letter, run in groupby(words, lambda word: len(word) == 1):
        parts = list(run)
        joined += ["".join(parts)] if is_letter and len(parts) <= _LONGEST_ACRONYM else parts
    return joined
