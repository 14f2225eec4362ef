"""What changed between two versions of a lexicon, and which logged verdicts would flip."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from itzi_core._files import StrPath
from itzi_core.curation.common import Progress, Sources, loaded, resolve, tracked
from itzi_core.curation.logs import OnError, read_logs
from itzi_core.errors import InputError
from itzi_core.italian.folding import key_of, parse_letters
from itzi_core.judge.choice import decide, verdict_of
from itzi_core.judge.verdict import Verdict
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.forms import Form
from itzi_core.lexicon.merged import MergedLexicon
from itzi_core.lexicon.sources import LexiconSource, read_all
from itzi_core.lexicon.view import ClueView


class Change(NamedTuple):
    """`kind` is setting, word or form. `old` is None for what was added, `new` for what was removed."""

    kind: str
    name: str
    old: str | None
    new: str | None


class Flip(NamedTuple):
    old: Verdict
    new: Verdict
    times: int


class Diff(NamedTuple):
    changes: list[Change]
    flips: list[Flip]


def diff(
    old: LexiconSource,
    new: LexiconSource,
    *,
    logs: StrPath | Iterable[StrPath] = (),
    lexicons: Sources = (),
    on_error: OnError | None = None,
    progress: Progress | None = None,
) -> Diff:
    """Compare two lexicons, each a file or a clue, by what they accept: order and layout are no change."""
    old, new = loaded(old), loaded(new)
    # Where one version is a clue, the other's file is no part of it, even if it is among `lexicons`.
    own = [lexicon for lexicon in read_all(lexicons) if lexicon not in (old, new)]
    (old_catalog, old_id), (new_catalog, new_id) = resolve(old, own), resolve(new, own)
    before, after = old_catalog.merged(old_id), new_catalog.merged(new_id)
    asked = Counter(
        (verdict.clue, verdict.clue_text, verdict.answer, verdict.letters)
        for verdict, ruled in read_logs(logs, on_error)
        if ruled is None
    )
    sides = _Side(old_catalog, before, after), _Side(new_catalog, after, before)
    flips = []
    for question, times in tracked(asked.most_common(), progress):
        then, now = (side.check(*question) for side in sides)
        if then is not None and now is not None and then.status is not now.status:
            flips.append(Flip(then, now, times))
    return Diff(list(_changes(before, after)), flips)


class _Side:
    """One version, which answers for the logged clue of either, and for the clues that include it."""

    def __init__(self, catalog: Catalog, merged: MergedLexicon, other: MergedLexicon) -> None:
        self._catalog, self._merged = catalog, merged
        self._names = {key_of(name) for one in (merged, other) for name in (one.clue.id, one.clue.text)}
        self._views: dict[str, ClueView] = {}

    def check(self, clue: str, text: str, answer: str, letters: str | None) -> Verdict | None:
        id = self._merged.clue.id if {key_of(clue), key_of(text)} & self._names else clue
        if not self._catalog.knows(id):
            return None
        if id not in self._views:
            self._views[id] = ClueView(self._catalog, self._catalog.described(id))
        with suppress(InputError):
            view, wanted = self._views[id], None if letters is None else parse_letters(letters)
            return verdict_of(view, answer, wanted, decide(view, answer, wanted, typos=True, strict=False))
        return None


def _changes(before: MergedLexicon, after: MergedLexicon) -> Iterator[Change]:
    old, new = _settings(before), _settings(after)
    yield from (Change("setting", key, old[key], new[key]) for key in old if old[key] != new[key])
    for key in sorted(before.listed.keys() | after.listed.keys()):
        then, now = before.listed.get(key), after.listed.get(key)
        if then != now:
            name = (after.listed.get(key) or before.listed[key]).text
            yield Change("word", name, then and _describe(then, name), now and _describe(now, name))
    kept = {form.text for form in before.listed.values()} & {form.text for form in after.listed.values()}
    for key in sorted(
        (before.forms.keys() ^ after.forms.keys()) - before.listed.keys() - after.listed.keys()
    ):
        then, now = before.forms.get(key), after.forms.get(key)
        if any(form and form.text in kept for form in (then, now)):
            yield Change("form", key, then and f"form of {then.text}", now and f"form of {now.text}")


def _describe(form: Form, name: str) -> str:
    alias = f", alias of {form.canonical}" if form.canonical != form.text else ""
    return form.standing.name.lower() + alias + (f", spelled {form.text}" if form.text != name else "")


def _settings(merged: MergedLexicon) -> dict[str, str | None]:
    lists = {
        "nouns": merged.nouns,
        "includes": [other.clue.id for other in merged.included],
        "disjoint": merged.disjoint,
        "tails": merged.tails or (),
        "kinds": merged.kinds,
        "settled": merged.settled,
        "wordings": merged.wordings,
    }
    _, text, coverage, theme, difficulty = merged.clue
    settings = {
        "clue": text,
        "coverage": coverage,
        "theme": theme,
        "difficulty": difficulty,
        "inflect": merged.inflect,
        "style": merged.style,
    }
    return settings | {key: ", ".join(sorted(values)) or None for key, values in lists.items()}
