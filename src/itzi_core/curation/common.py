"""What the curation tools share: finding the lexicon that is meant, and reporting progress."""

import os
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
    """Yield the items, telling `progress` before each one and at the end."""
    for done, item in enumerate(items):
        if progress:
            progress(done, len(items))
        yield item
    if progress:
        progress(len(items), len(items))


def is_file_name(target: StrPath) -> bool:
    """Whether this names a lexicon file rather than a clue."""
    return not isinstance(target, str) or target.lower().endswith((".yaml", ".yml"))


def is_new_clue(catalog: Catalog, clue: str) -> bool:
    """Whether this is the text of a clue that has no lexicon. An unknown id, such as "anmale", is a slip."""
    return bool(key_of(clue)) and not is_id_like(clue) and catalog.seek(clue) is None


def combined(old: Entry, new: Entry) -> Entry:
    """One entry, with the name of the old one and the aliases and forms of both."""
    return Entry(
        old.name,
        aliases=tuple(dict.fromkeys(old.aliases + new.aliases)),
        forms=tuple(dict.fromkeys(old.forms + new.forms)),
        feminine=tuple(dict.fromkeys(old.feminine + new.feminine)),
        inflect=new.inflect or old.inflect,
    )


def loaded(target: LexiconSource) -> Lexicon | str:
    """The lexicon, if the target is one or names a file; else the name of a clue."""
    if isinstance(target, Lexicon):
        return target
    return Lexicon.load(target) if is_file_name(target) else os.fspath(target)


def resolve(target: LexiconSource, own: Sequence[Lexicon]) -> tuple[Catalog, str]:
    """A catalog that knows the target, a clue or a lexicon, and the user's `own` lexicons; and the target's id."""
    target = loaded(target)
    catalog = Catalog(lexicons_with(target, own))
    return catalog, catalog.find(target).id if isinstance(target, str) else catalog.id_of(target)


def lexicons_with(target: Lexicon | str, own: Sequence[Lexicon]) -> list[Lexicon]:
    """The user's lexicons with the target among them, in place of any other version of it."""
    if isinstance(target, str):
        return list(own)
    path = os.path.realpath(target.origin)
    others = [other for other in own if os.path.realpath(other.origin) != path]
    if target.extends is None:
        others = [other for other in others if other.extends or other.id != target.id]
    return [*others, *_needed_siblings(target, others), target]


def _needed_siblings(lexicon: Lexicon, given: Sequence[Lexicon]) -> list[Lexicon]:
    """The files beside a lexicon that it includes or extends, directly or not, and that were not given."""
    known = {lexicon.id, *(other.id for other in given), *shipped().clues}
    was_read_from_file = bool(lexicon.lines)
    pending = [lexicon] if was_read_from_file else []
    siblings = []
    while pending:
        current = pending.pop()
        for id in filter(None, (*current.includes, current.extends)):
            path = Path(current.origin).parent / f"{id}.yaml"
            if id not in known and os.path.isfile(path):
                known.add(id)
                siblings.append(Lexicon.load(path))
                pending.append(siblings[-1])
    return siblings
