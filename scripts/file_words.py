"""Move the words that only a lexicon has into the dictionary.

    python scripts/file_words.py [--close-edition]

A curator may add a new word, with its aliases and forms, straight to a file of data/lexicons. This script then puts
its sense under `rare`, in the file of the kind that the lexicon is about, and leaves only its name in the lexicon.

With --close-edition, the senses that are in no edition yet make the next one. A clue refuses them only once it has
been swept again, with `itzi lexicon sweep`.
"""

import argparse
from collections import defaultdict
from pathlib import Path

from checkout import DATA

from itzi_core.curation.common import combined
from itzi_core.curation.drafts import Draft
from itzi_core.lexicon.linking import Linker
from itzi_core.lexicon.listing import STANDINGS
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.parts import ACCEPTING, Entry
from itzi_core.lexicon.senses import NO_KIND, Rank
from itzi_core.lexicon.sources import read_all
from itzi_core.lexicon.word_files import read_editions, read_word_files
from itzi_core.lexicon.writer import entry_text


def file_words(data: Path, lexicons: list[Lexicon]) -> None:
    linker = Linker(read_word_files(data / "words"), lexicons)
    new: dict[str, dict[str, Entry]] = defaultdict(dict)
    for lexicon in lexicons:
        changes: dict[str, dict[int, Entry | None]] = defaultdict(dict)
        for section, at, entry in lexicon.walk(STANDINGS):
            own_kinds = linker.kinds_of(lexicon.id) if section in ACCEPTING else []
            kind = entry.kind or (own_kinds[0] if own_kinds else NO_KIND)
            known = [one.sense for one in linker.named(entry.name) if one.sense.rank != Rank.BARE]
            if not known or (
                entry.kind not in (None, NO_KIND) and not any(kind in one.kinds for one in known)
            ):
                sense = entry._replace(kind=None)
                new[kind][entry.name] = combined(new[kind].get(entry.name, sense), sense)
                changes[section][at] = Entry(entry.name, kind=entry.kind)
            elif entry.aliases:
                print(
                    f"{lexicon.where(section, at)}: {entry.name} is in the dictionary; put its aliases there"
                )
        if changes:
            draft = Draft(Path(lexicon.origin), [])
            for section, of_section in changes.items():
                draft.replace(section, of_section)
            draft.save()
    for kind, entries in new.items():
        append_rare(data / "words" / f"{kind}.yaml", list(entries.values()))
    print(f"{sum(map(len, new.values())):,} senses filed")


def append_rare(path: Path, entries: list[Entry]) -> None:
    """`rare` is the last section of a file."""
    text = path.read_text(encoding="utf-8")
    heading = "" if "\nrare:\n" in text else "\nrare:\n"
    path.write_text(
        text + heading + "".join(f"  - {entry_text(entry)}\n" for entry in entries), encoding="utf-8"
    )


def close_edition(data: Path) -> None:
    editions = read_editions(data / "editions")
    number = max(editions.values(), default=0) + 1
    lines = [f"# The senses that edition {number} of the dictionary added, by kind."]
    for file in read_word_files(data / "words"):
        kind = file.kind.id
        names = [
            one.names[0] for one in file.senses if not any((kind, name) in editions for name in one.names)
        ]
        if names and kind != NO_KIND:
            lines += ["", f"[{kind}]", *sorted(names)]
    (data / "editions" / f"{number}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(f"edition {number} is closed")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--close-edition", action="store_true")
    wants_edition = parser.parse_args().close_edition
    file_words(DATA, read_all([DATA / "lexicons", DATA / "lexicons" / "extra"]))
    if wants_edition:
        close_edition(DATA)


if __name__ == "__main__":
    main()
