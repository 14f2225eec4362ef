"""The shipped data, compiled.

An installed package has it in `data/index.bin`, made when the package was built. A checkout compiles it on first
use after a change, into `.compiled`, much as Python does with its own files.
"""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from zlib import crc32

from itzi_core._files import DATA, IS_CHECKOUT, mapped
from itzi_core.lexicon.shipped_index import Shipped

SHIPPED = DATA / "lexicons"

_PACKAGE = Path(__file__).parents[1]


@cache
def shipped() -> Shipped:
    return Shipped(compiled_in_checkout() if IS_CHECKOUT else mapped(DATA / "index.bin"))


def compiled_in_checkout() -> memoryview:
    folders = (
        DATA,
        SHIPPED,
        SHIPPED / "extra",
        DATA / "words",
        DATA / "editions",
        _PACKAGE / "italian",
        _PACKAGE / "lexicon",
    )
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
