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
from itzi_core.italian.offensive import has_obscenity
from itzi_core.lexicon.parts import EDITION_MARK
from itzi_core.lexicon.shipped import shipped
from itzi_core.lexicon.sources import LexiconSource, read_all
from itzi_core.lexicon.vocabulary import UNREAD, split_edition


class WordKind(NamedTuple):
    """A kind of word, and how one clue stands with it. `unlisted` are the words to read before settling it.

    `settled` says that it was read up to the dictionary's last edition.
    """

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
    by_edition = vocabulary.settled_by_edition(merged.settings.settled)
    settled = by_edition[-1] if len(by_edition) == vocabulary.edition else 0
    words = [(text, vocabulary.word(key)) for text, (key, _) in vocabulary.swept.items()]
    unlisted_keys = {word.key for _, word in words if not merged.exact(word.key)}
    found = []
    for number, kind in enumerate(vocabulary.kinds):
        bit = 1 << number
        if not wanted & bit:
            continue
        members = [(text, word.key) for text, word in words if word.kinds & bit and word.edition != UNREAD]
        listed = sum(key not in unlisted_keys for _, key in members)
        unlisted = [text for text, key in members if key in unlisted_keys and not has_obscenity([key])]
        found.append(WordKind(kind.id, kind.name, kind.group, bool(settled & bit), listed, unlisted))
    return found


def settle(target: StrPath, names: Iterable[str], *, folder: StrPath | None = None) -> Edit:
    """Settle kinds, by id or by group. From now on their words are invalid unless listed, so list them first."""
    checked = _checked(names)
    return edit_one(target, folder, lambda draft: _settle_in(draft, checked))


def _settle_in(draft: Draft, names: list[str]) -> Edit:
    settled, vocabulary = draft.merged().settings.settled, shipped().vocabulary
    up_to_date = [name for name, edition in map(split_edition, settled) if edition >= vocabulary.edition]
    new = [name for name in names if vocabulary.named([name]) & ~vocabulary.named(up_to_date)]
    if new:
        mark = f"{EDITION_MARK}{vocabulary.edition}" if vocabulary.edition > 1 else ""
        kept = [name for name in settled if split_edition(name)[0] not in new]
        draft.set_key("settled", f"[{', '.join([*kept, *(name + mark for name in new)])}]")
    return Edit(draft.path, new, [name for name in names if name not in new])


def _checked(names: Iterable[str]) -> list[str]:
    names = [names] if isinstance(names, str) else list(names)
    for name in names:
        if not shipped().vocabulary.named([name]):
            raise InputError(f"unknown kind {quoted(name)}; `itzi lexicon sweep CLUE` lists the kinds")
    return names
