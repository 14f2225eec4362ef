"""Italian nouns with their word vectors, from spaCy. The only module that imports it."""

import textwrap
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from itzi_core.errors import MissingDependencyError
from itzi_core.italian.folding import stressed_key_of
from itzi_core.italian.wordlist import HEADWORD, IN_DICTIONARY, PLURAL, word_list

if TYPE_CHECKING:
    from spacy.language import Language

MODEL = "it_core_news_md"

_HOW_TO_INSTALL = (
    f"suggest needs spaCy and its model {MODEL}. The model is CC BY-NC-SA (non-commercial), so you install it "
    f"yourself: pip install 'spacy>=3.8,<3.9' && python -m spacy download {MODEL} "
    f"(or from conda-forge: spacy-model-{MODEL})"
)
#: A word that is used less than once in ten million words is never proposed.
_LEAST_ZIPF = 2.0
#: spaCy is given a long text in pieces of this many characters, to bound its memory.
_CHUNK = 5000


class Vectors:
    """The model's table of vectors. Many words share one row of it."""

    def __init__(self, nlp: "Language") -> None:
        import numpy

        self._nlp = nlp
        table = nlp.vocab.vectors
        self._row_of: dict[str, int] = {nlp.vocab.strings[key]: row for key, row in table.key2row.items()}
        data = numpy.asarray(table.data)
        self._unit = data / numpy.maximum(numpy.linalg.norm(data, axis=1, keepdims=True), 1e-9)

    def known(self, words: Iterable[str]) -> list[str]:
        return [word for word in dict.fromkeys(words) if word in self._row_of]

    def row(self, word: str) -> int:
        return self._row_of[word]

    def matrix(self, words: Sequence[str]) -> Any:
        """Unit vectors, a row for each word."""
        return self._unit[[self._row_of[word] for word in words]]

    def vocabulary(self, *, names: bool) -> list[str]:
        """The model's names, or its lower-case words that may be a singular noun."""
        is_wanted = _may_be_name if names else _may_be_singular_noun
        return [word for word in self._row_of if len(word) > 2 and word.isalpha() and is_wanted(word)]

    def tags(self, words: Sequence[str]) -> list[str]:
        """The part of speech of each word, seen alone."""
        return [doc[0].pos_ for doc in self._nlp.pipe(words)]

    def nouns_in(self, text: str) -> Iterable[str]:
        """The nouns of a text in lower case and its names as written, tagged in their context."""
        for doc in self._nlp.pipe(textwrap.wrap(text, _CHUNK)):
            for token in doc:
                if token.pos_ in ("NOUN", "PROPN", "ADJ") and token.is_alpha:
                    yield token.text if token.pos_ == "PROPN" else token.lower_


def _may_be_name(word: str) -> bool:
    if not word.istitle():
        return False
    zipf, flags = word_list().facts(stressed_key_of(word))
    is_common_noun = flags & (HEADWORD | PLURAL)
    return zipf >= _LEAST_ZIPF and not is_common_noun


def _may_be_singular_noun(word: str) -> bool:
    if not word.islower():
        return False
    zipf, flags = word_list().facts(stressed_key_of(word))
    is_singular = flags & HEADWORD or (flags & IN_DICTIONARY and not flags & PLURAL)
    return zipf >= _LEAST_ZIPF and bool(is_singular)


@cache
def load_vectors() -> Vectors:
    try:
        import spacy

        return Vectors(spacy.load(MODEL, exclude=["parser", "ner", "lemmatizer"]))
    except (ImportError, OSError):
        raise MissingDependencyError(_HOW_TO_INSTALL) from None
