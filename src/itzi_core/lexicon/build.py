"""Compiling all the shipped data into one file. The package's build runs this, through `hatch_build.py`."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from itzi_core._files import DATA
from itzi_core._packing import as_json, numbers, pack
from itzi_core._text import quoted
from itzi_core.errors import LexiconError, located
from itzi_core.italian.folding import key_of
from itzi_core.lexicon.card_data import CardData, compile_card_data
from itzi_core.lexicon.dictionary import compile_dictionary, meanings_by_key
from itzi_core.lexicon.forms import Standing
from itzi_core.lexicon.homonyms import mark_homonyms
from itzi_core.lexicon.linking import Linker
from itzi_core.lexicon.listing import standing_in
from itzi_core.lexicon.mark_table import pack_marks
from itzi_core.lexicon.profile import profile_of
from itzi_core.lexicon.senses import PERHAPS
from itzi_core.lexicon.settings import describe, noun_of, settings_of
from itzi_core.lexicon.shipped_index import Shipped
from itzi_core.lexicon.sources import read_all
from itzi_core.lexicon.tail_groups import compile_tail_groups
from itzi_core.lexicon.word_files import WordFile, read_editions, read_word_files
from itzi_core.lexicon.word_records import Records
from itzi_core.lexicon.wording import gists_of

#: A card may ask a clue for a fact that so many of its senses have.
_FEWEST_WITH_A_FACT = 2


def compile_shipped(data: Path = DATA) -> bytes:
    main, extra = read_all(data / "lexicons"), read_all(sorted(data.glob("lexicons/extra/*.yaml")))
    lexicons, files = [*main, *extra], read_word_files(data / "words")
    card_data = compile_card_data(DATA)
    cards = CardData(json.loads(card_data))
    _check_senses(files, cards)
    linker = Linker(files, lexicons)
    marks = {lexicon.id: linker.marks(lexicon.id) for lexicon in lexicons}
    main_marks = {lexicon.id: marks[lexicon.id] for lexicon in main}
    meanings = meanings_by_key(linker.senses)
    mark_homonyms(meanings, linker.senses)
    kinds = [file.kind for file in files if file.kind.name]
    records = Records(
        linker.senses, kinds, list(map(linker.lines, main_marks)), read_editions(data / "editions")
    )
    categories = sum(1 << n for n, lexicon in enumerate(main) if noun_of(lexicon.clue or ""))
    header = {
        "clues": [[*describe(lexicon)[:5], lexicon.includes] for lexicon in lexicons],
        "main": len(main),
        # A text wins over an id that folds to the same key: "È quadrato" is narrower than the clue e-quadrato.
        "keys": {key_of(one.id): one.id for one in [*extra, *main]}
        | {key_of(one.clue or ""): one.id for one in [*extra, *main]},
    }
    blocks = {
        "dictionary": compile_dictionary(linker.senses, meanings),
        "words": records.compile(meanings, categories),
        "tails": compile_tail_groups(),
        "cards": card_data,
        "gists": as_json(gists_of({one.id: [one.clue or "", *one.wordings] for one in lexicons})),
        "marks": pack_marks(main_marks, len(linker.senses)),
        "extra": _pack_extra({lexicon.id: marks[lexicon.id] for lexicon in extra}),
        "familiar": pack(None, {id: _familiar_block(linker, id) for id in main_marks}),
        "facts": pack(None, {id: _facts_block(linker, cards, of_clue) for id, of_clue in marks.items()}),
        "settings": pack(None, {lexicon.id: as_json(settings_of(lexicon)) for lexicon in lexicons}),
    }
    # A profile is counted from the clue's words, so it needs all the rest to be compiled first.
    draft = Shipped(pack(header, blocks))
    profiles = {id: as_json(profile_of(draft.merged(id), draft.vocabulary)) for id in draft.clues}
    return pack(header, blocks | {"profiles": pack(None, profiles)})


def _pack_extra(marks: Mapping[str, Mapping[int, int]]) -> bytes:
    """The senses of all the extra clues in one row and their marks in another, with where each clue's are."""
    spans, rows = {}, list[tuple[int, int]]()
    for id, of_clue in marks.items():
        spans[id] = len(rows), len(rows) + len(of_clue)
        rows += sorted(
            of_clue.items(), key=lambda row: 0 if standing_in(row[1]) is Standing.FAMILIAR else row[0]
        )
    return pack(
        spans, {"senses": numbers(sense for sense, _ in rows), "marks": bytes(mark for _, mark in rows)}
    )


def _facts_block(linker: Linker, cards: CardData, marks: Mapping[int, int]) -> bytes:
    senses = (
        linker.senses[number] for number, mark in marks.items() if standing_in(mark) < Standing.DISPUTED
    )
    counts = Counter(fact for sense in senses for fact in sense.facts if not fact.startswith(PERHAPS))
    return as_json(
        sorted(cards.with_implied(fact for fact, count in counts.items() if count >= _FEWEST_WITH_A_FACT))
    )


def _check_senses(files: Sequence[WordFile], cards: CardData) -> None:
    kinds = {file.kind.id for file in files}
    for file in files:
        for sense, place in zip(file.senses, file.places, strict=True):
            if missing := set(sense.kinds) - kinds:
                raise located(LexiconError, place, f"unknown kind {quoted(min(missing))}")
            if missing := {fact.removeprefix(PERHAPS) for fact in sense.facts} - cards.facts.keys():
                raise located(
                    LexiconError, place, f"unknown fact {quoted(min(missing))}; add it to facts.yaml"
                )


def _familiar_block(linker: Linker, id: str) -> bytes:
    return as_json([linker.senses[line.sense].names[line.name] for line in linker.familiar(id)])
