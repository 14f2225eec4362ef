"""Right answers refused and wrong answers accepted, for the judge and three peers on the same lexicons.

    python benchmarks/accuracy.py [--eval FOLDER] [--dictionary FILE] [--show]

FOLDER holds human_answers.tsv and misspellings.tsv, which may not be redistributed. FILE is the word list
of Debian's `witalian`. Whatever is missing is left out of the report.
"""

import argparse
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import evaluation
from evaluation import Case
from rapidfuzz import fuzz, process
from symspellpy import SymSpell, Verbosity

from itzi_core import Judge, Lexicon
from itzi_core.italian.folding import key_of

Accepts = Callable[[Case], bool]


def share(part: float, whole: float) -> str:
    return f"{part / whole:.1%} ({part:,.0f} of {whole:,.0f})"


def peers(judge: Judge, cases: Sequence[Case]) -> dict[str, Accepts]:
    """Each peer gets our folding and our letter test, and the setting that makes its fewest errors."""

    @cache
    def keys(clue: str) -> list[str]:
        return sorted({key_of(entry) for entry in judge.entries(clue)})

    @cache
    def speller(clue: str) -> SymSpell:
        symspell = SymSpell(max_dictionary_edit_distance=2)
        for key in keys(clue):
            symspell.create_dictionary_entry(key, 1)
        return symspell

    @cache
    def nearest(case: Case) -> tuple[str, float]:
        return process.extractOne(key_of(case.answer), keys(case.clue), scorer=fuzz.ratio)[:2]

    def fits(case: Case, key: str) -> bool:
        return case.letters is None or key[0].upper() in case.letters

    def by_ratio(threshold: int) -> Accepts:
        return lambda case: nearest(case)[1] >= threshold and fits(case, nearest(case)[0])

    def by_distance(distance: int) -> Accepts:
        def accepts(case: Case) -> bool:
            found = speller(case.clue).lookup(key_of(case.answer), Verbosity.TOP, distance)
            return bool(found) and fits(case, found[0].term)

        return accepts

    def best(make: Callable[[int], Accepts], settings: range) -> int:
        # The two kinds of error weigh the same, however many cases there are of each.
        return min(settings, key=lambda setting: sum(error_rates(make(setting), cases)))

    threshold, distance = best(by_ratio, range(50, 101)), best(by_distance, range(1, 3))
    return {
        "exact matching": by_ratio(100),
        f"extractOne, ratio {threshold}": by_ratio(threshold),
        f"symspellpy, distance {distance}": by_distance(distance),
    }


def error_rates(accepts: Accepts, cases: Sequence[Case]) -> tuple[float, float]:
    refused = [not accepts(case) for case in cases if case.right]
    accepted = [accepts(case) for case in cases if not case.right]
    return sum(refused) / len(refused), sum(accepted) / len(accepted)


class Report:
    def __init__(self, judge: Judge, show: bool) -> None:
        self.judge, self.show = judge, show

    def status(self, case: Case) -> str:
        return self.judge.check(case.clue, case.answer, letters=case.letters).status

    def line(self, title: str, cases: Sequence[Case], status: str, *, wanted: bool = True) -> None:
        hits = [self.status(case) == status for case in cases]
        print(f"{title}, {status}: {share(sum(hits), len(cases))}")
        for case, hit in zip(cases, hits, strict=True):
            if self.show and hit != wanted:
                print(
                    f"    {case.clue}: {case.answer} ({case.kind}) {self.judge.check(case.clue, case.answer).reason}"
                )

    def comparison(self, title: str, cases: Sequence[Case]) -> None:
        right = sum(case.right for case in cases)
        print(f"\n{title}: {right} right answers, {len(cases) - right} wrong ones")
        print(f"{'':26}{'right refused':>15}{'wrong accepted':>16}")
        ours = {"itzi-core": lambda case: self.status(case) == "valid"}
        for name, accepts in (ours | peers(self.judge, cases)).items():
            refused, accepted = error_rates(accepts, cases)
            print(f"{name:26}{refused:>15.1%}{accepted:>16.1%}")

    def labelled(self, cases: Sequence[Case]) -> None:
        self.line("labelled accepts", [case for case in cases if case.right], "valid")
        self.line("labelled rejects", [case for case in cases if not case.right], "valid", wanted=False)
        kinds = ("real-word-neighbour", "wrong-category")
        near = [c for c in cases if c.kind in kinds and self.judge.clue(c.clue).coverage != "partial"]
        self.line("neighbours and wrong categories", near, "invalid")

    def human(self, cases: Sequence[Case]) -> None:
        for source in dict.fromkeys(case.kind for case in cases):
            own = [case for case in cases if case.kind == source]
            self.line(source, own, "valid")
            self.line(source, own, "invalid", wanted=False)
            if source == "fluency":
                valid = sum(case.count for case in own if self.status(case) == "valid")
                print(f"{source} by count, valid: {share(valid, sum(case.count for case in own))}")

    def misspellings(self, rows: Sequence[dict[str, str]]) -> None:
        judge = Judge(lexicons=Lexicon("parole", "Si scrive", [row["right"] for row in rows]), builtin=False)
        verdicts = [(row, judge.check("parole", row["wrong"])) for row in rows]
        missed = [
            (row, v) for row, v in verdicts if not (v.is_valid and key_of(v.entry) == key_of(row["right"]))
        ]
        print(f"misspellings matched to the right word: {share(len(rows) - len(missed), len(rows))}")
        for row, verdict in missed if self.show else ():
            print(f"    {row['wrong']} for {row['right']}: {verdict.reason} {verdict.entry or ''}")

    def dictionary(self, words: Sequence[str]) -> None:
        for clue in ("animale", "frutto", "colore", "mestiere"):
            verdicts = (self.judge.check(clue, word) for word in words)
            taken = [v for v in verdicts if v.is_valid and v.match in ("sound", "typo")]
            print(f"dictionary words taken as a misspelling, {clue}: {len(taken)} of {len(words):,}")
            if self.show:
                print("   ", ", ".join(f"{v.answer} ({v.entry})" for v in taken))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--eval", type=Path)
    parser.add_argument("--dictionary", type=Path, default=Path("/usr/share/dict/italian"))
    parser.add_argument("--show", action="store_true", help="list the cases that go wrong")
    args = parser.parse_args()
    report = Report(Judge(), args.show)

    labelled = evaluation.labelled("hard_cases.tsv", "reported_faults.tsv")
    report.labelled(labelled)
    human = evaluation.human(args.eval / "human_answers.tsv") if args.eval else []
    report.human(human)
    if args.eval:
        report.misspellings(evaluation.rows(args.eval / "misspellings.tsv"))
    words = args.dictionary.read_text(encoding="utf-8").split() if args.dictionary.exists() else []
    report.line("one slip", list(evaluation.slips(report.judge, set(map(key_of, words)))), "valid")
    if words:
        report.dictionary(words)
    report.comparison("Labelled cases", labelled)
    if human:
        report.comparison("Labelled cases and people's answers", labelled + human)


if __name__ == "__main__":
    main()
