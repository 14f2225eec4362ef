"""Proposing entries that a lexicon lacks. It only proposes: a curator decides.

Nearness to the lexicon's centroid finds its neighbourhood (for fruit: trees, jam, vegetables), not its
members. So a classifier is fitted that tells its entries from those of the other lexicons.
"""

from typing import Any, NamedTuple

from itzi_core._text import quoted
from itzi_core.curation.common import Progress, Sources, resolve, tracked
from itzi_core.curation.vectors import Vectors, load_vectors
from itzi_core.errors import InputError
from itzi_core.italian.folding import key_of, split_words, stressed_key_of
from itzi_core.italian.wordlist import HEADWORD, word_list
from itzi_core.judge.tails import form_keys
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.sources import LexiconSource, read_all
from itzi_core.lexicon.table import Table

_FEWEST_EXAMPLES = 3
#: A lexicon that holds this share of our entries is kin (cibo to frutto), and no source of negative examples.
_KIN = 0.25
_RIDGE = 0.003
_SHARPNESS = 12.0
_SHORTLIST = 1500


class Proposal(NamedTuple):
    word: str
    score: float


def suggest(
    target: LexiconSource,
    *,
    text: str | None = None,
    limit: int = 50,
    lexicons: Sources = (),
    progress: Progress | None = None,
) -> list[Proposal]:
    """Words that may be missing from a clue or a lexicon, the likeliest first; with `text`, only words of it.

    Needs spaCy and `it_core_news_md`; `MissingDependencyError` says how to install them.
    """
    catalog, id = resolve(target, read_all(lexicons))
    table, vectors = catalog.table(id), load_vectors()
    right = examples(table, vectors)
    if len(right) < _FEWEST_EXAMPLES:
        raise InputError(
            f"{quoted(id)} needs at least {_FEWEST_EXAMPLES} one-word entries that the model knows"
        )
    words = candidates(table, vectors, text)
    if not words:
        return []
    ours, theirs = vectors.matrix(right), vectors.matrix(_negatives(catalog, table, vectors, progress))
    linear = _linear_scores(vectors.matrix(words), ours, theirs)
    best = (-linear).argsort(kind="stable")[:_SHORTLIST]
    words = [words[at] for at in best]
    scores = linear[best] + 2 * _share_of_neighbours(vectors.matrix(words), ours, theirs)
    ranked = zip(words, scores.tolist(), vectors.tags(words), strict=True)
    proposals = [Proposal(word, round(score + _prior(word, tag), 3)) for word, score, tag in ranked]
    return sorted(proposals, key=lambda proposal: -proposal.score)[: max(limit, 0)]


def _linear_scores(words: Any, ours: Any, theirs: Any) -> Any:
    """Ridge regression of our entries against the others, with the two classes weighing the same."""
    import numpy

    points = numpy.vstack([ours, theirs])
    points = numpy.column_stack([points, numpy.ones(len(points))])
    labels = numpy.repeat([1.0, -1.0], [len(ours), len(theirs)])
    weights = numpy.where(labels > 0, 0.5 / len(ours), 0.5 / max(len(theirs), 1))
    spread = (points.T * weights) @ points + _RIDGE * numpy.eye(points.shape[1])
    line = numpy.linalg.solve(spread, points.T @ (weights * labels))
    return words @ line[:-1] + line[-1]


def _share_of_neighbours(words: Any, ours: Any, theirs: Any) -> Any:
    """How much of each word's close company is ours, from 0 to 1."""
    import numpy

    near_ours, near_theirs = (
        numpy.exp(_SHARPNESS * (words @ side.T - 1)).sum(axis=1) for side in (ours, theirs)
    )
    return near_ours / (near_ours + near_theirs + 0.5)


def _prior(word: str, tag: str) -> float:
    """Many words share one vector. Among them, prefer nouns and those that people use."""
    zipf, flags = word_list().facts("".join(split_words(word)))
    is_noun = tag == ("PROPN" if word[0].isupper() else "NOUN")
    return 0.3 * is_noun + 0.3 * bool(flags & HEADWORD) + 0.15 * min(zipf, 3.5)


def examples(table: Table, vectors: Vectors) -> list[str]:
    return vectors.known(form.text for form in table.listed.values() if form.accepted)


def candidates(table: Table, vectors: Vectors, text: str | None = None) -> list[str]:
    """The words on which the lexicon has no opinion yet."""
    right = examples(table, vectors)
    names = sum(word[0].isupper() for word in right) > len(right) / 2
    if text is None:
        words = vectors.vocabulary(names=names)
    else:
        words = [word for word in vectors.known(vectors.nouns_in(text)) if word[0].isupper() == names]
    decided = form_keys(table.nouns) | {key_of(entry.name) for entry in table.lexicon.remove}
    return [w for w in words if stressed_key_of(w) not in table.forms and key_of(w) not in decided]


def _negatives(catalog: Catalog, table: Table, vectors: Vectors, progress: Progress | None) -> list[str]:
    own = set(examples(table, vectors))
    wrong = vectors.known(form.text for form in table.listed.values() if not form.accepted)
    for id in tracked(list(catalog.clues), progress):
        theirs = examples(catalog.table(id), vectors)
        if len(own.intersection(theirs)) < _KIN * min(len(own), len(theirs)):
            wrong += theirs
    return [word for word in dict.fromkeys(wrong) if word not in own]
