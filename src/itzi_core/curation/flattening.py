"""Every form of a clue, spelled out. The judge itself needs only their keys."""

import re
from collections.abc import Iterator

from rapidfuzz.distance import Prefix

from itzi_core.italian.folding import STRESS, split_words, stressed_key, stressed_key_of
from itzi_core.italian.inflection import inflect
from itzi_core.lexicon.forms import Form
from itzi_core.lexicon.merged import MergedLexicon
from itzi_core.lexicon.parts import SECTIONS


def flat_forms(merged: MergedLexicon) -> list[tuple[str, str, str]]:
    """Each form with its entry and its status, in alphabetical order. A form without its accent is left out."""
    stated = {
        stressed_key_of(text): text
        for lexicon in merged.sources()
        for _, _, entry in lexicon.walk(SECTIONS)
        for text in (*entry.forms, *entry.feminine)
    }
    spelled: dict[str, str] = {}
    for text in {*stated.values(), *(form.text for form in merged.listed.values())}:
        for key, other in _spellings(text):
            spelled[key] = min(spelled.get(key, other), other)
    spelled |= stated | {key: form.text for key, form in merged.listed.items()}
    return [
        (spelled[key], form.canonical, _status(form))
        for key, form in sorted(merged.forms.items())
        if key in spelled
    ]


def _status(form: Form) -> str:
    return "valid" if form.accepted else "unsure" if form.is_arguable else "invalid"


def _spellings(text: str) -> Iterator[tuple[str, str]]:
    """Those that may be generated from it, by their keys. What does not change stays as it is written."""
    words, pieces = split_words(text), re.split(r"([^\W_]+)", text)
    if len(words) > 1:
        yield stressed_key(words[1:]), "".join(pieces[3:])  # La Spezia, without its article
    for other in inflect(words, gender=True):
        if not len(other) == len(words) == len(pieces) // 2:
            yield stressed_key(other), " ".join(other).replace(STRESS, "")
            continue
        new = list(pieces)
        for at, (before, after) in enumerate(zip(words, other, strict=True)):
            if before != after:
                same = Prefix.similarity(before, after)
                new[2 * at + 1] = pieces[2 * at + 1][:same] + after[same:]
        yield stressed_key(other), "".join(new)
