"""Rewriting senses in the dictionary's files, where each stands on one line."""

from collections.abc import Callable, Sequence
from pathlib import Path

from itzi_core._yaml import scalar
from itzi_core.lexicon.senses import Sense
from itzi_core.lexicon.word_files import read_word_file


def set_facts(path: Path, facts_of: Callable[[Sense], Sequence[str]]) -> None:
    """Give each sense of a file the facts that a function says it has."""
    file, lines = read_word_file(path), path.read_text(encoding="utf-8").split("\n")
    for sense, place in zip(file.senses, file.places, strict=True):
        facts = tuple(facts_of(sense))
        if facts != tuple(sense.facts):
            lines[place.line - 1] = f"  - {sense_text(sense._replace(facts=facts), file.inflect)}"
    path.write_text("\n".join(lines), encoding="utf-8")


def sense_text(sense: Sense, usual_inflection: str | None = None) -> str:
    name, *aliases = sense.names
    lists = {"aliases": aliases, "forms": sense.forms, "feminine": sense.feminine, "kinds": sense.kinds[1:]}
    options = [f"{key}: [{', '.join(map(scalar, texts))}]" for key, texts in lists.items() if texts]
    if sense.inflect and (sense.inflect != usual_inflection or not name[0].islower()):
        options.append(f"inflect: {sense.inflect}")
    if sense.facts:
        options.append(f"facts: [{', '.join(sense.facts)}]")
    return f"{scalar(name)}: {{{', '.join(options)}}}" if options else scalar(name)
