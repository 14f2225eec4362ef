"""Lists what goes into the JavaScript bundle, as JSON in the file that the argument names. gather.js runs it."""

import json
import sys
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path
from typing import Any

from pydantic import create_model

from itzi_core.lexicon.shipped import compiled_in_checkout
from itzi_core.server import replies, schema

JS = Path(__file__).parents[1]
SOURCE, DATA = JS.parent / "src", JS.parent / "data"

#: These need a terminal, a server or an extra.
_LEFT_OUT = {"__main__.py", "_sheets", "cli", "curation", "marking", "printing", "server", "voice"}
#: The YAML that the index is compiled from is not needed to judge.
_DATA_FILES = ("NOTICE.md", "deck.yaml", "trigrams.bin", "words.bin")


def shipped_packages() -> list[Distribution]:
    lines = (JS / "requirements.txt").read_text(encoding="utf-8").splitlines()
    return [distribution(line.partition("==")[0]) for line in lines if line and not line.startswith("#")]


def code() -> Iterator[tuple[str, Path]]:
    """Each Python file, with its path under site-packages."""
    for path in (SOURCE / "itzi_core").rglob("*.py"):
        if path.relative_to(SOURCE).parts[1] not in _LEFT_OUT:
            yield path.relative_to(SOURCE).as_posix(), path
    for path in (JS / "itzi_bridge").glob("*.py"):
        yield path.relative_to(JS).as_posix(), path
    for package in shipped_packages():
        for file in package.files or ():
            if file.suffix == ".py" and ".." not in file.parts:
                yield file.as_posix(), Path(file.locate())


def data(folder: Path) -> Iterator[tuple[str, Path]]:
    """Each data file, where an installed package has it."""
    index = folder / "index.bin"
    index.write_bytes(compiled_in_checkout())
    for path in (index, *(DATA / name for name in _DATA_FILES)):
        yield f"itzi_core/data/{path.name}", path


def licence_of(package: Distribution) -> dict[str, Any]:
    files = [file for file in package.files or () if file.name.startswith(("LICENSE", "COPYING"))]
    if not files:
        sys.exit(f"{package.name} has no licence file to put in the bundle")
    return {
        "name": package.name,
        "version": package.version,
        "licence": package.metadata.json.get("license_expression") or package.metadata["License"],
        "texts": [file.read_text(encoding="utf-8") for file in files],
    }


def protocol_schema() -> dict[str, Any]:
    """One JSON Schema with a property for each type that the package takes or gives."""
    types: dict[str, Any] = {
        "Checked": replies.CHECKED,
        "Clue": replies.ClueOut,
        "Command": schema.Command,
        "FoundClue": replies.FoundClue,
        "GameEvents": replies.EVENTS,
        "Server": replies.ServerOut,
        "Update": replies.Update,
    }
    required: dict[str, Any] = {name: (kind, ...) for name, kind in types.items()}
    found: dict[str, Any] = create_model("Protocol", **required).model_json_schema()
    return found


def main(report: Path) -> None:
    gathered = {
        "code": dict(sorted(code())),
        "data": dict(data(report.parent)),
        "packages": [licence_of(package) for package in shipped_packages()],
        "schema": protocol_schema(),
    }
    report.write_text(json.dumps(gathered, default=str), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
