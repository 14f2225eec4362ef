"""Compiling all the shipped data into one file. The package's build runs this, through `hatch_build.py`."""

from collections.abc import Sequence
from pathlib import Path

from itzi_core._files import DATA
from itzi_core._packing import as_json, pack
from itzi_core._text import quoted
from itzi_core.errors import LexiconError, located
from itzi_core.italian.folding import key_of
from itzi_core.lexicon.dictionary import compile_dictionary, meanings_by_key
from itzi_core.lexicon.homonyms import mark_homonyms
from itzi_core.lexicon.linking import Linker
from itzi_core.lexicon.mark_table import pack_marks
from itzi_core.lexicon.profile import profile_of
from itzi_core.lexicon.settings import describe, noun_of, settings_of
from itzi_core.lexicon.shipped_index import Shipped
from itzi_core.lexicon.sources import read_all
from itzi_core.lexicon.tail_groups import compile_tail_groups
from itzi_core.lexicon.word_files import WordFile, read_editions, read_word_files
from itzi_core.lexicon.word_records import Records


def compile_shipped(data: Path = DATA) -> bytes:
    lexicons, files = read_all(data / "lexicons"), read_word_files(data / "words")
    kinds = [file.kind for file in files if file.kind.name]
    _check_kinds(files)
    linker = Linker(files, lexicons)
    marks = {lexicon.id: linker.marks(lexicon.id) for lexicon in lexicons}
    meanings = meanings_by_key(linker.senses)
    mark_homonyms(meanings, linker.senses)
    categories = sum(1 << n for n, lexicon in enumerate(lexicons) if noun_of(lexicon.clue or ""))
    records = Records(linker.senses, kinds, list(map(linker.lines, marks)), read_editions(data / "editions"))
    header = {
        "clues": [[*describe(lexicon), lexicon.includes] for lexicon in lexicons],
        "keys": {
            key_of(name): lexicon.id for lexicon in lexicons for name in (lexicon.clue or "", lexicon.id)
        },
    }
    blocks = {
        "dictionary": compile_dictionary(linker.senses, meanings),
        "words": records.compile(meanings, categories),
        "tails": compile_tail_groups(),
        "wordings": as_json({lexicon.id: lexicon.wordings for lexicon in lexicons}),
        "marks": pack_marks(marks, len(linker.senses)),
        "familiar": pack(None, {id: _familiar_block(linker, id) for id in marks}),
        "settings": pack(None, {lexicon.id: as_json(settings_of(lexicon)) for lexicon in lexicons}),
    }
    # A profile is counted from the clue's words, so it needs all the rest to be compiled first.
    draft = Shipped(pack(header, blocks))
    profiles = {id: as_json(profile_of(draft.merged(id), draft.vocabulary)) for id in draft.clues}
    return pack(header, blocks | {"profiles": pack(None, profiles)})


def _check_kinds(files: Sequence[WordFile]) -> None:
    kinds = {file.kind.id for file in files}
    for file in files:
        for sense, place in zip(file.senses, file.places, strict=True):
            if missing := set(sense.kinds) - kinds:
                raise located(LexiconError, place, f"unknown kind {quoted(min(missing))}")


def _familiar_block(linker: Linker, id: str) -> bytes:
    return as_json([linker.senses[line.sense].names[line.name] for line in linker.familiar(id)])
