"""How easily an ear, or a recogniser, takes one run of sounds for another.

The costs come from how the sounds are made, and from no recordings: p and b differ only in voice, p and t only
in place, and p and l in everything. A cost of 1 is one sound that is plainly another.
"""

from functools import cache

#: The letters of a sound key. Place runs from the lips to the back of the mouth.
_STOP, _AFFRICATE, _FRICATIVE, _NASAL, _LATERAL, _TRILL = range(6)
_CONSONANTS = {
    "p": (0, _STOP, False),
    "b": (0, _STOP, True),
    "m": (0, _NASAL, True),
    "f": (0, _FRICATIVE, False),
    "v": (0, _FRICATIVE, True),
    "t": (1, _STOP, False),
    "d": (1, _STOP, True),
    "z": (1, _AFFRICATE, None),  # it is said both ways, and so is s
    "s": (1, _FRICATIVE, None),
    "n": (1, _NASAL, True),
    "l": (1, _LATERAL, True),
    "r": (1, _TRILL, True),
    "C": (2, _AFFRICATE, False),
    "J": (2, _AFFRICATE, True),
    "S": (2, _FRICATIVE, False),
    "k": (3, _STOP, False),
    "g": (3, _STOP, True),
}
#: Each is next to those beside it.
_VOWELS = "ieaou"
_VOICE, _PLACE, _NEAR_MANNER, _FAR_MANNER = 0.35, 0.5, 0.45, 0.7
_NEAR_VOWEL, _FAR_VOWEL, _ENDING = 0.45, 0.85, 0.4
#: A sound that is easily lost or imagined: at an edge, in a diphthong, or closing a syllable.
_FAINT = 0.6


@cache
def _swap(one: str, other: str) -> float:
    if one == other:
        return 0
    if one in _VOWELS and other in _VOWELS:
        return _NEAR_VOWEL if abs(_VOWELS.index(one) - _VOWELS.index(other)) == 1 else _FAR_VOWEL
    if one not in _CONSONANTS or other not in _CONSONANTS:
        return _FAINT if {one, other} in ({"u", "v"}, {"u", "l"}, {"i", "J"}, {"i", "l"}) else 1.2  # glides
    (place, manner, voice), (other_place, other_manner, other_voice) = _CONSONANTS[one], _CONSONANTS[other]
    cost = _VOICE * ({voice, other_voice} == {True, False}) + _PLACE * (place != other_place)
    if manner != other_manner:
        cost += _NEAR_MANNER if (manner < _NASAL) == (other_manner < _NASAL) else _FAR_MANNER
    return min(cost, 1)


def _losses(sounds: str) -> list[float]:
    """What it costs to miss each sound."""
    costs = []
    for before, sound, after in zip(f" {sounds}", sounds, f"{sounds[1:]} ", strict=False):
        if sound in _VOWELS:
            is_faint = before in _VOWELS or after in _VOWELS or " " in (before, after)
        else:
            is_faint = " " in (before, after) or (sound in "lmnr" and not {before, after} <= set(_VOWELS))
        costs.append(_FAINT if is_faint else 1)
    return costs


def distance(heard: str, said: str) -> float:
    """The cheapest way from one sound key to another."""
    lost = _losses(said)
    row = [0.0]
    for cost in lost:
        row.append(row[-1] + cost)
    for sound, added in zip(heard, _losses(heard), strict=True):
        above, row = row, [row[0] + added]
        for at, meant in enumerate(said):
            row.append(min(above[at] + _swap(sound, meant), above[at + 1] + added, row[at] + lost[at]))
    if heard and said and heard[-1] in _VOWELS and said[-1] in _VOWELS:
        return min(row[-1], above[-2] + _ENDING)  # the voice drops there, and a plural changes it
    return row[-1]
