"""What the judge must know of a clue besides its words. It is worked out from them, once."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from itzi_core.italian.folding import STRESS, key_of, split_words
from itzi_core.italian.foreign import looks_foreign
from itzi_core.lexicon.forms import Standing
from itzi_core.lexicon.merged import MergedLexicon
from itzi_core.lexicon.parts import Style
from itzi_core.lexicon.settings import noun_of
from itzi_core.lexicon.vocabulary import Vocabulary

#: A kind is foreign to a clue that lists no more than this share of its swept words.
_FOREIGN = 0.02
#: For a lexicon that names no tails. A colour or a material would undo a clue such as "È rosso", which has no noun.
_TAILS_WITH_NOUN = ("colour", "size", "material", "taste")
_TAILS_WITHOUT = ("size",)
_PEOPLE = ("nomi", "attore", "autore", "cantante", "sportivo", "storico")
#: So many of a clue's names are enough to tell what sort of answers it has.
_SAMPLE = 200
#: A clue's answers are often foreign if more than this share of them look so.
_OFTEN_FOREIGN = 0.2
#: A clue borrows a kind of word if it lists this share of it, and at least so many.
_BORROWED = 0.01
_FEWEST_BORROWED = 2


class Profile(NamedTuple):
    nouns: Collection[str]  # the keys of its own nouns, in every gender and number
    clue_words: Collection[str]  # those, and the words of its text
    is_category: bool  # "È un frutto", rather than a place or a property
    lists_titles: bool
    tails: Sequence[str]
    members: Mapping[str, Sequence[str]]  # the clues that it includes, by their nouns
    disjoint: Sequence[str]
    #: For each edition of the dictionary, the kinds whose words were read up to that one. Empty if none were.
    settled: Sequence[int]

    # The rest is counted from its words.
    lists_names: bool
    lists_people: bool
    has_familiar: bool
    is_often_foreign: bool  # whether many of its answers are foreign words, as those of instruments are
    borrowed: int  # the kinds of ordinary word that its answers borrow, as rivers do animals: Tasso, Visone
    foreign: int  # the kinds of which it lists next to nothing, as `Vocabulary` numbers them
    shares: Sequence[int]  # for each kind, the percentage of its swept words that are right
    is_extra: bool = False  # whether it is one of the shipped lists that are never dealt
    is_narrowed: bool = False  # whether it is a composed card with restrictions: "Dolci pasquali"


def profile_of(merged: MergedLexicon, vocabulary: Vocabulary, base: Profile | None = None) -> Profile:
    """`base` is the clue's profile before a user extended it. Its counts are kept: a few words barely move them."""
    settings = merged.settings
    members: dict[str, list[str]] = {}
    for other in merged.family:
        for noun in sorted(other.noun_keys):
            members.setdefault(noun, []).append(other.clue.id)
    default_tails = _TAILS_WITH_NOUN if settings.nouns else _TAILS_WITHOUT
    stated: dict[str, Any] = {
        "nouns": sorted(merged.noun_keys),
        "clue_words": sorted(
            merged.noun_keys.union(word.rstrip(STRESS) for word in split_words(merged.clue.text))
        ),
        "is_category": bool(noun_of(merged.clue.text)),
        "lists_titles": settings.style == Style.TITLES,
        "tails": default_tails if settings.tails is None else settings.tails,
        "members": members,
        "disjoint": settings.disjoint,
        "settled": vocabulary.settled_by_edition(settings.settled),
    }
    if base and (base.settled or not settings.settled):
        return base._replace(**stated)
    names = _standings(merged) if settings.settled else {}
    right, possible = _kind_counts(vocabulary, names)
    return Profile(
        **stated,
        lists_names=merged.lists_names,
        lists_people=merged.lists_names and not stated["lists_titles"] and _lists_people(merged, vocabulary),
        has_familiar=any(listing.familiar() for listing in merged.listings),
        is_often_foreign=_is_often_foreign(merged),
        borrowed=_borrowed_kinds(merged, vocabulary, names) if stated["is_category"] else 0,
        foreign=sum(1 << n for n, size in enumerate(vocabulary.sizes) if possible[n] <= _FOREIGN * size),
        shares=[round(100 * right[n] / max(size, 1)) for n, size in enumerate(vocabulary.sizes)],
    )


def _sample(merged: MergedLexicon) -> list[str]:
    names = [name for listing in merged.listings for name in listing.sample]
    return names[:: len(names) // _SAMPLE + 1]


def _lists_people(merged: MergedLexicon, vocabulary: Vocabulary) -> bool:
    """Whether most of its answers start with a word that may be a person's name."""
    first_words = [vocabulary.word(split_words(name)[0]) for name in _sample(merged)]
    kinds, people = [word.kinds for word in first_words if word.kinds], vocabulary.named(_PEOPLE)
    return sum(bool(own & people) for own in kinds) > len(kinds) / 2


def _is_often_foreign(merged: MergedLexicon) -> bool:
    names = _sample(merged)
    return sum(looks_foreign(key_of(name), name) for name in names) > _OFTEN_FOREIGN * len(names)


def _borrowed_kinds(merged: MergedLexicon, vocabulary: Vocabulary, names: Mapping[str, Standing]) -> int:
    """The kinds, outside the group of its own, of which it lists several words, with or without a capital."""
    words = {name.lower() for name, standing in names.items() if standing < Standing.DISPUTED}
    counts = Counter(vocabulary.swept[word][1] for word in words if word in vocabulary.swept)
    own_groups = {
        kind.group for kind in vocabulary.kinds if not kind.is_name and merged.clue.id in kind.clues
    }
    is_one_of_ours = any(merged.clue.id in kind.clues for kind in vocabulary.kinds)
    if not is_one_of_ours and not merged.lists_names:
        own_groups = {vocabulary.kinds[number].group for number, _ in counts.most_common(1)}
    return sum(
        1 << number
        for number, count in counts.items()
        if vocabulary.kinds[number].group not in own_groups
        and count >= max(_FEWEST_BORROWED, _BORROWED * vocabulary.sizes[number])
    )


def _standings(merged: MergedLexicon) -> dict[str, Standing]:
    """The standing of each name that it lists. Where its senses differ, the best."""
    standings: dict[str, Standing] = {}
    for listing in merged.listings:
        for sense, standing in listing.senses():
            standings |= {
                name: standing for name in sense.names if standing < standings.get(name, Standing.WRONG)
            }
    return standings


def _kind_counts(vocabulary: Vocabulary, names: Mapping[str, Standing]) -> tuple[Counter[int], Counter[int]]:
    """For each kind, how many of its swept words are right here, and how many are right or disputed."""
    swept = {vocabulary.swept[name]: standing for name, standing in names.items() if name in vocabulary.swept}
    right = Counter(kind for (_, kind), standing in swept.items() if standing < Standing.DISPUTED)
    return right, Counter(kind for _, kind in swept)
