"""Settling a kind for a clue: reading through its words, so that those left unlisted can be refused."""

from collections.abc import Iterable
from typing import NamedTuple

from itzi_core._files import StrPath
from itzi_core._text import quoted
from itzi_core.curation.common import Sources, resolve
from itzi_core.curation.editing import Edit, settle_kinds
from itzi_core.errors import InputError
from itzi_core.italian.folding import stressed_key_of
from itzi_core.italian.offensive import has_obscenity
from itzi_core.lexicon.shipped import shipped
from itzi_core.lexicon.sources import LexiconSource, read_all
from itzi_core.lexicon.vocabulary import LEMMA


class WordKind(NamedTuple):
    """A kind of word, and how one clue stands with it. `unlisted` are the words to read before settling it."""

    id: str
    name: str
    group: str
    settled: bool
    listed: int
    unlisted: list[str]


def kinds(
    target: LexiconSource, names: Iterable[str] | None = None, *, lexicons: Sources = ()
) -> list[WordKind]:
    """For a clue or a lexicon file: every kind, or those that `names` gives by id or by group."""
    catalog, id = resolve(target, read_all(lexicons))
    merged, vocabulary = catalog.merged(id), shipped().vocabulary
    wanted, settled = vocabulary.named(_checked(names)) if names else -1, vocabulary.named(merged.settled)
    words = [(text, vocabulary.word(stressed_key_of(text))) for text in shipped().swept]
    found = []
    for number, kind in enumerate(vocabulary.kinds):
        if wanted >> number & 1:
            own = [(text, word) for text, word in words if word.kinds >> number & 1 and word.marks & LEMMA]
            unlisted = [
                text for text, word in own if word.key not in merged.forms and not has_obscenity([word.key])
            ]
            listed = sum(word.key in merged.forms for _, word in own)
            found.append(
                WordKind(kind.id, kind.name, kind.group, bool(settled >> number & 1), listed, unlisted)
            )
    return found


def settle(target: StrPath, names: Iterable[str], *, folder: StrPath | None = None) -> Edit:
    """Settle kinds, by id or by group. From now on their words are invalid unless listed, so list them first."""
    return settle_kinds(target, _checked(names), folder=folder)


def _checked(names: Iterable[str]) -> list[str]:
    names = [names] if isinstance(names, str) else list(names)
    for name in names:
        if not shipped().vocabulary.named([name]):
            raise InputError(f"unknown kind {quoted(name)}; `itzi lexicon sweep CLUE` lists the kinds")
    return names
