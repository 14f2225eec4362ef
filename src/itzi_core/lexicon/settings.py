"""A lexicon's keys other than its entries, once an extension has inherited those that it leaves out."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from itzi_core.italian.folding import split_words, stressed_key_of
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.parts import Clue, Coverage, Difficulty, Inflection, Style


class Settings(NamedTuple):
    """docs/formats.md describes them. `hide` and `removed` are a file's own, and are not inherited."""

    inflect: Inflection | None
    style: Style | None
    nouns: Sequence[str]
    tails: Sequence[str] | None
    disjoint: Sequence[str]
    settled: Sequence[str]
    kinds: Sequence[str]
    within: Sequence[str]
    hide: Sequence[str]
    #: The stressed keys of the spellings under `remove`.
    removed: Sequence[str]


def settings_of(lexicon: Lexicon, base: Settings | None = None, *, is_new_clue: bool = False) -> Settings:
    """`base` are the settings of the lexicon that it extends. What was swept for that is not swept for a new clue."""
    base = base or Settings(None, None, noun_of(lexicon.clue or ""), None, (), (), (), (), (), ())
    inherited = () if is_new_clue else base.settled
    return Settings(
        inflect=lexicon.inflect or base.inflect,
        style=lexicon.style or base.style,
        nouns=base.nouns if lexicon.nouns is None else lexicon.nouns,
        tails=base.tails if lexicon.tails is None else lexicon.tails,
        disjoint=(*lexicon.disjoint, *base.disjoint),
        settled=inherited if lexicon.settled is None else lexicon.settled,
        kinds=(*base.kinds, *lexicon.kinds),
        within=(*base.within, *lexicon.within),
        hide=lexicon.hide,
        removed=[stressed_key_of(text) for entry in lexicon.remove for text in entry.spellings],
    )


def describe(lexicon: Lexicon, base: Clue | None = None) -> Clue:
    """The clue that a lexicon answers, given that of the lexicon it extends."""
    default = base or Clue(lexicon.id, "", Coverage.PARTIAL, "altro", Difficulty.MEDIUM)
    return Clue(
        default.id if mends(lexicon, default.text) else lexicon.id,
        lexicon.clue or default.text,
        lexicon.coverage or default.coverage,
        lexicon.theme or default.theme,
        lexicon.difficulty or default.difficulty,
    )


def mends(lexicon: Lexicon, base_text: str) -> bool:
    """Whether an extension changes its base in place. With an id and a text of its own, it is a new clue."""
    if lexicon.extends is None:
        return False
    return lexicon.id == lexicon.extends or split_words(lexicon.clue or base_text) == split_words(base_text)


def noun_of(clue: str) -> tuple[str, ...]:
    """The noun of a clue such as 'È un Pokémon' or 'È un tipo di pasta'."""
    found = re.match(r"e'? (?:un|uno|una) (?:(?:tipo|razza|specie) di )?(\S+)", " ".join(split_words(clue)))
    return (found[1],) if found else ()
