"""Proposing entries that a lexicon lacks. It only proposes: a curator decides.

Nearness to the lexicon's centroid finds its neighbourhood (for fruit: trees, jam, vegetables), not its
members. So a classifier is fitted that tells its entries from those of the other lexicons.
"""

from collections import Counter
from math import log
from typing import Any, NamedTuple

from itzi_core._text import quoted
from itzi_core.curation.common import Progress, Sources, resolve, tracked
from itzi_core.curation.vectors import Vectors, load_vectors
from itzi_core.errors import InputError
from itzi_core.italian.folding import key_of, stressed_key_of
from itzi_core.italian.wordlist import HEADWORD, word_list
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.merged import MergedLexicon
from itzi_core.lexicon.sources import LexiconSource, read_all

_FEWEST_EXAMPLES = 3
#: A lexicon that holds this share of our entries is kin (cibo to frutto), and no source of negative examples.
_KIN = 0.25
_RIDGE = 0.003
_SHARPNESS = 12.0
_SHORTLIST = 1500
#: As scripts/fit_suggest.py prints them.
_WEIGHTS = {
    "side of the line": 3.3,
    "close company": 5.0,
    "shares a vector with ours": 1.6,
    "shares it with many": -0.1,
    "ends like ours": 0.5,
    "answers some clue": 0.2,
    "tagged as a noun": 0.2,
    "a headword": 0.1,
    "in use": 1.3,
}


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
    shortlist, evidence = gather_evidence(catalog, id, text, progress)
    proposals = [
        Proposal(word, round(float(sum(weight * evidence[name][at] for name, weight in _WEIGHTS.items())), 2))
        for at, word in enumerate(shortlist)
    ]
    return sorted(proposals, key=lambda proposal: -proposal.score)[: max(limit, 0)]


def gather_evidence(
    catalog: Catalog, id: str, text: str | None = None, progress: Progress | None = None
) -> tuple[list[str], dict[str, Any]]:
    """The likelier candidates, and under each name of `_WEIGHTS` a number for each of them."""
    merged, vectors = catalog.merged(id), load_vectors()
    right = examples(merged, vectors)
    if len(right) < _FEWEST_EXAMPLES:
        raise InputError(
            f"{quoted(id)} needs at least {_FEWEST_EXAMPLES} one-word entries that the model knows"
        )
    words = candidates(merged, vectors, text)
    if not words:
        return [], {}
    wrong = _negatives(catalog, merged, vectors, progress)
    ours, theirs = vectors.matrix(right), vectors.matrix(wrong)
    linear = _linear_scores(vectors.matrix(words), ours, theirs)
    best = (-linear).argsort(kind="stable")[:_SHORTLIST]
    shortlist = [words[at] for at in best]
    return shortlist, {
        "side of the line": linear[best],
        "close company": _share_of_neighbours(vectors.matrix(shortlist), ours, theirs),
        **_word_evidence(shortlist, right, set(wrong), words, vectors),
    }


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


def _word_evidence(
    shortlist: list[str], right: list[str], listed: set[str], pool: list[str], vectors: Vectors
) -> dict[str, list[float]]:
    """The model lends each of its vectors to many words, so these must tell such words apart."""
    our_rows, pool_rows = (Counter(map(vectors.row, words)) for words in (right, pool))
    our_endings, pool_endings = (Counter(word[-3:] for word in words) for words in (right, pool))
    rows = [vectors.row(word) for word in shortlist]
    facts = [word_list().facts(stressed_key_of(word)) for word in shortlist]
    noun, scale = "PROPN" if pool[0][0].isupper() else "NOUN", len(right) / len(pool)
    return {
        "shares a vector with ours": [our_rows[row] / (our_rows[row] + pool_rows[row]) for row in rows],
        "shares it with many": [log(pool_rows[row]) for row in rows],
        "ends like ours": [
            log((our_endings[w[-3:]] + 1) / (pool_endings[w[-3:]] * scale + 1)) for w in shortlist
        ],
        "answers some clue": [word in listed for word in shortlist],
        "tagged as a noun": [tag == noun for tag in vectors.tags(shortlist)],
        "a headword": [bool(flags & HEADWORD) for _, flags in facts],
        "in use": [min(zipf, 3.5) for zipf, _ in facts],
    }


def examples(merged: MergedLexicon, vectors: Vectors) -> list[str]:
    return vectors.known(form.text for form in merged.listed.values() if form.accepted)


def candidates(merged: MergedLexicon, vectors: Vectors, text: str | None = None) -> list[str]:
    """The words on which the lexicon has no opinion yet."""
    right = examples(merged, vectors)
    names = sum(word[0].isupper() for word in right) > len(right) / 2
    if text is None:
        words = vectors.vocabulary(names=names)
    else:
        words = [word for word in vectors.known(vectors.nouns_in(text)) if word[0].isupper() == names]
    decided = merged.noun_keys | {key_of(entry.name) for entry in merged.lexicon.remove}
    return [w for w in words if stressed_key_of(w) not in merged.forms and key_of(w) not in decided]


def _negatives(
    catalog: Catalog, merged: MergedLexicon, vectors: Vectors, progress: Progress | None
) -> list[str]:
    own = set(examples(merged, vectors))
    wrong = vectors.known(form.text for form in merged.listed.values() if not form.accepted)
    for id in tracked(list(catalog.clues), progress):
        theirs = examples(catalog.merged(id), vectors)
        if len(own.intersection(theirs)) < _KIN * min(len(own), len(theirs)):
            wrong += theirs
    return [word for word in dict.fromkeys(wrong) if word not in own]
