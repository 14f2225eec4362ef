"""How easily an ear, or a recogniser, takes one run of sounds for another.

The costs come from how the sounds are made, and from no recordings: p and b differ only in voice, p and t only
in place, and p and l in everything. A cost of 1 is one sound that is plainly another.
"""

from functools import cache
from typing import NamedTuple

#: Where a consonant is made, and how. The first three manners obstruct the breath, and the others let it ring.
_LIPS, _TEETH, _PALATE, _BACK = range(4)
_STOP, _AFFRICATE, _FRICATIVE, _NASAL, _LATERAL, _TRILL = range(6)


class _Consonant(NamedTuple):
    place: int
    manner: int
    is_voiced: bool | None  # None if it is said both ways


#: By their letters in a sound key.
_CONSONANTS = {
    "p": _Consonant(_LIPS, _STOP, False),
    "b": _Consonant(_LIPS, _STOP, True),
    "m": _Consonant(_LIPS, _NASAL, True),
    "f": _Consonant(_LIPS, _FRICATIVE, False),
    "v": _Consonant(_LIPS, _FRICATIVE, True),
    "t": _Consonant(_TEETH, _STOP, False),
    "d": _Consonant(_TEETH, _STOP, True),
    "z": _Consonant(_TEETH, _AFFRICATE, None),
    "s": _Consonant(_TEETH, _FRICATIVE, None),
    "n": _Consonant(_TEETH, _NASAL, True),
    "l": _Consonant(_TEETH, _LATERAL, True),
    "r": _Consonant(_TEETH, _TRILL, True),
    "C": _Consonant(_PALATE, _AFFRICATE, False),
    "J": _Consonant(_PALATE, _AFFRICATE, True),
    "S": _Consonant(_PALATE, _FRICATIVE, False),
    "k": _Consonant(_BACK, _STOP, False),
    "g": _Consonant(_BACK, _STOP, True),
}
#: In an order in which each vowel sounds like those beside it.
_VOWELS = "ieaou"
#: A vowel and a consonant that shade into each other.
_GLIDES = ({"u", "v"}, {"u", "l"}, {"i", "J"}, {"i", "l"})

# What each difference costs.
_VOICE = 0.35
_PLACE = 0.5
_NEAR_MANNER = 0.45
_FAR_MANNER = 0.7
_NEAR_VOWEL = 0.45
_FAR_VOWEL = 0.85
_VOWEL_FOR_CONSONANT = 1.2
#: Any last vowel for another: the voice drops there, and a plural changes it.
_ENDING = 0.4
#: A sound that is easily lost or imagined: at an edge of the word, in a diphthong, or closing a syllable.
_FAINT = 0.6


def distance(heard: str, said: str) -> float:
    """The cost of the cheapest way from one sound key to another, by swapping, adding and losing sounds.

    This is the usual table of an edit distance, kept one row at a time, with our costs in place of 1.
    """
    lost = _losses(said)
    row = [0.0]
    for cost in lost:
        row.append(row[-1] + cost)
    for sound, added in zip(heard, _losses(heard), strict=True):
        above, row = row, [row[0] + added]
        for at, meant in enumerate(said):
            row.append(min(above[at] + _swap(sound, meant), above[at + 1] + added, row[at] + lost[at]))
    if heard and said and heard[-1] in _VOWELS and said[-1] in _VOWELS:
        return min(row[-1], above[-2] + _ENDING)
    return row[-1]


@cache
def _swap(one: str, other: str) -> float:
    """What it costs to hear one sound for another."""
    if one == other:
        return 0
    if one in _VOWELS and other in _VOWELS:
        return _NEAR_VOWEL if abs(_VOWELS.index(one) - _VOWELS.index(other)) == 1 else _FAR_VOWEL
    if one in _CONSONANTS and other in _CONSONANTS:
        return _swap_consonants(_CONSONANTS[one], _CONSONANTS[other])
    return _FAINT if {one, other} in _GLIDES else _VOWEL_FOR_CONSONANT


def _swap_consonants(one: _Consonant, other: _Consonant) -> float:
    cost = 0.0
    if {one.is_voiced, other.is_voiced} == {True, False}:
        cost += _VOICE
    if one.place != other.place:
        cost += _PLACE
    if one.manner != other.manner:
        cost += _NEAR_MANNER if (one.manner < _NASAL) == (other.manner < _NASAL) else _FAR_MANNER
    return min(cost, 1)


def _losses(sounds: str) -> list[float]:
    """What it costs to miss each sound."""
    costs = []
    for before, sound, after in zip(f" {sounds}", sounds, f"{sounds[1:]} ", strict=False):
        is_at_an_edge = " " in (before, after)
        is_in_a_diphthong = sound in _VOWELS and (before in _VOWELS or after in _VOWELS)
        is_beside_a_consonant = sound in "lmnr" and not (before in _VOWELS and after in _VOWELS)
        costs.append(_FAINT if is_at_an_edge or is_in_a_diphthong or is_beside_a_consonant else 1)
    return costs
