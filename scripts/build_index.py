"""Rebuild data/index.* from the lexicons. Run it after any change to data/lexicons."""

import marisa_trie

from itzi_core._files import DATA
from itzi_core.lexicon.index import build_index
from itzi_core.lexicon.shipped import SHIPPED
from itzi_core.lexicon.sources import read_all


def main() -> None:
    clues, words = build_index(read_all(SHIPPED))
    (DATA / "index.json").write_bytes(clues.encode())
    marisa_trie.BytesTrie(sorted(words.items())).save(str(DATA / "index.marisa"))
    print(f"{len(words):,} keys")


if __name__ == "__main__":
    main()
