"""The groups of `data/tails.yaml`: the descriptions that may follow an entry."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from itzi_core._files import DATA, read_text
from itzi_core._key_table import KeyTable, pack_keys, shelf_order
from itzi_core._packing import Packed, numbers, pack
from itzi_core.errors import LexiconError
from itzi_core.italian.inflection import form_keys


class TailGroup(NamedTuple):
    rule: str  # the rule of `judge/tails.py` that naming the group switches on, if any
    of: list[str]  # the clues whose answers describe an entry, after a preposition
    names: list[str]  # the same for lists of names, of which only those count that are no common word
    but: list[str]  # the clues whose answers, in a free tail, make another thing of it
    changes: bool  # whether it makes another thing of an entry, for a clue that does not name it
    #: When such a tail may make a wrong head right: "always"; "yes" for a clue that is open-ended or names the
    #: group; or never, if it is empty.
    redeems: str
    also: list[str]  # the groups that come with it


class ClueTails(NamedTuple):
    """The groups as one clue has them."""

    groups: frozenset[str]
    changing: frozenset[str]  # those that change a thing, and that it does not name
    redeeming: frozenset[str]
    rules: frozenset[str]
    of: tuple[str, ...]
    names: tuple[str, ...]
    but: tuple[str, ...]
    holding: Callable[[str], Sequence[str]]  # the groups that list a phrase, given its key


def compile_tail_groups() -> bytes:
    from itzi_core._yaml import Document

    path = DATA / "tails.yaml"
    document = Document(read_text(path, LexiconError), str(path), LexiconError)
    assert isinstance(document.root.value, dict)
    groups, named_by = {}, dict[str, list[str]]()
    for name, node in document.root.value.items():
        fields = document.fields(node, "a tail group", ("words", *TailGroup._fields))
        words, rule, of, names, but, changes, redeems, also = (
            list(document.texts(fields[key], key)) if key in fields else []
            for key in ("words", *TailGroup._fields)
        )
        groups[name] = TailGroup("".join(rule), of, names, but, changes == ["yes"], "".join(redeems), also)
        for key in sorted(form_keys(words)):
            named_by.setdefault(key, []).append(name)
    # A phrase stands in the table once for each group that lists it.
    rows = [
        (key, list(groups).index(name)) for key in sorted(named_by, key=shelf_order) for name in named_by[key]
    ]
    blocks = {"phrases": pack_keys([key for key, _ in rows]), "groups": numbers(group for _, group in rows)}
    return pack(groups, blocks)


class TailGroups:
    def __init__(self, packed: Packed) -> None:
        self.groups = {name: TailGroup(*row) for name, row in packed.header.items()}
        self._names = list(self.groups)
        self._phrases, self._group_of = KeyTable(packed["phrases"]), packed.numbers("groups")

    def holding(self, key: str) -> list[str]:
        """The names of the groups that list a phrase."""
        return [self._names[self._group_of[row]] for row in self._phrases.find(key)]

    def of_clue(self, stated: Iterable[str], *, is_open: bool) -> ClueTails:
        own = {name: self.groups[name] for named in stated for name in (named, *self.groups[named].also)}
        return ClueTails(
            groups=frozenset(own),
            changing=frozenset(name for name, group in self.groups.items() if group.changes) - own.keys(),
            redeeming=frozenset(
                n
                for n, g in self.groups.items()
                if g.redeems == "always" or (g.redeems and (is_open or n in own))
            ),
            rules=frozenset(group.rule for group in own.values()),
            of=tuple(id for group in own.values() for id in group.of),
            names=tuple(id for group in own.values() for id in group.names),
            but=tuple(id for group in own.values() for id in group.but),
            holding=self.holding,
        )
