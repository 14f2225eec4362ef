"""How many of other games' cards get a clue, and how their answers are judged.

    python benchmarks/cards.py [--eval FOLDER] [--show] [FILE ...]

A FILE with the column `card` alone is a list of cards. One with the columns `kind` (right or wrong), `clue` and
`answer` is judged too. FOLDER holds real_cards.tsv and real_answers.tsv, which may not be redistributed.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from statistics import mean

from evaluation import CASES, rows

from itzi_core import Judge, UnknownClueError

JUDGE = Judge()
ANY_CARD = JUDGE.for_any_clue()


def served(card: str) -> str:
    try:
        if not JUDGE.clue(card).unchecked:
            return "whole"
    except UnknownClueError:
        return "unknown"
    return "on the letter" if JUDGE.reading(card).startswith("any word;") else "in part"


def report_cards(cards: Iterable[str], *, show: bool) -> None:
    ways = {card: served(card) for card in cards}
    counts = Counter(ways.values())
    print(f"{len(ways)} cards:", ", ".join(f"{way} {counts[way] / len(ways):.1%}" for way in sorted(counts)))
    for card in ways if show else ():
        print(f"  {card}: {ANY_CARD.reading(card)}")


def report_answers(kind: str, answers: Iterable[tuple[str, str]], *, show: bool) -> None:
    """Each share is the mean over the cards. An unknown card's answers are judged on their letter, and so unsure."""
    verdicts = defaultdict(list)
    for card, answer in answers:
        verdicts[card].append(ANY_CARD.check(card, answer))
    shares = {
        status: mean(mean(one.status == status for one in of_card) for of_card in verdicts.values())
        for status in ("valid", "unsure", "invalid")
    }
    print(f"{kind} answers:", ", ".join(f"{status} {share:.1%}" for status, share in shares.items()))
    for card, of_card in verdicts.items() if show else ():
        if faults := [
            one.answer for one in of_card if one.status == ("invalid" if kind == "right" else "valid")
        ]:
            print(f"  {card}: {'; '.join(faults)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--eval", type=Path)
    parser.add_argument(
        "--show", action="store_true", help="list each card's reading, and the wrong verdicts"
    )
    args = parser.parse_args()
    paths = args.files or [CASES / "categories.tsv", CASES / "card_answers.tsv"]
    for path in paths + ([args.eval / "real_cards.tsv", args.eval / "real_answers.tsv"] if args.eval else []):
        table = [
            (row.get("kind", "right"), row.get("card") or row["clue"], row.get("answer"))
            for row in rows(path)
        ]
        print(f"\n{path.name}")
        report_cards((card for _, card, _ in table), show=args.show)
        for kind in dict.fromkeys(kind for kind, _, answer in table if answer is not None):
            report_answers(
                kind, [(card, answer) for one, card, answer in table if one == kind], show=args.show
            )


if __name__ == "__main__":
    main()
