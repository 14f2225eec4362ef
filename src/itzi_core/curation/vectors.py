"""Italian nouns with their word vectors, from spaCy. The only module that imports it."""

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
_LEAST_ZIPF = 2.0
_CHUNK = 5000


class Vectors:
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
        found = []
        for word in self._row_of:
            if len(word) > 2 and word.isalpha() and (word.istitle() if names else word.islower()):
                zipf, flags = word_list().facts(stressed_key_of(word))
                singular = flags & HEADWORD or (flags & IN_DICTIONARY and not flags & PLURAL)
                if zipf >= _LEAST_ZIPF and (not flags & (HEADWORD | PLURAL) if names else singular):
                    found.append(word)
        return found

    def tags(self, words: Sequence[str]) -> list[str]:
        """The part of speech of each word, seen alone."""
        return [doc[0].pos_ for doc in self._nlp.pipe(words)]

    def nouns_in(self, text: str) -> Iterable[str]:
        """The nouns of a text in lower case and its names as written, tagged in their context."""
        for doc in self._nlp.pipe(_chunks(text)):
            for token in doc:
                if token.pos_ in ("NOUN", "PROPN", "ADJ") and token.is_alpha:
                    yield token.text if token.pos_ == "PROPN" else token.lower_


def _chunks(text: str) -> Iterable[str]:
    start = 0
    while start < len(text):
        end = start + _CHUNK
        end = (
            end
            if end >= len(text)
            else max(text.rfind(" ", start, end), text.rfind("\n", start, end)) + 1 or end
        )
        yield text[start:end]
        start = end


@cache
def load_vectors() -> Vectors:
    try:
        import spacy

        return Vectors(spacy.load(MODEL, exclude=["parser", "ner", "lemmatizer"]))
    except (ImportError, OSError):
        raise MissingDependencyError(_HOW_TO_INSTALL) from None
