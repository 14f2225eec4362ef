"""Plain describing tails, which leave an answer right: mela *rossa*, tavolo *di legno*.

`data/tails.yaml` lists them in groups, and each lexicon names the groups that suit its clue.
"""

from collections.abc import Callable
from functools import cache

from itzi_core._files import DATA, read_text
from itzi_core._text import quoted
from itzi_core.errors import LexiconError, located
from itzi_core.italian.folding import join_key
from itzi_core.italian.inflection import form_keys
from itzi_core.italian.small_words import AND, PREPOSITIONS, without_article
from itzi_core.lexicon.merged import MergedLexicon, noun_of
from itzi_core.lexicon.model import Lexicon

#: The groups that also switch on a rule.
COMPOUND = "compound"  # two entries side by side may be one name: Anna Chiara
RECIPE = "recipe"  # a preposition and a food: torta di mele
SHADE = "shade"  # another entry, unless it is a basic colour: blu petrolio

_LONGEST = 4
_LINKS = AND | {"molto", "tutto", "tutta", "ben", "poco", "color", "colore"}
_BASIC_COLOURS = frozenset(
    "rosso giallo verde blu azzurro bianco nero viola arancione marrone grigio rosa".split()
)


@cache
def _groups() -> dict[str, tuple[str, ...]]:
    from itzi_core._yaml import Document  # PyYAML is slow to import, and most answers have no tail

    document = Document(read_text(DATA / "tails.yaml", LexiconError), "tails.yaml", LexiconError)
    assert isinstance(document.root.value, dict)
    return {name: document.texts(node, name) for name, node in document.root.value.items()}


@cache
def _group(name: str) -> frozenset[str]:
    return frozenset(form_keys(_groups()[name]))


def check_groups(lexicon: Lexicon) -> None:
    for name in lexicon.tails or ():
        if name not in _groups():
            groups = ", ".join(_groups())
            raise located(
                LexiconError, lexicon.where("tails"), f"unknown tail group {quoted(name)}; use {groups}"
            )


class Tails:
    def __init__(self, table: MergedLexicon, is_food: Callable[[str], object]) -> None:
        # A colour or a material would undo a clue such as "È rosso", which has no noun.
        default = ("colour", "size", "material", "taste") if table.nouns else ("size",)
        self.groups: tuple[str, ...] = default if table.tails is None else table.tails
        self._plain = frozenset().union(*map(_group, self.groups))
        self._nouns = table.noun_keys
        self._is_property = not noun_of(table.clue.text)
        self._is_food = is_food if RECIPE in self.groups else None
        self._shades = table.listed if SHADE in self.groups else {}

    def skip(self, words: list[str]) -> list[str]:
        """What is left once the plain tails at the start are dropped."""
        first, recipe = True, False
        while words:
            start = 0
            while start < len(words) - 1 and words[start] in _LINKS and not (first and words[start] in AND):
                start += 1
            for end in range(min(len(words), start + _LONGEST), start, -1):
                if self._is_plain(words[start:end]):
                    break
                if self._is_ingredient(words[start:end], listing=recipe and start > 0):
                    recipe = True
                    break
            else:
                break
            words, first = words[end:], False
        return words

    def _is_plain(self, words: list[str]) -> bool:
        key = join_key(words)
        if key in self._plain:
            return True
        if key in self._shades:
            return self._shades[key].accepted and key not in _BASIC_COLOURS
        if words[0] in PREPOSITIONS and words[0] != "senza":
            return join_key(words[1:]) in self._nouns  # tavolo di legno for "È fatto di legno"
        return self._is_property and key in self._nouns  # mela rossa for "È rosso", but not spada pesce

    def _is_ingredient(self, words: list[str], *, listing: bool) -> bool:
        if self._is_food is None or not (listing or words[0] in PREPOSITIONS):
            return False
        food = without_article(words[1:] if words[0] in PREPOSITIONS else words)
        return bool(food and self._is_food(join_key(food)))
