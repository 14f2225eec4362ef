"""Designing a deck whose letters follow what the answers to its clues start with."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, permutations, product
from string import ascii_uppercase

from itzi_core._text import quoted
from itzi_core.errors import DeckError
from itzi_core.game.cards import ClueCard, Color, Face, Icon, Letter, LetterCard
from itzi_core.game.chance import roll, shuffled
from itzi_core.game.deck import Deck
from itzi_core.italian.folding import key_of
from itzi_core.judge.judge import Judge
from itzi_core.lexicon.parts import Clue, without_lexicon
from itzi_core.lexicon.shipped import shipped

LETTER_CARDS = 75
#: With few clues, each gets several cards, so that eight players can be dealt hands in reverse.
FEWEST_CLUE_CARDS = 48
#: On how many letters a clue must have an answer, and a familiar one.
_FEWEST_LETTERS, _FEWEST_FAMILIAR = 12, 8
#: Below 1, this flattens the letters' shares: awkward letters are part of the fun.
_FLATTENING = 0.8
_LIKE_ANY_WORD = "AAAABBBCCCCCCDDEFFFGGGILLMMMMNOPPPPPQRRRSSSSSSTTTUVVZ"
_FACES = 2 * LETTER_CARDS


def build_deck(
    *,
    judge: Judge | None = None,
    clues: Iterable[str] | None = None,
    theme: str | None = None,
    difficulty: str | None = None,
    seed: int = 0,
    name: str = "",
) -> Deck:
    """A deck for the judge's clues, or for those that match all of `clues`, `theme` and `difficulty`.

    Shipped clues with familiar answers on few letters are left out, unless `clues` names them.
    """
    judge = judge or Judge()
    names = [clues] if isinstance(clues, str) else clues
    offered = judge.clues() if names is None else list(dict.fromkeys(map(judge.clue, names)))
    chosen = [
        clue for clue in offered if theme in (None, clue.theme) and difficulty in (None, clue.difficulty)
    ]
    if names is None:
        chosen = [clue for clue in chosen if not _is_too_narrow(judge, clue)]
    if not chosen:
        themes = ", ".join(sorted({clue.theme for clue in offered}))
        raise DeckError(
            f"no clue matches; the themes are {themes or 'none'}, the difficulties easy, medium, hard"
        )
    faces = _faces(_letter_slots(judge, chosen), seed)
    return Deck(_clue_cards(chosen, seed), _letter_cards(faces, seed), name)


def _is_too_narrow(judge: Judge, clue: Clue) -> bool:
    """A shipped clue with answers on few letters (mese) stalls a table. The user's own are their choice."""
    if shipped().clues.get(clue.id) != clue:
        return False
    familiar = {key_of(answer)[0] for answer in judge.hints(clue.id, limit=None, familiar_only=True)}
    if len(familiar) >= _FEWEST_LETTERS:
        return False
    return (
        len(familiar) < _FEWEST_FAMILIAR
        or len({key_of(one)[0] for one in judge.entries(clue.id)}) < _FEWEST_LETTERS
    )


def _clue_cards(clues: Sequence[Clue], seed: int) -> tuple[ClueCard, ...]:
    """Every pair of colours meets every icon about equally often."""
    looks = shuffled(product(combinations(Color, 2), Icon), seed, "looks")
    copies = -(-FEWEST_CLUE_CARDS // len(clues))
    cards = [clue for clue in shuffled(clues, seed, "clues") for _ in range(copies)]
    return tuple(
        ClueCard(f"C{at + 1:03}", c.id, c.text, *looks[at % len(looks)]) for at, c in enumerate(cards)
    )


def _letter_slots(judge: Judge, clues: Sequence[Clue]) -> list[str]:
    """The letters of all the faces, the most useful first. No letter is on a face twice."""
    shares = dict.fromkeys(ascii_uppercase, 0.0)
    for clue in clues:
        answers = judge.hints(clue.id, limit=None, familiar_only=True) or judge.entries(clue.id)
        if clue == without_lexicon(clue.text):  # nothing is known of its answers, so they start as words do
            answers = list(_LIKE_ANY_WORD)
        initials = [initial for answer in answers if (initial := key_of(answer)[0].upper()) in shares]
        if not initials:
            raise DeckError(f"the clue {quoted(clue.id)} has no answer on any letter")
        for initial, count in Counter(initials).items():
            shares[initial] += count / len(initials)
    for letter in "CPSA":  # fills the faces of a deck whose answers have under four initials
        shares[letter] += 1e-9
    counts = dict.fromkeys(shares, 0)
    for _ in range(4 * _FACES):  # Sainte-Laguë apportionment
        free = (letter for letter, count in counts.items() if count < _FACES)
        counts[max(free, key=lambda letter: shares[letter] ** _FLATTENING / (2 * counts[letter] + 1))] += 1
    return [
        letter for letter in sorted(counts, key=lambda letter: -shares[letter]) for _ in range(counts[letter])
    ]


def _faces(slots: list[str], seed: int) -> list[list[str]]:
    """Each face gets one letter from each quarter of the ranking, so that none is a dud."""
    faces = [slots[at::_FACES] for at in range(_FACES)]
    for turn in range(20 * _FACES):
        one, other = (faces[roll(seed, "swap", turn, side) % _FACES] for side in (0, 1))
        quarter = turn % 4
        if one[quarter] not in other and other[quarter] not in one:
            one[quarter], other[quarter] = other[quarter], one[quarter]
    return faces


def _letter_cards(faces: list[list[str]], seed: int) -> tuple[LetterCard, ...]:
    """The two faces of a card differ in icon and share as few letters as can be."""
    icons = shuffled(permutations(Icon, 2), seed, "icons")
    grounds = shuffled(permutations(Color), seed, "grounds")
    cards: list[LetterCard] = []
    while faces:
        front = faces.pop()
        back = min(faces, key=lambda face: len(set(face) & set(front)))
        faces.remove(back)
        sides = []
        for side, chars in enumerate((front, back)):
            by_color = dict(zip(grounds[(2 * len(cards) + side) % len(grounds)], chars, strict=True))
            sides.append(
                Face(icons[len(cards) % len(icons)][side], tuple(Letter(by_color[c], c) for c in Color))
            )
        cards.append(LetterCard(f"L{len(cards) + 1:03}", tuple(sides)))
    return tuple(cards)
