"""Making a new clue out of a wider one, by saying of each of its answers whether it fits."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from itzi_core._files import StrPath
from itzi_core._text import quoted
from itzi_core.curation.common import Sources, resolve
from itzi_core.curation.editing import Edit
from itzi_core.curation.shelf import Shelf, edit_folder
from itzi_core.errors import InputError
from itzi_core.italian.folding import stressed_key_of
from itzi_core.italian.offensive import has_obscenity
from itzi_core.italian.wordlist import word_list
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.parts import Entry
from itzi_core.lexicon.sources import read_all

Fit = Literal["yes", "no", "arguable"]
_SECTIONS = {"yes": "entries", "no": "wrong", "arguable": "disputed"}


def senses_to_ask(parent: str, *, lexicons: Sources = ()) -> list[str]:
    """One name for each sense that a clue accepts: the familiar ones first, and then the commonest."""
    catalog, id = resolve(parent, read_all(lexicons))
    merged = catalog.merged(id)
    accepted = [form for form in merged.listed.values() if form.accepted and form.text == form.canonical]
    accepted.sort(key=lambda form: -word_list().zipf(form.key))
    names: dict[str, str] = {}
    for form in (*merged.familiar, *accepted):
        if not has_obscenity(form.words):
            names.setdefault(form.canonical, form.text)
    return list(names.values())


def check_is_new(catalog: Catalog, clue: str) -> None:
    """Refuse a card that has a lexicon, unless `narrow` began it. The answers would go to that other clue."""
    known = catalog.seek(clue)
    if known and not any(lexicon.within for lexicon in catalog.own_files(known.id)):
        raise InputError(
            f"{quoted(clue)} is a wording of {known.id} itself; mend that with add, or give another text"
        )


def narrow(parent: str, clue: str, fits: Mapping[str, Fit], *, folder: StrPath) -> Edit:
    """Write, or add to, the lexicon of a clue whose answers are all among the parent's.

    What the parent refuses is refused there too, and an answer of the parent that `fits` leaves out is unsure.
    """
    if unknown := [fit for fit in fits.values() if fit not in _SECTIONS]:
        raise InputError(f"an answer fits with yes, no or arguable, not {quoted(unknown[0])}")

    def change(shelf: Shelf) -> Edit:
        wider = shelf.catalog.find(parent)
        check_is_new(shelf.catalog, clue)
        draft = shelf.draft(clue, may_start=True, starts_empty=True)
        if not draft.lexicon.within and not draft.lexicon.extends:
            draft.set_key("theme", wider.theme)
            draft.set_key("within", f"[{wider.id}]")
        for fit, section in _SECTIONS.items():
            draft.put(
                {stressed_key_of(name): Entry(name) for name, own in fits.items() if own == fit}, section
            )
        return Edit(Path(draft.path), list(fits), [])

    return edit_folder(folder, change)
