"""Compiling all the shipped data into one file. The package's build runs this, through `hatch_build.py`."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from itzi_core._files import DATA
from itzi_core._text import quoted
from itzi_core.errors import LexiconError
from itzi_core.italian.folding import key_of, split_words, stressed_key, stressed_key_of
from itzi_core.italian.inflection import inflect
from itzi_core.italian.wordlist import HEADWORD, word_list
from itzi_core.lexicon import vocabulary as marks
from itzi_core.lexicon.compiler import compile_clue
from itzi_core.lexicon.forms import Standing
from itzi_core.lexicon.kind_files import KindFile, read_kind, read_kinds
from itzi_core.lexicon.merged import MergedLexicon, noun_of
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.packing import Packed, pack, table
from itzi_core.lexicon.parts import Coverage, Inflection
from itzi_core.lexicon.sources import read_all
from itzi_core.lexicon.tail_groups import compile_tail_groups
from itzi_core.lexicon.vocabulary import Vocabulary


def compile_shipped() -> bytes:
    lexicons = {lexicon.id: lexicon for lexicon in read_all(DATA / "lexicons")}

    @cache
    def merged(id: str) -> MergedLexicon:
        lexicon = lexicons[id]
        if missing := set(lexicon.includes).difference(lexicons):
            raise LexiconError(
                f"{lexicon.where('includes')}: includes {quoted(min(missing))}, but no clue has that id"
            )
        kinds = [MergedLexicon(read_kind(kind).as_lexicon()) for kind in lexicon.kinds]
        return MergedLexicon(lexicon, list(map(merged, lexicon.includes)), None, kinds)

    words = compile_vocabulary(list(lexicons.values()), kind_files := read_kinds())
    vocabulary = Vocabulary(Packed(memoryview(words)))
    blocks = {f"clue {id}": compile_clue(merged(id), vocabulary) for id in lexicons}
    clues = [merged(id).clue for id in lexicons]
    header = {
        "clues": [[*clue, lexicons[clue.id].includes] for clue in clues],
        "keys": {key_of(name): clue.id for clue in clues for name in (clue.text, clue.id)},
    }
    spellings = [
        *(text for file in kind_files for text in file.words),
        *(text for file in kind_files for text in file.also),
        *(text for lexicon in lexicons.values() for entry in lexicon.familiar for text in entry.spellings),
    ]
    swept = {stressed_key_of(text): text for text in reversed(spellings)}
    swept = {key: swept[key] for key in sorted(swept) if vocabulary.word(key).marks & marks.LEMMA}
    wordings = json.dumps({id: lexicon.wordings for id, lexicon in lexicons.items()}).encode()
    return pack(
        header,
        {
            "words": words,
            "tails": compile_tail_groups(),
            "wordings": wordings,
            "swept": "\n".join(swept.values()).encode(),
            **blocks,
        },
    )


@dataclass(slots=True)
class _Record:
    marks: int = 0
    first_kind: int = 0
    kinds: int = 0
    clues: int = 0

    def add_kind(self, number: int) -> None:
        self.kinds |= 1 << number
        self.first_kind = self.first_kind or number + 1


class _Records(dict[str, _Record]):
    def __missing__(self, key: str) -> _Record:
        self[key] = record = _Record()
        return record


def compile_vocabulary(lexicons: Sequence[Lexicon], kinds: Sequence[KindFile]) -> bytes:
    records = _Records()
    _add_kind_words(records, kinds)
    _add_lexicons(records, lexicons, kinds)
    sizes = Counter(record.first_kind - 1 for record in records.values() if record.marks & marks.LEMMA)
    distinct: dict[int, int] = {}
    values = {}
    for key, record in records.items():
        whole = (record.clues << len(kinds) | record.kinds) << marks.FIRST_KIND_BITS | record.first_kind
        values[key] = distinct.setdefault(whole << marks.MARK_BITS | record.marks, len(distinct))
    width = max(distinct).bit_length() // 8 + 1
    header = {
        "kinds": [file.kind for file in kinds],
        "sizes": [sizes[n] for n in range(len(kinds))],
        "width": width,
        "categories": sum(1 << n for n, lexicon in enumerate(lexicons) if noun_of(lexicon.clue or "")),
    }
    return pack(
        header, {**table(values, "words"), "records": b"".join(n.to_bytes(width, "little") for n in distinct)}
    )


def _case_mark(text: str) -> int:
    return marks.COMMON if text[0].islower() else marks.NAME


def _add_kind_words(records: _Records, kinds: Sequence[KindFile]) -> None:
    """First senses come before the others, and words before the forms of other words."""
    listed = [
        (number, file, text, split_words(text))
        for section in ("words", "also")
        for number, file in enumerate(kinds)
        for text in getattr(file, section)
    ]
    for number, _, text, words in listed:
        record = records[stressed_key(words)]
        record.marks |= marks.SWEPT | marks.LEMMA | _case_mark(text)
        record.add_kind(number)
    for number, file, text, words in listed:
        if text[0].islower() and file.inflect is not Inflection.NONE:
            for key in map(stressed_key, inflect(words, gender=file.inflect is Inflection.GENDER)):
                flags = word_list().facts(key)[1]
                # A noun in its own right has senses of its own, and a form that no text holds is no word.
                if key in records or (flags and not flags & HEADWORD):
                    records[key].marks |= marks.SWEPT | marks.COMMON
                    records[key].add_kind(number)


def _add_lexicons(records: _Records, lexicons: Sequence[Lexicon], kinds: Sequence[KindFile]) -> None:
    kind_of = {id: number for number, file in enumerate(kinds) for id in file.lexicons}
    common = {number for number, file in enumerate(kinds, 1) if not file.kind.is_name}
    gifts = []
    for number, lexicon in enumerate(lexicons):
        alone, kind = MergedLexicon(lexicon), kind_of.get(lexicon.id)
        for key, form in alone.forms.items():
            if form.accepted or key in alone.listed:
                record = records[key]
                record.marks |= _case_mark(form.text) | marks.FAMILIAR * (form.standing is Standing.FAMILIAR)
                record.clues |= form.accepted << number
                # An open list is loose (a treno may be a toy), and names borrow any word (Le sedie). So
                # neither adds a sense to a word that has its own, unless it is a familiar name.
                is_name = form.text[0].isupper()
                is_borrowed = (
                    is_name and form.standing is not Standing.FAMILIAR and record.first_kind in common
                )
                is_loose = is_borrowed or (alone.clue.coverage is Coverage.PARTIAL and not is_name)
                if kind is not None and form.accepted and not (is_loose and record.marks & marks.SWEPT):
                    gifts.append((form.standing is not Standing.FAMILIAR, kind, key in alone.listed, record))
        for form in alone.listed.values():
            for word in split_words(form.text) if form.text.islower() else ():
                records[word].marks |= marks.COMMON
    for is_rare, kind, is_listed, record in sorted(gifts, key=lambda gift: gift[0]):
        record.add_kind(kind)
        record.marks |= 0 if is_rare else marks.SWEPT | marks.LEMMA * is_listed
