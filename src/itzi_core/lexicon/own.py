"""Laying one of the user's lexicons over those that it is built on."""

from collections.abc import Sequence

from itzi_core.italian.folding import stressed_key_of
from itzi_core.lexicon.listing import INHERITED, STANDINGS, Listing, mark_of
from itzi_core.lexicon.merged import MergedLexicon
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.parts import ACCEPTING, Entry, Inflection
from itzi_core.lexicon.senses import NO_KIND, Named, Rank, sense_meant
from itzi_core.lexicon.settings import describe, settings_of
from itzi_core.lexicon.shipped import shipped


def lay_over(
    lexicon: Lexicon, included: Sequence[MergedLexicon] = (), base: MergedLexicon | None = None
) -> MergedLexicon:
    """Only the lexicon's own words are compiled. `base` is the lexicon that it extends."""
    clue = describe(lexicon, base.clue if base else None)
    is_new_clue = base is not None and base.clue.id != clue.id
    settings = settings_of(lexicon, base.settings if base else None, is_new_clue=is_new_clue)
    return MergedLexicon(
        clue,
        settings,
        Listing.of_own_words(lexicon, settings.inflect),
        included,
        base=base,
        whole_kinds=[shipped().whole_kind(kind) for kind in lexicon.kinds],
        synonyms=_synonyms(lexicon, clue.id, settings.inflect),
    )


def _synonyms(lexicon: Lexicon, id: str, inflect: Inflection | None) -> Listing:
    """The dictionary's senses for the right and arguable entries. It never makes a word wrong.

    An entry that is not to be inflected is left as it is written, since its sense would bring its plurals along.
    """
    kinds, marks = _kinds_of(id), {}
    for section, _, entry in lexicon.walk((*ACCEPTING, "disputed", "unlikely")):
        if (entry.inflect or inflect) != Inflection.NONE and (meant := _meant(entry, kinds)):
            marks[meant.number] = mark_of(STANDINGS[section], INHERITED)
    return Listing.of_marks(shipped().dictionary, marks)


def spelled_out(lexicon: Lexicon) -> Lexicon:
    """A copy that needs no dictionary: each entry has the aliases and forms of its sense, and no `kind`."""
    kinds = _kinds_of(lexicon.id)
    taken = {stressed_key_of(text) for _, _, entry in lexicon.walk() for text in entry.spellings}

    def in_full(entry: Entry) -> Entry:
        meant = _meant(entry, kinds)
        if meant is None:
            return entry._replace(kind=None)
        sense = meant.sense
        aliases = {stressed_key_of(name): name for name in sense.names if stressed_key_of(name) not in taken}
        taken.update(aliases)
        return Entry(
            entry.name,
            (*entry.aliases, *aliases.values()),
            entry.forms or tuple(sense.forms),
            entry.feminine or tuple(sense.feminine),
            entry.inflect or (Inflection(sense.inflect) if sense.inflect else None),
        )

    return lexicon.replace(
        **{section: list(map(in_full, getattr(lexicon, section))) for section in STANDINGS}
    )


def is_in_dictionary(entry: Entry) -> bool:
    """Whether the dictionary has a sense with the entry's name and, if the entry states one, of its kind."""
    senses = [one.sense for one in shipped().dictionary.named(stressed_key_of(entry.name))]
    has_kind = entry.kind in (None, NO_KIND) or any(entry.kind in sense.kinds for sense in senses)
    return has_kind and any(sense.rank != Rank.BARE for sense in senses)


def _kinds_of(id: str) -> list[str]:
    return [kind.id for kind in shipped().vocabulary.kinds if id in kind.clues]


def _meant(entry: Entry, kinds: Sequence[str]) -> Named | None:
    return sense_meant(entry, shipped().dictionary.named(stressed_key_of(entry.name)), kinds)
