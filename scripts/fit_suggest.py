"""Fit the `_WEIGHTS` of curation/suggest.py, and print them. Needs it_core_news_md.

Half of each lexicon is hidden, and the other half suggests candidates. A logistic regression then learns
which candidates are in the hidden half. benchmarks/suggestions.py measures the result on other lexicons.
"""

import sys

import numpy
from checkout import ROOT

from itzi_core import Judge
from itzi_core.curation.suggest import gather_evidence
from itzi_core.italian.folding import key_of
from itzi_core.lexicon.catalog import Catalog

sys.path.append(str(ROOT / "benchmarks"))
from suggestions import CLUES as BENCHMARKED
from suggestions import halve

CLUES = (
    "albero pesce insetto bevanda mezzo-di-trasporto parte-del-corpo colore mobile formaggio attrezzo edificio "
    "giocattolo spezia malattia metallo nazione nome-femminile tessuto emozione tipo-di-pasta"
).split()


def logistic_regression(points: numpy.ndarray, labels: numpy.ndarray) -> numpy.ndarray:
    """By Newton's method, with a slight pull towards zero. The intercept, which ranks nothing, is dropped."""
    points = numpy.column_stack([points, numpy.ones(len(points))])
    weights = numpy.zeros(points.shape[1])
    for _ in range(25):
        chances = 1 / (1 + numpy.exp(-points @ weights))
        curvature = (points.T * (chances * (1 - chances))) @ points + numpy.eye(len(weights))
        weights -= numpy.linalg.solve(curvature, points.T @ (chances - labels) + weights)
    return weights[:-1]


def main() -> None:
    assert set(CLUES).isdisjoint(BENCHMARKED)
    judge, points, labels = Judge(), [], []
    for clue in CLUES:
        shown, hidden = halve(judge, clue, seed=0)
        words, evidence = gather_evidence(Catalog([shown]), clue)
        points.append(numpy.column_stack(list(evidence.values())))
        labels += [key_of(word) in hidden for word in words]
    weights = logistic_regression(numpy.vstack(points), numpy.array(labels))
    for name, weight in zip(evidence, weights, strict=True):
        print(f'    "{name}": {weight:.1f},')


if __name__ == "__main__":
    main()
