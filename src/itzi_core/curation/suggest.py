"""Proposing entries that a lexicon lacks. It only proposes: a curator decides.

A word vector places a word near those that are used like it. The words nearest to a lexicon's average
are only its neighbours: for fruit, they are trees, jam and vegetables. So we draw a line between its
entries and those of the other lexicons, shortlist the words on its side, and rank them by more evidence.
"""

from collections import Counter
from math import log
from typing import Any, NamedTuple

from itzi_core._text import quoted
from itzi_core.curation.common import Progress, Sources, resolve, tracked
from itzi_core.curation.vectors import Vectors, load_vectors
from itzi_core.errors import InputError
from itzi_core.italian.folding import STRESS, key_of, stressed_key_of
from itzi_core.italian.wordlist import HEADWORD, word_list
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.merged import MergedLexicon
from itzi_core.lexicon.sources import LexiconSource, read_all

_FEWEST_EXAMPLES = 3
#: A lexicon that shares this much with ours, as cibo does with frutto, gives no examples of wrong words.
_KIN = 0.25
#: How strongly the fitted line is kept from following single examples.
_RIDGE = 0.003
#: How quickly an example stops counting as a neighbour as it gets further from a word.
_SHARPNESS = 12.0
_SHORTLIST = 1500
#: What each piece of evidence adds to a score. scripts/fit_suggest.py prints this table.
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
    proposals = []
    for at, word in enumerate(shortlist):
        score = sum(weight * evidence[name][at] for name, weight in _WEIGHTS.items())
        proposals.append(Proposal(word, round(float(score), 2)))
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
    shortlist: list[str], right: list[str], listed_elsewhere: set[str], pool: list[str], vectors: Vectors
) -> dict[str, list[float]]:
    """Evidence that tells apart words with the same vector, since the model lends each vector to many words.

    `right` are the lexicon's answers, and `pool` are all the candidates.
    """
    our_rows, pool_rows = Counter(map(vectors.row, right)), Counter(map(vectors.row, pool))
    our_endings, pool_endings = Counter(word[-3:] for word in right), Counter(word[-3:] for word in pool)
    rows = [vectors.row(word) for word in shortlist]
    facts = [word_list().facts(stressed_key_of(word)) for word in shortlist]
    noun_tag = "PROPN" if pool[0][0].isupper() else "NOUN"

    def how_much_commoner_among_ours(ending: str) -> float:
        expected = pool_endings[ending] * (len(right) / len(pool))
        return log((our_endings[ending] + 1) / (expected + 1))

    return {
        "shares a vector with ours": [our_rows[row] / (our_rows[row] + pool_rows[row]) for row in rows],
        "shares it with many": [log(pool_rows[row]) for row in rows],
        "ends like ours": [how_much_commoner_among_ours(word[-3:]) for word in shortlist],
        "answers some clue": [word in listed_elsewhere for word in shortlist],
        "tagged as a noun": [tag == noun_tag for tag in vectors.tags(shortlist)],
        "a headword": [bool(flags & HEADWORD) for _, flags in facts],
        "in use": [min(zipf, 3.5) for zipf, _ in facts],
    }


def examples(merged: MergedLexicon, vectors: Vectors) -> list[str]:
    """The right answers that the model has a vector for."""
    return vectors.known(form.text for form in merged.listed.values() if form.accepted)


def candidates(merged: MergedLexicon, vectors: Vectors, text: str | None = None) -> list[str]:
    """The words on which the lexicon has no opinion yet."""
    right = examples(merged, vectors)
    are_names = sum(word[0].isupper() for word in right) > len(right) / 2
    if text is None:
        words = vectors.vocabulary(names=are_names)
    else:
        words = [word for word in vectors.known(vectors.nouns_in(text)) if word[0].isupper() == are_names]
    decided = merged.noun_keys | {key.rstrip(STRESS) for key in merged.settings.removed}
    return [w for w in words if not merged.exact(stressed_key_of(w)) and key_of(w) not in decided]


def _negatives(
    catalog: Catalog, merged: MergedLexicon, vectors: Vectors, progress: Progress | None
) -> list[str]:
    """Examples of wrong words: those that the lexicon does not accept, and the answers of unrelated clues."""
    own = set(examples(merged, vectors))
    wrong = vectors.known(form.text for form in merged.listed.values() if not form.accepted)
    for id in tracked([id for id in catalog.clues if not catalog.is_extra(id)], progress):
        theirs = examples(catalog.merged(id), vectors)
        if len(own.intersection(theirs)) < _KIN * min(len(own), len(theirs)):
            wrong += theirs
    return [word for word in dict.fromkeys(wrong) if word not in own]
