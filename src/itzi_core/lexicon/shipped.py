"""The shipped data, compiled.

An installed package has it in `data/index.bin`, made when the package was built. A checkout compiles it on first
use after a change, into `.compiled`, much as Python does with its own files.
"""

import json
import os
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from zlib import crc32

from itzi_core._files import DATA, IS_CHECKOUT, mapped
from itzi_core.lexicon.index import ClueIndex
from itzi_core.lexicon.packing import Packed
from itzi_core.lexicon.parts import Clue, Coverage, Difficulty
from itzi_core.lexicon.tail_groups import TailGroups
from itzi_core.lexicon.vocabulary import Vocabulary

SHIPPED = DATA / "lexicons"

_PACKAGE = Path(__file__).parents[1]


class Shipped:
    def __init__(self, data: memoryview) -> None:
        self._packed = Packed(data)
        header = self._packed.header
        self.clues: dict[str, Clue] = {
            id: Clue(id, text, Coverage(coverage), theme, Difficulty(difficulty))
            for id, text, coverage, theme, difficulty, _ in header["clues"]
        }
        self.includes: dict[str, list[str]] = {row[0]: row[-1] for row in header["clues"]}
        #: The ids, by the keys of ids and texts.
        self.keys: dict[str, str] = header["keys"]
        #: Each clue's bit in a set of clues.
        self.bits: dict[str, int] = {id: 1 << number for number, id in enumerate(self.clues)}

    def index(self, id: str) -> ClueIndex:
        return ClueIndex(self._packed[f"clue {id}"])

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(Packed(self._packed["words"]))

    @cached_property
    def tails(self) -> TailGroups:
        return TailGroups(Packed(self._packed["tails"]))

    @cached_property
    def swept(self) -> list[str]:
        """The words that a curator reads when settling a kind, as they are spelled."""
        return str(self._packed["swept"], "utf-8").split("\n")

    @cached_property
    def wordings(self) -> dict[str, list[str]]:
        wordings: dict[str, list[str]] = json.loads(bytes(self._packed["wordings"]))
        return wordings


@cache
def shipped() -> Shipped:
    return Shipped(compiled_in_checkout() if IS_CHECKOUT else mapped(DATA / "index.bin"))


def compiled_in_checkout() -> memoryview:
    folders = (DATA, SHIPPED, DATA / "kinds", _PACKAGE / "italian", _PACKAGE / "lexicon")
    files = (entry for folder in folders for entry in os.scandir(folder) if entry.is_file())
    stamps = sorted((file.name, (stat := file.stat()).st_size, stat.st_mtime_ns) for file in files)
    path = DATA.parent / ".compiled" / f"{crc32(repr(stamps).encode()):08x}.bin"
    if path.exists():
        return mapped(path)
    from itzi_core.lexicon.build import compile_shipped

    data = compile_shipped()
    with suppress(OSError):  # a checkout that cannot be written to still works, slowly
        path.parent.mkdir(exist_ok=True)
        draft = path.with_suffix(f".{os.urandom(4).hex()}.tmp")
        draft.write_bytes(data)
        draft.replace(path)
        for stale in set(path.parent.glob("*.bin")) - {path}:
            stale.unlink()
    return memoryview(data)
