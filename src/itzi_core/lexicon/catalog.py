"""The clues that a judge knows: the shipped ones, and the user's files laid over them."""

import threading
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from itzi_core._text import quoted
from itzi_core.errors import LexiconError, Location, UnknownClueError, located
from itzi_core.italian.folding import key_of, split_words, stressed_key_of
from itzi_core.lexicon.gist import gist
from itzi_core.lexicon.merged import MergedLexicon
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.own import lay_over
from itzi_core.lexicon.parts import MAX_ANSWER, Clue
from itzi_core.lexicon.profile import Profile, profile_of
from itzi_core.lexicon.senses import NO_KIND
from itzi_core.lexicon.settings import describe, mends
from itzi_core.lexicon.shipped import SHIPPED, shipped
from itzi_core.lexicon.vocabulary import Word, split_edition
from itzi_core.lexicon.wording import Wordings, gists_of

MAX_INCLUDE_DEPTH = 30
#: In the units of `Wordings.nearest`: about half of what a shared word is worth.
_LISTS_THE_WORD = 250


class Catalog:
    """Finds a clue by id or wording, and opens its lexicon on first use. Safe to share between threads.

    With `builtin=False` the shipped clues are not offered, but can still be included or extended.
    """

    def __init__(self, lexicons: Sequence[Lexicon] = (), *, builtin: bool = True) -> None:
        self._shipped = shipped()
        self._clues = dict(self._shipped.clues)
        self._replacements: dict[str, Lexicon] = {}
        self._extensions: dict[str, list[Lexicon]] = {}
        self._mended: dict[int, str] = {}  # the clue of each of those, by its identity
        self._merged: dict[str, MergedLexicon] = {}
        self._profiles: dict[str, Profile] = {}
        self._lock = threading.RLock()
        for lexicon in lexicons:
            check_names(lexicon)
        self._add(lexicons)
        self._own = dict.fromkeys([*self._replacements, *self._extensions])
        depths: dict[str, int] = {}
        for lexicon in lexicons:
            if missing := [id for id in lexicon.within if id not in self._clues]:
                raise located(
                    LexiconError,
                    lexicon.where("within"),
                    f"is within {quoted(missing[0])}, but no clue has that id",
                )
        for id in self._own:
            self._check_includes([id], depths, Location(f"lexicon {quoted(id)}"))
        self.clues: dict[str, Clue] = {
            id: clue for id, clue in self._clues.items() if builtin or id in self._own
        }

    def _add(self, lexicons: Sequence[Lexicon]) -> None:
        """Extensions wait for what they extend, so the order of the files does not matter."""
        pending = sorted(lexicons, key=lambda lexicon: lexicon.extends is not None)
        while pending:
            waiting = []
            for lexicon in pending:
                if lexicon.extends is None or lexicon.extends in self._clues:
                    self._add_one(lexicon)
                else:
                    waiting.append(lexicon)
            if len(waiting) == len(pending):
                first = waiting[0]
                circular = any(other.id == first.extends != other.extends for other in waiting)
                cause = "which extends it in a cycle" if circular else "but no clue has that id"
                raise located(
                    LexiconError, first.where("extends"), f"extends {quoted(first.extends)}, {cause}"
                )
            pending = waiting

    def _add_one(self, lexicon: Lexicon) -> None:
        base = self._clues[lexicon.extends] if lexicon.extends else None
        clue = describe(lexicon, base)
        if base and mends(lexicon, base.text):
            self._extensions.setdefault(clue.id, []).append(lexicon)
            self._mended[id(lexicon)] = clue.id
        elif clue.id in self._replacements:
            other = self._replacements[clue.id].origin
            raise located(
                LexiconError, lexicon.where("id"), f"the id {quoted(clue.id)} is also that of {other}"
            )
        else:
            self._replacements[clue.id] = lexicon
        self._clues[clue.id] = clue

    def id_of(self, lexicon: Lexicon) -> str:
        """The clue that one of the user's lexicons defines or mends."""
        return self._mended.get(id(lexicon), lexicon.id)

    def _links(self, id: str) -> list[tuple[str, Location | None]]:
        """The clues that this one is built from, each with the place in a user's file that says so."""
        lexicon = self._replacements.get(id)
        links: list[tuple[str, Location | None]] = (
            [] if lexicon else [(i, None) for i in self._shipped.includes[id]]
        )
        if lexicon and lexicon.extends:
            links.append((lexicon.extends, lexicon.where("extends")))
        for own in self.own_files(id):
            links += [(other, own.where("includes")) for other in own.includes]
        return links

    def _check_includes(self, path: list[str], depths: dict[str, int], blame: Location) -> int:
        if path[-1] not in depths:
            depth = 0
            for other, where in self._links(path[-1]):
                where = where or blame
                if other not in self._clues:
                    raise located(LexiconError, where, f"includes {quoted(other)}, but no clue has that id")
                if other in path:
                    cycle = " -> ".join([*path[path.index(other) :], other])
                    raise located(LexiconError, where, f"include cycle: {cycle}")
                if len(path) + depths.get(other, 0) > MAX_INCLUDE_DEPTH:
                    raise located(
                        LexiconError, where, f"includes are nested more than {MAX_INCLUDE_DEPTH} deep"
                    )
                depth = max(depth, 1 + self._check_includes([*path, other], depths, where))
            depths[path[-1]] = depth
        return depths[path[-1]]

    @cached_property
    def _by_key(self) -> dict[str, str]:
        offered = {
            key: id for key, id in self._shipped.keys.items() if id in self.clues and id not in self._own
        }
        # The user's clue wins a shared text.
        return offered | {
            key_of(name): id for id in self.clues if id in self._own for name in (self.clues[id].text, id)
        }

    def find(self, clue: str) -> Clue:
        """The clue with this id, this text or another wording of it."""
        if not isinstance(clue, str):
            raise UnknownClueError(f"a clue is given by its id or its text, not as {quoted(clue)}")
        if found := self.seek(clue):
            return found
        nearest = self.nearest(clue)
        advice = f"the nearest are {', '.join(nearest)}" if nearest else "none of the clues is near it"
        raise UnknownClueError(f"unknown clue {quoted(clue)}: it has no lexicon; {advice}", nearest)

    def named(self, clue: str) -> Clue | None:
        """The clue with this very id or text."""
        return self.clues.get(clue) or self.clues.get(self._by_key.get(key_of(clue[: 2 * MAX_ANSWER]), ""))

    def seek(self, clue: str) -> Clue | None:
        return self.named(clue) or self.clues.get(self._wordings.find(clue[: 2 * MAX_ANSWER]) or "")

    def seek_exactly(self, words: Sequence[str]) -> str | None:
        """The id of the clue that some folded words of a card are a wording of."""
        return self._wordings.find_exactly(words)

    def seek_alike(self, words: Sequence[str]) -> Clue | None:
        """The clue that a card is a wording of, once some of its words are replaced with synonyms."""
        return self.clues.get(self._wordings.find_alike(words, self._shipped.cards.synonyms) or "")

    def is_extra(self, id: str) -> bool:
        """Whether it is one of the shipped lists that are never dealt, and that the user has not made their own."""
        return self._shipped.is_extra(id) and id not in self._own

    def facts_of(self, ids: Iterable[str]) -> set[str]:
        """The facts that the senses of these clues may have."""
        return {
            fact
            for id in self.with_includes(ids)
            if id in self._shipped.clues
            for fact in self._shipped.facts_of(id)
        }

    def nearest(self, clue: str) -> list[str]:
        """The ids of up to three clues that are near in meaning: they use its words, or list them as answers."""
        scores = self._wordings.nearest(clue[: 2 * MAX_ANSWER])
        for word in map(self._shipped.vocabulary.word, gist(split_words(clue[: 2 * MAX_ANSWER]))):
            listing = [
                id for id, bit in self._shipped.bits.items() if bit & word.categories and id in self.clues
            ]
            scores.update(dict.fromkeys(listing, _LISTS_THE_WORD // max(len(listing), 1)))
        return [id for id, _ in scores.most_common(3)]

    def wordings(self, id: str) -> list[str]:
        """The other ways to say a clue."""
        ours = [] if id in self._replacements else _read_shipped(id).wordings
        return [*ours, *(wording for lexicon in self.own_files(id) for wording in lexicon.wordings)]

    @cached_property
    def _wordings(self) -> Wordings:
        if not self._own and self.clues:
            return Wordings(self._shipped.gists)
        # Our wordings belong to our text, which one of the user's files may have taken over or changed.
        owners = {id: self._by_key.get(key_of(clue.text)) for id, clue in self._shipped.clues.items()}
        gists = {
            meant: [owner for id in ids if (owner := owners[id])]
            for meant, ids in self._shipped.gists.items()
        }
        own = {
            id: [self.clues[id].text, *(text for one in self.own_files(id) for text in one.wordings)]
            for id in self._own
        }
        for meant, ids in gists_of(own).items():
            gists[meant] = [*gists.get(meant, ()), *ids]
        return Wordings({meant: ids for meant, ids in gists.items() if ids}, first=self._own)

    def merged(self, id: str) -> MergedLexicon:
        """A clue's lexicon, with the user's files laid over it and over those that it includes."""
        with self._lock:
            if id not in self._merged:
                merged = (
                    self._own_merged(self._replacements[id]) if id in self._replacements else self._ours(id)
                )
                for extension in self._extensions.get(id, ()):
                    merged = self._own_merged(extension, merged)
                self._merged[id] = merged
            return self._merged[id]

    def _own_merged(self, lexicon: Lexicon, base: MergedLexicon | None = None) -> MergedLexicon:
        base = base or (self.merged(lexicon.extends) if lexicon.extends else None)
        return lay_over(lexicon, [self.merged(other) for other in lexicon.includes], base)

    def _ours(self, id: str) -> MergedLexicon:
        """A shipped lexicon, with what the user has added to those that it includes.

        It was settled with all their words in it, so it loses none of them: a teacher's short list of fruit must not
        make pesca inedible. A word that the user has struck out on purpose becomes unlikely.
        """
        ours = self._shipped.merged(id)
        changed = [other.clue.id for other in ours.family if other.clue.id in self._own] if self._own else []
        if not changed:
            return ours
        doubted = ("disputed", "unlikely", "wrong", "remove")
        struck = [
            entry.name
            for other in changed
            for one in self.own_files(other)
            for _, _, entry in one.walk(doubted)
        ]
        unlikely = [name for name in struck if ours.accepts_as_listed(stressed_key_of(name))]
        hide = [other for other in changed if other in ours.settings.hide]
        layer = Lexicon(id, extends=id, unlikely=unlikely, hide=hide)
        return lay_over(layer, [self.merged(other) for other in changed], base=ours)

    def profile(self, id: str) -> Profile:
        """The user's words in an include leave a shipped clue's profile alone, so they change none of its fines."""
        with self._lock:
            if id not in self._profiles:
                ours = None if id in self._replacements else self._shipped.profile(id)
                is_ours = ours is not None and id not in self._own
                vocabulary = self._shipped.vocabulary
                self._profiles[id] = (
                    ours if ours and is_ours else profile_of(self.merged(id), vocabulary, ours)
                )
            return self._profiles[id]

    def own_files(self, id: str) -> list[Lexicon]:
        """The user's lexicons that define or mend a clue, in the order in which they are applied."""
        return [*filter(None, [self._replacements.get(id)]), *self._extensions.get(id, ())]

    def file(self, id: str) -> Lexicon:
        """The lexicon that has the last word on a clue, as it is written."""
        own = self.own_files(id)
        return own[-1] if own else _read_shipped(id)

    def described(self, id: str) -> Clue:
        """A clue by its id, whether or not it is offered."""
        return self._clues[id]

    def offers(self, clue: Clue) -> bool:
        return self._clues.get(clue.id) == clue

    def knows(self, id: str) -> bool:
        return id in self._clues

    def disjoint(self, id: str, named: Iterable[str]) -> set[str]:
        """The ids of the clues whose answers are never answers to this one, given those that it names."""
        return self.with_includes(named) - self.with_includes([id])

    def with_includes(self, ids: Iterable[str]) -> set[str]:
        found: set[str] = set()
        pending = [id for id in ids if id in self._clues]
        while pending:
            if (id := pending.pop()) not in found:
                found.add(id)
                pending += [other for other, _ in self._links(id)]
        return found

    def finder_for(self, asker: str, ids: Iterable[str]) -> Callable[[Word], str | None]:
        """A `finder` for these clues and all that they include, as the clue `asker` may rely on them.

        A shipped clue relies only on shipped lists, so that a user's list for one clue changes no other's fines.
        """
        catalog = self if asker in self._own or not self._own else Catalog()
        return catalog.finder(catalog.with_includes(ids))

    def finder(self, ids: Iterable[str]) -> Callable[[Word], str | None]:
        """A function that names one of these clues whose own file accepts a word."""
        wanted = set(ids)
        own = sorted(id for id in wanted if id in self._own or id not in self._shipped.bits)
        bits = sum(self._shipped.bits[id] for id in wanted.difference(own))

        def find(word: Word) -> str | None:
            if listing := word.clues & bits:
                return next(id for id, bit in self._shipped.bits.items() if bit & listing)
            forms = ((id, self.merged(id).exact(word.key)) for id in own)
            return next((id for id, form in forms if form and form.accepted), None)

        return find


def _read_shipped(id: str) -> Lexicon:
    return Lexicon.load((SHIPPED / "extra" if shipped().is_extra(id) else SHIPPED) / f"{id}.yaml")


def check_names(lexicon: Lexicon) -> None:
    """Refuse a lexicon that names a tail group or a kind that does not exist."""

    def check(name: str, what: str, known: Sequence[str], where: Location) -> None:
        if name not in known:
            raise located(LexiconError, where, f"unknown {what} {quoted(name)}; use {', '.join(known)}")

    kinds = [kind.id for kind in shipped().vocabulary.kinds]
    groups = sorted({kind.group for kind in shipped().vocabulary.kinds})
    for name in lexicon.tails or ():
        check(name, "tail group", list(shipped().tails.groups), lexicon.where("tails"))
    for name in lexicon.kinds:
        check(name, "kind", kinds, lexicon.where("kinds"))
    for name in lexicon.settled or ():
        check(split_edition(name)[0], "kind", groups + kinds, lexicon.where("settled"))
    for section, at, entry in lexicon.walk():
        if entry.kind:
            check(entry.kind, "kind", [*kinds, NO_KIND], lexicon.where(section, at))
