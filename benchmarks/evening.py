"""One evening of answers in a fresh process, for `speed.py`: python evening.py PLAYER FILE.

Prints the seconds in all, those of the slowest answer, and the peak memory in MB. Imports are not timed; all
that a player would wait for after them is, the judge's and the peers' set-up included.
"""

import json
import sys
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path

from rapidfuzz import fuzz, process


def itzi(entries: dict[str, list[str]]) -> Callable[[], Callable[[str, str], object]]:
    from itzi_core import Judge

    return lambda: Judge().check


def extract_one(entries: dict[str, list[str]]) -> Callable[[], Callable[[str, str], object]]:
    return lambda: lambda clue, answer: process.extractOne(answer, entries[clue], scorer=fuzz.ratio)


def symspell(entries: dict[str, list[str]]) -> Callable[[], Callable[[str, str], object]]:
    from symspellpy import SymSpell, Verbosity

    @cache
    def speller(clue: str) -> SymSpell:
        built = SymSpell(max_dictionary_edit_distance=2)
        for entry in entries[clue]:
            built.create_dictionary_entry(entry, 1)
        return built

    return lambda: lambda clue, answer: speller(clue).lookup(answer, Verbosity.TOP, 2)


def peak_megabytes() -> float:
    """From /proc, since `ru_maxrss` starts at the parent's."""
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status["VmHWM"].split()[0]) / 1024


def main() -> None:
    data = json.loads(Path(sys.argv[2]).read_text(encoding="utf-8"))
    start_up = {"itzi": itzi, "extractOne": extract_one, "symspellpy": symspell}[sys.argv[1]](
        data.get("entries", {})
    )
    began, slowest = time.perf_counter(), 0.0
    check = start_up()
    for clue, answer in data["answers"]:
        start = time.perf_counter()
        check(clue, answer)
        slowest = max(slowest, time.perf_counter() - start)
    print(time.perf_counter() - began, slowest, peak_megabytes())


if __name__ == "__main__":
    main()
