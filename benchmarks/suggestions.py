"""`suggest` against nearness to a plain centroid, with half of each lexicon hidden. Needs it_core_news_md.

Both rank the same candidates. The score is the share of the first 50 that are in the hidden half,
averaged over three ways to split each lexicon.
"""

import random
from statistics import mean

from itzi_core import Judge, Lexicon
from itzi_core.curation import suggest
from itzi_core.curation.suggest import candidates, examples
from itzi_core.curation.vectors import load_vectors
from itzi_core.italian.folding import key_of
from itzi_core.lexicon.own import lay_over

CLUES = "animale frutto verdura uccello mestiere strumento-musicale capo-di-abbigliamento sport fiore dolce".split()
PROPOSALS = 50
SPLITS = 3


def halve(judge: Judge, clue: str, seed: int) -> tuple[Lexicon, set[str]]:
    """A lexicon of half of a clue's entries, and the keys of the other half.

    An entry's aliases go with it, so that no synonym gives a hidden word away.
    """
    entries: dict[str, list[str]] = {}
    for spelling in judge.entries(clue):
        entries.setdefault(judge.check(clue, spelling).canonical, []).append(spelling)
    groups = random.Random(seed).sample(sorted(entries.values()), len(entries))
    shown = Lexicon(clue, judge.clue(clue).text, [spelling for group in groups[::2] for spelling in group])
    return shown, {key_of(spelling) for group in groups[1::2] for spelling in group}


def by_centroid(lexicon: Lexicon) -> list[str]:
    vectors, merged = load_vectors(), lay_over(lexicon)
    words = candidates(merged, vectors)
    nearness = vectors.matrix(words) @ vectors.matrix(examples(merged, vectors)).mean(axis=0)
    return [words[at] for at in (-nearness).argsort(kind="stable")[:PROPOSALS]]


def score(shown: Lexicon, hidden: set[str]) -> list[float]:
    """The share of proposals that are hidden words: for `suggest`, and for the centroid."""
    ours = [proposal.word for proposal in suggest(shown, limit=PROPOSALS)]
    return [mean(key_of(word) in hidden for word in words) for words in (ours, by_centroid(shown))]


def main() -> None:
    judge = Judge()
    shares = []
    print("| Clue | suggest | Centroid |\n|---|---|---|")
    for clue in CLUES:
        splits = [score(*halve(judge, clue, seed)) for seed in range(SPLITS)]
        shares.append([mean(column) for column in zip(*splits, strict=True)])
        print(f"| {clue} | {shares[-1][0]:.0%} | {shares[-1][1]:.0%} |")
    print("| mean | {:.1%} | {:.1%} |".format(*map(mean, zip(*shares, strict=True))))


if __name__ == "__main__":
    main()
