"""Every form of a clue, spelled out. The judge itself needs only their keys."""

import re
from collections.abc import Iterator

from rapidfuzz.distance import Prefix

from itzi_core.italian.folding import STRESS, split_words, stressed_key, stressed_key_of
from itzi_core.italian.inflection import inflect
from itzi_core.lexicon.card import echoes_on
from itzi_core.lexicon.forms import Form
from itzi_core.lexicon.merged import MergedLexicon


def flat_forms(merged: MergedLexicon) -> list[tuple[str, str, str]]:
    """Each form with its entry and its status, in alphabetical order, such as ("buoi", "bue", "valid").

    The judge also takes "colibri" for colibrì, but a form that only lacks its accent is left out. A word that only
    repeats the card, as animaletto does, is unsure.
    """
    stated = {
        stressed_key_of(text): text
        for listing in merged.listings
        for sense, _ in listing.senses()
        for text in (*sense.forms, *sense.feminine)
    }
    spelled: dict[str, str] = {}
    for text in {*stated.values(), *(form.text for form in merged.forms.values())}:
        for key, other in _spellings(text):
            spelled[key] = min(spelled.get(key, other), other)  # Of two spellings, always the same one.
        spelled.setdefault(stressed_key_of(text), text)
    # What a file spells out wins over what is generated.
    spelled |= stated | {key: form.text for key, form in merged.listed.items()}
    text = merged.clue.text
    echoes = echoes_on(text, text, merged.exact, has_familiar=bool(merged.familiar)).mere_echoes
    return [
        (spelled[key], form.canonical, "unsure" if form.text in echoes else _status(form))
        for key, form in sorted(merged.forms.items())
        if key in spelled
    ]


def _status(form: Form) -> str:
    if form.accepted:
        return "valid"
    return "unsure" if form.is_arguable else "invalid"


def _spellings(text: str) -> Iterator[tuple[str, str]]:
    """The forms that may be generated from a spelling, each with its key: "fichi d'India" from "fico d'India"."""
    words = split_words(text)
    # The words as written stand at the odd places, with the spaces and signs between them at the even ones.
    pieces = re.split(r"([^\W_]+)", text)
    if len(words) > 1:
        yield stressed_key(words[1:]), "".join(pieces[3:])  # "Spezia", for La Spezia without its article.
    for inflected in inflect(words, gender=True):
        yield stressed_key(inflected), _respelled(pieces, words, inflected)


def _respelled(pieces: list[str], words: list[str], inflected: list[str]) -> str:
    """Write the folded words of `inflected` with the original's capitals and signs, changing only endings."""
    written = pieces[1::2]
    if not len(written) == len(words) == len(inflected):  # A number, say, is folded into several words.
        return " ".join(inflected).replace(STRESS, "")
    for at, (before, after) in enumerate(zip(words, inflected, strict=True)):
        if before != after:
            stem = Prefix.similarity(before, after)
            written[at] = written[at][:stem] + after[stem:]
    respelled = list(pieces)
    respelled[1::2] = written
    return "".join(respelled)
