"""What the curation tools share: finding the lexicon that is meant, and reporting progress."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from itzi_core._files import StrPath
from itzi_core.italian.folding import key_of
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.parts import Entry
from itzi_core.lexicon.shipped import shipped
from itzi_core.lexicon.sources import LexiconSource
from itzi_core.lexicon.wording import is_id_like

#: Called with how many steps are done, and how many there are.
Progress = Callable[[int, int], None]
Sources = LexiconSource | Iterable[LexiconSource]

_Item = TypeVar("_Item")


def tracked(items: Sequence[_Item], progress: Progress | None) -> Iterator[_Item]:
    for done, item in enumerate(items):
        if progress:
            progress(done, len(items))
        yield item
    if progress:
        progress(len(items), len(items))


def is_file_name(target: StrPath) -> bool:
    """Whether this names a lexicon file rather than a clue."""
    return not isinstance(target, str) or re.search(r"(?i)\.ya?ml$", target) is not None


def is_new_clue(catalog: Catalog, clue: str) -> bool:
    """Whether this is the text of a clue that has no lexicon. An unknown id is more likely a slip."""
    return bool(key_of(clue)) and not is_id_like(clue) and catalog.seek(clue) is None


def combined(old: Entry, new: Entry) -> Entry:
    """One entry with the aliases and forms of both."""
    pairs = (old.aliases + new.aliases, old.forms + new.forms, old.feminine + new.feminine)
    aliases, forms, feminine = (tuple(dict.fromkeys(texts)) for texts in pairs)
    return Entry(old.name, aliases, forms, feminine, new.inflect or old.inflect)


def loaded(target: LexiconSource) -> Lexicon | str:
    """The lexicon, if the target is one or names a file; else the name of a clue."""
    if isinstance(target, Lexicon):
        return target
    return Lexicon.load(target) if is_file_name(target) else os.fspath(target)


def resolve(target: LexiconSource, own: Sequence[Lexicon]) -> tuple[Catalog, str]:
    """A catalog in which the target, a clue or a lexicon, is laid over `own`; and the target's clue id."""
    target = loaded(target)
    if isinstance(target, str):
        catalog = Catalog(own)
        return catalog, catalog.find(target).id
    place = os.path.realpath(target.origin)
    others = [other for other in own if os.path.realpath(other.origin) != place]
    if target.extends is None:
        others = [other for other in others if other.extends or other.id != target.id]
    catalog = Catalog([*others, *_needed_siblings(target, others), target])
    return catalog, catalog.id_of(target)


def _needed_siblings(lexicon: Lexicon, given: Sequence[Lexicon]) -> list[Lexicon]:
    """The files beside a lexicon that it includes or extends, where they were not given."""
    known = {lexicon.id, *(other.id for other in given), *shipped().clues}
    found = [lexicon]
    for one in found:
        for id in filter(None, (*one.includes, one.extends)):
            path = Path(one.origin).parent / f"{id}.yaml"
            if id not in known and one.lines and os.path.isfile(path):
                known.add(id)
                found.append(Lexicon.load(path))
    return found[1:]
