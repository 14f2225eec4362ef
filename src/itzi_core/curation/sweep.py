"""Settling a kind for a clue: reading through its words, so that those left unlisted can be refused.

A kind is a class of words, such as `pesce`. The vocabulary gives a set of kinds as an integer, in which
bit n stands for its kind number n.
"""

from collections.abc import Iterable
from typing import NamedTuple

from itzi_core._files import StrPath
from itzi_core._text import quoted
from itzi_core.curation.common import Sources, resolve
from itzi_core.curation.drafts import Draft
from itzi_core.curation.editing import Edit
from itzi_core.curation.shelf import edit_one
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
    wanted = vocabulary.named(_checked(names) if names else [kind.id for kind in vocabulary.kinds])
    settled = vocabulary.named(merged.settled)
    words = [(text, vocabulary.word(stressed_key_of(text))) for text in shipped().swept]
    found = []
    for number, kind in enumerate(vocabulary.kinds):
        bit = 1 << number
        if not wanted & bit:
            continue
        members = [(text, word.key) for text, word in words if word.kinds & bit and word.marks & LEMMA]
        listed = sum(key in merged.forms for _, key in members)
        unlisted = [text for text, key in members if key not in merged.forms and not has_obscenity([key])]
        found.append(WordKind(kind.id, kind.name, kind.group, bool(settled & bit), listed, unlisted))
    return found


def settle(target: StrPath, names: Iterable[str], *, folder: StrPath | None = None) -> Edit:
    """Settle kinds, by id or by group. From now on their words are invalid unless listed, so list them first."""
    checked = _checked(names)
    return edit_one(target, folder, lambda draft: _settle_in(draft, checked))


def _settle_in(draft: Draft, names: list[str]) -> Edit:
    settled, vocabulary = draft.merged().settled, shipped().vocabulary
    unsettled = ~vocabulary.named(settled)
    new = [name for name in names if vocabulary.named([name]) & unsettled]
    if new:
        draft.set_key("settled", f"[{', '.join([*settled, *new])}]")
    return Edit(draft.path, new, [name for name in names if name not in new])


def _checked(names: Iterable[str]) -> list[str]:
    names = [names] if isinstance(names, str) else list(names)
    for name in names:
        if not shipped().vocabulary.named([name]):
            raise InputError(f"unknown kind {quoted(name)}; `itzi lexicon sweep CLUE` lists the kinds")
    return names
