"""What changed between two versions of a lexicon, and which logged verdicts would flip."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from itzi_core._files import StrPath
from itzi_core.curation.common import Progress, Sources, lexicons_with, loaded, resolve, tracked
from itzi_core.curation.logs import OnError, read_logs
from itzi_core.errors import InputError, UnknownClueError
from itzi_core.italian.folding import key_of
from itzi_core.judge.judge import Judge
from itzi_core.judge.verdict import Verdict
from itzi_core.lexicon.forms import Form
from itzi_core.lexicon.merged import MergedLexicon
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.sources import LexiconSource, read_all


class Change(NamedTuple):
    """`kind` is setting, word or form. `old` is None for what was added, `new` for what was removed."""

    kind: str
    name: str
    old: str | None
    new: str | None


class Flip(NamedTuple):
    """The verdicts of the two versions on one answer, and how many times it was logged."""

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
    # In `diff animale liste/animale.yaml`, the file is no part of the old version, even if it is in `lexicons`.
    own = [lexicon for lexicon in read_all(lexicons) if lexicon not in (old, new)]
    before, after = _Version(old, own), _Version(new, own)
    changes = [
        *_setting_changes(before, after),
        *_word_changes(before.merged, after.merged),
        *_form_changes(before.merged, after.merged),
    ]
    asked = Counter(
        _Question(verdict.clue, verdict.clue_text, verdict.answer, verdict.letters)
        for verdict, ruled in read_logs(logs, on_error)
        if ruled is None
    )
    names = before.names | after.names
    flips = []
    for question, times in tracked(asked.most_common(), progress):
        # A logged clue that no longer exists, or letters that are none, cannot be judged again.
        with suppress(UnknownClueError, InputError):
            then, now = before.check(question, names), after.check(question, names)
            if then.status is not now.status:
                flips.append(Flip(then, now, times))
    return Diff(changes, flips)


class _Question(NamedTuple):
    clue: str
    clue_text: str
    answer: str
    letters: str | None


class _Version:
    """One of the two lexicons, and a judge that uses it."""

    def __init__(self, target: Lexicon | str, own: list[Lexicon]) -> None:
        catalog, self._id = resolve(target, own)
        self.merged = catalog.merged(self._id)
        self.wordings = catalog.wordings(self._id)
        self.names = {key_of(self._id), key_of(self.merged.clue.text)}
        self._judge = Judge(lexicons=lexicons_with(target, own))

    def check(self, question: _Question, names: set[str]) -> Verdict:
        """A question about either version's `names` is put to this one. Any other clue may include it."""
        is_about_it = key_of(question.clue) in names or key_of(question.clue_text) in names
        clue = self._id if is_about_it else question.clue
        return self._judge.check(clue, question.answer, letters=question.letters)


def _setting_changes(before: _Version, after: _Version) -> Iterator[Change]:
    old, new = _settings(before), _settings(after)
    return (Change("setting", key, old[key], new[key]) for key in old if old[key] != new[key])


def _settings(version: _Version) -> dict[str, str | None]:
    merged = version.merged
    settings = {
        "clue": merged.clue.text,
        "coverage": merged.clue.coverage,
        "theme": merged.clue.theme,
        "difficulty": merged.clue.difficulty,
        "inflect": merged.settings.inflect,
        "style": merged.settings.style,
    }
    lists = {
        "nouns": merged.settings.nouns,
        "includes": [other.clue.id for other in merged.included],
        "disjoint": merged.settings.disjoint,
        "tails": merged.settings.tails or (),
        "kinds": merged.settings.kinds,
        "settled": merged.settings.settled,
        "wordings": version.wordings,
    }
    return settings | {key: ", ".join(sorted(values)) or None for key, values in lists.items()}


def _word_changes(before: MergedLexicon, after: MergedLexicon) -> Iterator[Change]:
    for key in sorted(before.listed.keys() | after.listed.keys()):
        then, now = before.listed.get(key), after.listed.get(key)
        if then != now:
            name = (now or before.listed[key]).text
            yield Change("word", name, _describe(then, name), _describe(now, name))


def _describe(form: Form | None, name: str) -> str | None:
    """Such as "listed", or "familiar, alias of anguria"."""
    if form is None:
        return None
    parts = [form.standing.name.lower()]
    if form.canonical != form.text:
        parts.append(f"alias of {form.canonical}")
    if form.text != name:
        parts.append(f"spelled {form.text}")
    return ", ".join(parts)


def _form_changes(before: MergedLexicon, after: MergedLexicon) -> Iterator[Change]:
    """The plurals and feminines that a word gained or lost. Those of a new or removed word go without saying."""
    kept = {form.text for form in before.listed.values()} & {form.text for form in after.listed.values()}
    in_one_only = before.forms.keys() ^ after.forms.keys()
    for key in sorted(in_one_only - before.listed.keys() - after.listed.keys()):
        word = (before.forms.get(key) or after.forms[key]).text
        if word in kept and key in before.forms:
            yield Change("form", key, f"form of {word}", None)
        elif word in kept:
            yield Change("form", key, None, f"form of {word}")
