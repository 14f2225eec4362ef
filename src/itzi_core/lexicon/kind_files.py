"""Reading `data/kinds`: a file for each kind of word. docs/formats.md describes them."""

from functools import cache
from typing import NamedTuple

from itzi_core._files import DATA, read_text
from itzi_core._yaml import Document
from itzi_core.errors import LexiconError, Location
from itzi_core.italian import wordlist
from itzi_core.italian.offensive import holds_slur
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.parts import Inflection, choose
from itzi_core.lexicon.vocabulary import Kind

KINDS = DATA / "kinds"
FORMAT = 1

_KEYS = ("format", "name", "group", "holds", "names", "inflect", "from", "part", "endings", "words", "also")
_PARTS = {
    "verb": wordlist.INFINITIVE | wordlist.CONJUGATED,
    "adjective": wordlist.ADJECTIVE,
    "invariable": wordlist.INVARIABLE,
}
#: What a clue takes from the word list when it accepts a part of speech whole: a verb is named by its infinitive.
_CITED = wordlist.INFINITIVE | wordlist.ADJECTIVE


class KindFile(NamedTuple):
    kind: Kind
    inflect: Inflection | None
    lexicons: tuple[str, ...]  # those whose own entries are of this kind
    words: tuple[str, ...]  # whose first sense this is
    also: tuple[str, ...]  # which have it as another sense

    def as_lexicon(self) -> Lexicon:
        """All its words, as answers that are right but never hinted."""
        words = [*self.words, *self.also]
        if flags := self.kind.part & _CITED:
            words += filter(str.isalpha, wordlist.word_list().flagged(flags))
        words = [word for word in words if not holds_slur([word])]
        return Lexicon(self.kind.id, self.kind.name, hidden=words, inflect=self.inflect)


@cache
def read_kind(id: str) -> KindFile:
    path = KINDS / f"{id}.yaml"
    document = Document(read_text(path, LexiconError), str(path), LexiconError)
    document.check_format(FORMAT)
    fields = document.fields(document.root, "a kind", _KEYS)
    for key in ("name", "group"):
        if key not in fields:
            document.fail(1, f"a kind needs the key '{key}'")
    name, group, names, inflect, part = (
        document.text(fields[key], key) if key in fields else ""
        for key in ("name", "group", "names", "inflect", "part")
    )
    lexicons, endings, words, also = (
        document.texts(fields[key], key) if key in fields else ()
        for key in ("from", "endings", "words", "also")
    )
    if part and part not in _PARTS:
        document.fail(fields["part"].line, f"part must be one of {', '.join(_PARTS)}")
    mode = (
        choose(Inflection, inflect, "inflect", Location(str(path), fields["inflect"].line))
        if inflect
        else None
    )
    return KindFile(
        Kind(id, name, group, names == "yes", _PARTS.get(part, 0), endings), mode, lexicons, words, also
    )


def read_kinds() -> list[KindFile]:
    return [read_kind(path.stem) for path in sorted(KINDS.glob("*.yaml"))]
