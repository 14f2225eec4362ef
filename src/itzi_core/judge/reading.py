"""Working out what an answer says, for one clue: a short ordered chain of small matchers."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from itzi_core.italian import small_words as small
from itzi_core.italian.folding import STRESS, join_key, split_words, stressed_key
from itzi_core.italian.wordlist import EVERYDAY, word_list
from itzi_core.judge.codes import Match, Reason
from itzi_core.judge.finding import Finding, found, initial_of
from itzi_core.judge.tails import COMPOUND, RECIPE, Tails
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.index import is_real
from itzi_core.lexicon.merged import MergedLexicon, Standing
from itzi_core.lexicon.parts import Coverage

if TYPE_CHECKING:
    from itzi_core.judge.spelling import Speller

_SEPARATOR = re.compile(r"[,;/+|]")
_SKIPPED = small.ARTICLES | small.PARTITIVES | small.POSSESSIVES
_LINKING = (small.PREPOSITIONS | small.ARTICLES) - {"senza"}
_NEVER_A_SLIP = frozenset(("o", "no", "non"))
_LONGEST_HEAD = 6
_EMPTY = Finding(Reason.EMPTY, None, ("holds no word, or only fillers",))


class Reader:
    def __init__(self, table: MergedLexicon, catalog: Catalog, *, sounds: bool, typos: bool) -> None:
        self._table = table
        self._catalog = catalog
        self._tolerant = sounds
        self._typos = typos
        self._nouns = table.noun_keys
        self._clue_words = self._nouns | {word.rstrip(STRESS) for word in split_words(table.clue.text)}
        # A misspelling is tried on the whole answer before any of its words is given a role, since a
        # name may hold a negation (non ti scordar di me) or the clue's noun (pesce spada). The noun is
        # skipped before a head is looked for, so that fiume Po does not stop at fiume.
        self._phrase_chain = (
            self._echo,
            self._misspelled,
            self._trailing_filler,
            self._negation,
            self._after_noun,
            self._with_tail,
        )

    def read(self, answer: str) -> Finding:
        words = split_words(answer)
        if len(words) > 1 and _SEPARATOR.search(answer) and (several := self._list(answer, words)):
            return several
        return self._read(words)

    def _read(self, words: list[str]) -> Finding:
        if not words:
            return _EMPTY
        whole = self._listed(words)
        skip = small.leading_filler(words) or words[0] in _SKIPPED
        if skip:
            return self._after_small_word(words, skip, whole)
        if whole:
            return self._noun_first(words, whole)
        if len(words) == 1:
            return self._echo(words) or self._misspelled(words) or self._unlisted(words)
        doubt = None
        for matcher in self._phrase_chain:
            finding = matcher(words)
            if finding and finding.reason is Reason.AMBIGUOUS:
                doubt = doubt or finding  # a later matcher may be sure: mela rossa is no typo of mela rosa
            elif finding:
                return finding
        return doubt or self._unlisted(words)

    def _listed(self, words: list[str]) -> Finding | None:
        key = stressed_key(words)
        form = self._table.listed.get(key)
        if form is None or not form.accepted:
            form = self._table.forms.get(key)
        if form is None and key[-1] == STRESS:
            form = self._table.forms.get(key[:-1])
            # A stray accent is forgiven, unless it makes another word: però is not pero.
            if form and is_real(words[-1]) and is_real(words[-1][:-1]):
                return None
        return form and found(form, "is in the lexicon")

    def _list(self, answer: str, words: list[str]) -> Finding | None:
        """Several answers between commas. A listed name may have commas of its own."""
        whole = self._listed(words)
        if whole and whole.form and (len(words) > 2 or _SEPARATOR.search(whole.form.text)):
            return None
        parts = [self._read(split_words(part)) for part in _SEPARATOR.split(answer)]
        entries = [part for part in parts if part.answers]
        if len({part.form.canonical for part in entries if part.form}) < 2:
            return None
        return Finding(Reason.SEVERAL_ANSWERS, entries[0].initial, ("is a list of entries",))

    def _after_small_word(self, words: list[str], skip: int, whole: Finding | None) -> Finding:
        """A filler or an article gives no initial, unless a name holds it: il leone, but La Spezia."""
        if whole and (len(words) == 1 or self._begins_with(whole, words[0])):
            return whole
        rest = self._read(words[skip:]).after(f"'{' '.join(words[:skip])}' is skipped")
        if rest.form and rest.match and rest.reason is not Reason.NOT_IN_CATEGORY:
            named = self._table.forms.get(words[0] + rest.form.key)
            if named and named.canonical == rest.form.canonical:
                return rest._replace(form=named, initial=named.initial).then("the name holds its article")
            if whole is None or rest.match in (Match.EXACT, Match.INFLECTION):
                return rest
        if whole:
            if len(words) == 2 and word_list().zipf(words[1]) >= EVERYDAY and is_real(words[1]):
                return whole.then("but only if two real words are run together", Reason.AMBIGUOUS)
            return whole
        near = self._misspelled(words) if len(words) > skip else None
        return near if near and self._begins_with(near, words[0]) else rest

    @staticmethod
    def _begins_with(finding: Finding, word: str) -> bool:
        form = finding.form
        return (
            form is not None
            and form.key.startswith(word.rstrip(STRESS))
            and split_words(form.text)[0] == word
        )

    def _noun_first(self, words: list[str], finding: Finding) -> Finding:
        """Pesce spada counts on P, but a player who counted on S is not fined."""
        rest = self._without_noun(words) if len(words) > 1 else words
        return finding._replace(other_initials=initial_of(rest)) if rest and rest is not words else finding

    def _without_noun(self, words: list[str]) -> list[str]:
        rest = words
        while length := next((n for n in (2, 1) if len(rest) >= n and join_key(rest[:n]) in self._nouns), 0):
            rest = rest[length:]
            while len(rest) > 1 and rest[0] in _LINKING and not self._listed(rest):
                rest = rest[1:]
        return rest

    def _echo(self, words: list[str]) -> Finding | None:
        for word in words:
            if word.rstrip(STRESS) not in self._clue_words and (len(words) == 1 or word not in _LINKING):
                return None
        return Finding(Reason.CLUE_ECHO, initial_of(words), ("only repeats the clue",))

    def _misspelled(self, words: list[str]) -> Finding | None:
        if not self._tolerant:
            return None
        finding = self.speller.match(words)
        if finding and finding.form and len(words) > 1:
            # No slip makes a negation or a choice: "no jazz" is not nu jazz, nor "latte o caffè" latte e caffè.
            meant = split_words(finding.form.text)
            if any(word in _NEVER_A_SLIP and word not in meant for word in words):
                return None
        return self._noun_first(words, finding) if finding and finding.answers else finding

    def _trailing_filler(self, words: list[str]) -> Finding | None:
        return (
            self._read(words[:-1]).after(f"'{words[-1]}' is skipped") if small.is_filler(words[-1]) else None
        )

    def _negation(self, words: list[str]) -> Finding | None:
        if words[0] in small.NEGATIONS or words[-1] in small.FINAL_NEGATIONS or "tranne" in words:
            return Finding(Reason.NEGATED, initial_of(words), ("is a negation",))
        return None

    def _after_noun(self, words: list[str]) -> Finding | None:
        rest = self._without_noun(words)
        if rest is words and self._lacks_only_noun(words):
            rest = words[1:]
        if not rest or rest is words or rest[0] in small.CONJUNCTIONS:
            return None
        finding = self._read(rest)
        if finding.form and finding.reason is not Reason.NOT_IN_CATEGORY:
            return finding.after("the clue's own noun is skipped", initial_of(words))
        if finding.reason is Reason.SEVERAL_ANSWERS:
            return finding
        # Pesce luna is not judged as luna would be.
        return (self._with_tail(words) or self._unlisted(words))._replace(other_initials=initial_of(rest))

    def _lacks_only_noun(self, words: list[str]) -> bool:
        """Whether the clue's noun was left unsaid: (gelato) al limone, (Lago) di Garda."""
        if words[0] not in _LINKING:
            return False
        flavour = words[0] in small.FLAVOURED and RECIPE in self._tails.groups
        return flavour or any(self._listed([noun, *words]) for noun in self._nouns)

    def _with_tail(self, words: list[str]) -> Finding | None:
        """The longest start of the answer that is an entry, and what follows it."""
        lengths = range(min(len(words) - 1, _LONGEST_HEAD), 0, -1)
        for length in lengths:
            if length > 1 and words[length - 1] in small.CONJUNCTIONS:
                continue  # "blu e" is not blue
            head = self._listed(words[:length]) or self._misspelled(words[:length])
            if head and head.answers:
                return self._judge_tail(self._noun_first(words[:length], head), words, length)
            if head and head.reason is Reason.NOT_IN_CATEGORY:
                break
        return None

    def _judge_tail(self, head: Finding, words: list[str], length: int) -> Finding:
        head = head.after(f"'{' '.join(words[:length])}' is taken first")
        rest = self._tails.skip(words[length:])
        if not rest:
            return head.then("the rest only describes it")
        for table in self._table.family:  # gatto siamese for animale
            if join_key(words[:length]) in table.noun_keys:
                example = rest[1:] if rest[0] in _LINKING and len(rest) > 1 else rest
                if (form := table.forms.get(stressed_key(example))) and form.accepted:
                    return head._replace(form=form, other_initials=form.initial).then(
                        "the rest is one of that kind"
                    )
        joined = rest[0] in small.CONJUNCTIONS and len(rest) > 1
        second = (
            self._read(rest[1:] if joined else rest)
            if rest[0] not in small.PREPOSITIONS or joined
            else _EMPTY
        )
        if second.answers and second.form and head.form and second.form.text == head.form.text:
            return head.then("the rest says it again")
        if self._is_second_answer(head, second, rest[0] if joined else None):
            return Finding(Reason.SEVERAL_ANSWERS, head.initial, (*head.steps, "the rest is another answer"))
        return head.then("the rest is not a plain description", Reason.UNKNOWN_TAIL)

    def _is_second_answer(self, head: Finding, second: Finding, joiner: str | None) -> bool:
        if second.reason is Reason.SEVERAL_ANSWERS:
            return True
        if not (second.answers and second.form and head.form) or second.form.canonical == head.form.canonical:
            return False
        groups = self._tails.groups
        if joiner:
            return joiner not in small.AND or RECIPE not in groups  # pane e salame is one dish
        if second.form.key + head.form.key in self._table.forms:
            return False  # one name with its words swapped
        # Side by side, a rare second word more often names a variety: mela renetta.
        familiar = second.form.standing is Standing.FAMILIAR or not self._table.familiar
        return familiar and COMPOUND not in groups

    def _unlisted(self, words: list[str]) -> Finding:
        """No list is complete: the lexicon's coverage says when an unlisted answer is surely wrong."""
        coverage = self._table.clue.coverage
        reason, step = Reason.UNKNOWN_WORD, "is not listed, and the lexicon may lack it"
        if coverage is Coverage.COMPLETE:
            reason, step = Reason.NOT_IN_CATEGORY, "is not listed, and the lexicon is complete"
        elif coverage is Coverage.COMMON:
            if len(words) == 1 and word_list().zipf(words[0]) >= EVERYDAY:
                reason, step = (
                    Reason.NOT_IN_CATEGORY,
                    "is an everyday word, and the lexicon lists all that fit",
                )
            elif other := self._disjoint_clue(stressed_key(words)):
                reason, step = Reason.NOT_IN_CATEGORY, f"is listed for {other}, which excludes this clue"
        return Finding(reason, initial_of(words), (step,))

    @cached_property
    def speller(self) -> "Speller":
        from itzi_core.judge.spelling import Speller  # RapidFuzz is slow to import, and often not needed

        return Speller(self._table, typos=self._typos)

    @cached_property
    def _tails(self) -> Tails:
        return Tails(self._table, self._catalog.finder(self._catalog.with_includes(["cibo", "bevanda"])))

    @cached_property
    def _disjoint_clue(self) -> Callable[[str], str | None]:
        return self._catalog.finder(self._catalog.disjoint(self._table))
