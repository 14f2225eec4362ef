"""From a merged lexicon to the bytes that `ClueIndex` reads. Shipped lexicons and users' both come through here.

One trie holds all that can be asked of a clue:

| Key | Value |
|---|---|
| a form's stressed key | its spelling's number, whether it is inflected, and its standing |
| `~` and a sound key | the forms that sound so |
| `=` and an outline | the foreign entries that may be heard so |
| `#`, a length, and maybe an initial | where those keys lie in the pool that typos are searched in |
"""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import accumulate, groupby
from typing import Any

from itzi_core.italian.folding import STRESS, split_words, stressed_key_of
from itzi_core.italian.foreign import looks_foreign, outline
from itzi_core.italian.sounds import sound_key
from itzi_core.lexicon.forms import Form, Standing
from itzi_core.lexicon.index import GENERATED, INFLECTED, OUTLINE, POOL, SOUND, SPELLING_SHIFT, Profile
from itzi_core.lexicon.merged import MergedLexicon, noun_of
from itzi_core.lexicon.packing import numbers, pack, table
from itzi_core.lexicon.parts import Style
from itzi_core.lexicon.vocabulary import LEMMA, Vocabulary

#: A kind is foreign to a clue that lists no more than this share of its swept words.
_FOREIGN = 0.02
#: For a lexicon that names no tails. A colour or a material would undo a clue such as "È rosso", which has no noun.
_TAILS_WITH_NOUN = ("colour", "size", "material", "taste")
_TAILS_WITHOUT = ("size",)


def compile_clue(merged: MergedLexicon, vocabulary: Vocabulary) -> bytes:
    spellings: dict[str, int] = {}
    values: dict[str, int] = {}
    for key, (_, text, canonical, standing, inflected, is_generated) in merged.forms.items():
        number = spellings.setdefault(text if canonical == text else f"{text}\t{canonical}", len(spellings))
        values[key] = number << SPELLING_SHIFT | GENERATED * is_generated | INFLECTED * inflected | standing

    # One form for each key, without its stress.
    plain = sorted((form for key, form in merged.forms.items() if key[-1] != STRESS), key=_shelf)
    pool = [f"{form.key}\n".encode() for form in plain]
    offsets = list(accumulate(map(len, pool), initial=0))
    spans: list[int] = []
    for name_of in (lambda at: f"{POOL}{len(plain[at].key)}", lambda at: _pool_name(plain[at])):
        for name, run in groupby(range(len(plain)), name_of):
            members = list(run)
            values[name] = len(spans)
            spans += offsets[members[0]], offsets[members[-1] + 1]

    # A group of forms is the place of one key in the pool, or of a count and that many places in `groups`.
    foreign = [
        at for at, f in enumerate(plain) if f.accepted and not f.inflected and looks_foreign(f.key, f.text)
    ]
    sounds = [sound_key(form.key) for form in plain]
    groups: list[int] = []
    for name, members in (
        *_grouped(range(len(plain)), lambda at: SOUND + sounds[at]),
        *_grouped(foreign, lambda at: OUTLINE + outline(sounds[at])),
    ):
        values[name] = offsets[members[0]] << 1 if len(members) == 1 else len(groups) << 1 | 1
        if len(members) > 1:
            groups += len(members), *(offsets[at] for at in members)

    texts = [line.encode() for line in spellings]
    blocks = {
        **table(values, "forms"),
        "spellings": b"".join(texts),
        "spelling offsets": numbers(accumulate(map(len, texts), initial=0)),
        "pool": b"".join(pool),
        "pool spans": numbers(spans),
        "groups": numbers(groups),
        "listed": numbers(values[key] for key, form in merged.listed.items() if form.accepted),
        "familiar": numbers(values[stressed_key_of(form.text)] for form in merged.familiar),
    }
    return pack(_profile(merged, vocabulary, max((len(form.key) for form in plain), default=0)), blocks)


def _shelf(form: Form) -> tuple[int, str]:
    return len(form.key), form.key[0]


def _pool_name(form: Form) -> str:
    return f"{POOL}{len(form.key)}{form.key[0]}"


def _grouped(items: Iterable[int], name_of: Callable[[int], str]) -> Iterable[tuple[str, list[int]]]:
    groups: dict[str, list[int]] = {}
    for item in items:
        groups.setdefault(name_of(item), []).append(item)
    return groups.items()


def _profile(merged: MergedLexicon, vocabulary: Vocabulary, longest: int) -> Any:
    members: dict[str, list[str]] = {}
    for other in merged.family:
        for noun in sorted(other.noun_keys):
            members.setdefault(noun, []).append(other.clue.id)
    right, possible = _kind_counts(merged, vocabulary) if merged.settled else (Counter[int](), Counter[int]())
    sizes = vocabulary.sizes
    default_tails = _TAILS_WITH_NOUN if merged.nouns else _TAILS_WITHOUT
    card = [word.rstrip(STRESS) for word in split_words(merged.clue.text)]
    return Profile(
        nouns=sorted(merged.noun_keys),
        clue_words=sorted(set(card)),
        is_category=bool(noun_of(merged.clue.text)),
        lists_names=merged.lists_names,
        lists_people=merged.lists_names and _lists_people(merged, vocabulary),
        lists_titles=merged.style is Style.TITLES,
        has_familiar=bool(merged.familiar),
        longest=longest,
        tails=default_tails if merged.tails is None else merged.tails,
        members=members,
        disjoint=merged.disjoint,
        settled=vocabulary.named(merged.settled),
        foreign=sum(1 << n for n, size in enumerate(sizes) if possible[n] <= _FOREIGN * size),
        shares=[round(100 * right[n] / max(size, 1)) for n, size in enumerate(sizes)],
    )


def _lists_people(merged: MergedLexicon, vocabulary: Vocabulary) -> bool:
    """Whether most of its answers start with a word that may be a person's name."""
    people = vocabulary.named(("nomi", "attore", "autore", "cantante", "sportivo", "storico"))
    first_words = [vocabulary.word(form.words[0]) for form in merged.listed.values() if form.accepted]
    kinds = [word.kinds for word in first_words if word.kinds]
    return merged.style is not Style.TITLES and sum(bool(own & people) for own in kinds) > len(kinds) / 2


def _kind_counts(merged: MergedLexicon, vocabulary: Vocabulary) -> tuple[Counter[int], Counter[int]]:
    """For each kind, how many of its swept words are right here, and how many are right or disputed."""
    right, possible = Counter[int](), Counter[int]()
    for key, form in merged.listed.items():
        word = vocabulary.word(key)
        if word.marks & LEMMA and word.first_kind and form.standing is not Standing.WRONG:
            number = word.first_kind - 1
            if vocabulary.kinds[number].is_name or not form.text[0].isupper():  # the singer Mango is no fruit
                right[number] += form.accepted
                possible[number] += 1
    return right, possible
