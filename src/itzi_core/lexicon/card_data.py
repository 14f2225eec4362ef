"""The facts of `data/facts.yaml` and the heads of `data/cards.yaml`, from which `clues` reads a card.

docs/formats.md describes both files.
"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from itzi_core._files import read_text
from itzi_core._packing import as_json
from itzi_core.errors import LexiconError
from itzi_core.italian.folding import join_key, key_of, split_words
from itzi_core.italian.inflection import form_keys, inflect
from itzi_core.italian.small_words import LINKS
from itzi_core.lexicon.wording import Wordings, gists_of

_WORD_LISTS = ("filler", "linking", "ambiguous", "changing", "changing_into_names")


class Fact(NamedTuple):
    #: The facts of one group rule each other out, unless a sense has several.
    group: str
    #: The facts that it implies: toscana is within italia.
    within: Sequence[str]
    #: The kinds whose everyday senses were all read for it.
    read: Sequence[str]


class CardData:
    def __init__(self, compiled: Mapping[str, Any]) -> None:
        self.facts = {id: Fact(*row) for id, row in compiled["facts"].items()}
        #: The facts that a key asks for, as an adjective (toscani) or as a noun (Toscana). A dash before one denies it.
        self.by_adjective: dict[str, list[str]] = compiled["adjectives"]
        self.by_noun: dict[str, list[str]] = compiled["nouns"]
        #: The clues and the facts of each head, and whether it is wider than they are. Its wordings have its number.
        self.heads: list[tuple[list[str], list[str], bool]] = compiled["heads"]
        self.head_wordings = Wordings(compiled["head gists"])
        self.synonyms: dict[str, list[str]] = {word: row for row in compiled["synonyms"] for word in row}
        self.filler, self.linking, self.ambiguous, self.changing, self.changing_into_names = (
            frozenset(compiled[name]) for name in _WORD_LISTS
        )

    def with_implied(self, facts: Iterable[str]) -> set[str]:
        return {one for fact in facts for one in (fact, *self.with_implied(self.facts[fact].within))}


def compile_card_data(data: Path) -> bytes:
    facts, cards = _read(data / "facts.yaml"), _read(data / "cards.yaml")
    adjectives: dict[str, list[str]] = {}
    nouns: dict[str, list[str]] = {}
    for id, fact in facts.items():
        for field, table, asked in (
            ("words", adjectives, id),
            ("not", adjectives, f"-{id}"),
            ("of", nouns, id),
        ):
            for key in sorted(_keys(fact.get(field, ()))):
                table.setdefault(key, []).append(asked)
    heads = cards["heads"]
    return as_json(
        {
            "facts": {
                id: Fact(one.get("group", ""), one.get("within", ()), one.get("read", ()))
                for id, one in facts.items()
            },
            "synonyms": [list(map(key_of, row)) for row in cards["synonyms"]],
            "adjectives": adjectives,
            "nouns": nouns,
            "heads": [(head.get("of", ()), head.get("facts", ()), "wider" in head) for head in heads],
            "head gists": gists_of({str(number): head["words"] for number, head in enumerate(heads)}),
            **{name: sorted(form_keys(cards[name])) for name in _WORD_LISTS},
        }
    )


def _keys(phrases: Iterable[str]) -> set[str]:
    """The keys of phrases without their small words, in every gender and number unless they are names."""
    keys = set()
    for phrase in phrases:
        words = [word for word in split_words(phrase) if word not in LINKS]
        keys.add(join_key(words))
        if phrase[0].islower():
            keys.update(map(join_key, inflect(words, gender=True)))
    return keys


def _read(path: Path) -> Any:
    import yaml  # it is slow to import, and only the compiler reads these files

    return yaml.load(read_text(path, LexiconError), Loader=yaml.BaseLoader)
