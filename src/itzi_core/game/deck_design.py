"""Designing a deck whose letters follow what the answers to its clues start with."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, cycle, permutations, product
from math import ceil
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

_LETTER_CARDS = 75
_FACES = 2 * _LETTER_CARDS
#: With few clues, each gets several cards, so that eight players can be dealt hands in reverse.
_FEWEST_CLUE_CARDS = 48
#: A shipped clue needs answers that start with this many different letters, and familiar ones with that many.
_FEWEST_INITIALS, _FEWEST_FAMILIAR_INITIALS = 12, 8
#: Each letter's share is raised to this power. Being below 1, it favours rare letters, which are part of the fun.
_FLATTENING = 0.8
#: Initials in about the proportions of Italian words. They stand in for the answers to a clue that has no lexicon.
_INITIALS_OF_ANY_WORD = "AAAABBBCCCCCCDDEFFFGGGILLMMMMNOPPPPPQRRRSSSSSSTTTUVVZ"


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
    if clues is None:
        offered = list(judge.clues())
    else:
        names = [clues] if isinstance(clues, str) else clues
        offered = list(dict.fromkeys(judge.clue(name) for name in names))
    chosen = [
        clue for clue in offered if theme in (None, clue.theme) and difficulty in (None, clue.difficulty)
    ]
    if clues is None:
        chosen = [clue for clue in chosen if not _is_too_narrow(judge, clue)]
    if not chosen:
        themes = ", ".join(sorted({clue.theme for clue in offered})) or "none"
        raise DeckError(f"no clue matches; the themes are {themes}, the difficulties easy, medium, hard")
    for clue in chosen:
        if clue != without_lexicon(clue.text) and not clue.unchecked and not _usual_initials(judge, clue):
            raise DeckError(f"the clue {quoted(clue.id)} has no answer on any letter")
    return deck_of(chosen, judge, seed=seed, name=name)


def deck_of(clues: Sequence[Clue], judge: Judge, *, seed: int = 0, name: str = "") -> Deck:
    """A deck for just these clues, whose cards show each clue's `text`."""
    faces = _faces(_letters_to_print(_shares(judge, clues)), seed)
    return Deck(_clue_cards(clues, seed), _letter_cards(faces, seed), name)


def copies_of_each(clues: int) -> int:
    """How many cards each clue gets, in a deck for so many clues."""
    return ceil(_FEWEST_CLUE_CARDS / clues)


def _usual_initials(judge: Judge, clue: Clue) -> list[str]:
    """The initial of each familiar answer or, if the clue has none, of each answer."""
    answers = judge.hints(clue.id, limit=None, familiar_only=True) or judge.entries(clue.id)
    return [initial for initial in _initials(answers) if initial in ascii_uppercase]


def _initials(answers: Iterable[str]) -> list[str]:
    return [key_of(answer)[0].upper() for answer in answers]


def _is_too_narrow(judge: Judge, clue: Clue) -> bool:
    """Whether a shipped clue has answers on so few letters that it stalls a table, as "È un mese" does."""
    is_users_own = shipped().clues.get(clue.id) != clue
    if is_users_own:
        return False
    familiar = set(_initials(judge.hints(clue.id, limit=None, familiar_only=True)))
    if len(familiar) < _FEWEST_FAMILIAR_INITIALS:
        return True
    return len(familiar) < _FEWEST_INITIALS and len(set(_initials(judge.entries(clue.id)))) < _FEWEST_INITIALS


def _clue_cards(clues: Sequence[Clue], seed: int) -> tuple[ClueCard, ...]:
    """A card or more for each clue. Every pair of colours meets every icon about equally often."""
    looks = cycle(shuffled(product(combinations(Color, 2), Icon), seed, "looks"))
    copies = copies_of_each(len(clues))
    cards: list[ClueCard] = []
    for clue in shuffled(clues, seed, "clues"):
        for _ in range(copies):
            colors, icon = next(looks)
            cards.append(ClueCard(f"C{len(cards) + 1:03}", clue.id, clue.text, colors, icon))
    return tuple(cards)


def _shares(judge: Judge, clues: Sequence[Clue]) -> dict[str, float]:
    """How useful each letter is. Every clue has one point, which it divides among its familiar answers' initials."""
    shares = dict.fromkeys(ascii_uppercase, 0.0)
    for clue in clues:
        initials = _usual_initials(judge, clue) or list(_INITIALS_OF_ANY_WORD)
        for initial, count in Counter(initials).items():
            shares[initial] += count / len(initials)
    # A face needs four different letters. If the answers have fewer initials, these common ones make up the number.
    for letter in "CPSA":
        shares[letter] += 1e-9
    return shares


def _letters_to_print(shares: dict[str, float]) -> list[str]:
    """Four letters for each face, the most useful first.

    The places go to the letters as seats go to parties by the Sainte-Laguë method: one at a time, to whichever has
    the largest share for the places that it already holds. No letter gets more places than there are faces.
    """
    places = dict.fromkeys(shares, 0)

    def claim(letter: str) -> float:
        return float(shares[letter] ** _FLATTENING / (2 * places[letter] + 1))

    for _ in range(4 * _FACES):
        with_room = [letter for letter, count in places.items() if count < _FACES]
        places[max(with_room, key=claim)] += 1
    ranking = sorted(shares, key=lambda letter: -shares[letter])
    return [letter for letter in ranking for _ in range(places[letter])]


def _faces(letters: list[str], seed: int) -> list[list[str]]:
    """Each face gets one letter from each quarter of the ranked letters, so that no face has only awkward ones."""
    faces = [letters[start::_FACES] for start in range(_FACES)]
    # Neighbouring faces are now alike. We mix them by swapping letters of the same quarter between random faces.
    for turn in range(20 * _FACES):
        one = faces[roll(seed, "swap", turn, 0) % _FACES]
        other = faces[roll(seed, "swap", turn, 1) % _FACES]
        quarter = turn % 4
        would_double_a_letter = one[quarter] in other or other[quarter] in one
        if not would_double_a_letter:
            one[quarter], other[quarter] = other[quarter], one[quarter]
    return faces


def _letter_cards(faces: list[list[str]], seed: int) -> tuple[LetterCard, ...]:
    """Pair the faces into cards, whose two sides differ in icon and share as few letters as they can."""
    icon_pairs = cycle(shuffled(permutations(Icon, 2), seed, "icons"))
    color_orders = cycle(shuffled(permutations(Color), seed, "grounds"))
    cards: list[LetterCard] = []
    while faces:
        front = faces.pop()
        back = min(faces, key=lambda face: len(set(face) & set(front)))
        faces.remove(back)
        front_icon, back_icon = next(icon_pairs)
        sides = _face(front, next(color_orders), front_icon), _face(back, next(color_orders), back_icon)
        cards.append(LetterCard(f"L{len(cards) + 1:03}", sides))
    return tuple(cards)


def _face(chars: list[str], colors: Sequence[Color], icon: Icon) -> Face:
    """Put each letter on its colour. Every face lists its colours in the same order."""
    char_on = dict(zip(colors, chars, strict=True))
    return Face(icon, tuple(Letter(char_on[color], color) for color in Color))
