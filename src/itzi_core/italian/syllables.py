"""How many syllables a word has. Spelling does not show the stress, so for some words we cannot tell."""

import re

#: A u after q or g only glides into the next vowel: acqua, guerra.
_GLIDE = re.compile(r"(?<=[qg])u(?=[aeio])")
#: These weak vowels nearly always do: giorno, figlia, piede, uovo, fiore. Sciare and biologo are exceptions.
_USUAL_GLIDE = re.compile(r"(?<=gl)i(?=[aeou])|(?:(?<=[cghbfp])i(?=[aou])|i(?=e)|u(?=o))(?=\w\w)")
#: Each of these holds a syllable at least: a strong vowel with the weak ones around it, or weak ones alone.
_NUCLEUS = re.compile(r"[iu]*[aeo][iu]*|[iu]+")


def has_syllables(key: str, wanted: int) -> bool | None:
    """Whether a key has so many. None if it may, as pausa and paura may have two or three, or if it looks foreign."""
    if re.search(r"[jkwxy]|[^aeiou]$", key):
        return None
    key = _GLIDE.sub("", key)
    if wanted not in _possible(key):
        return False
    return True if list(_possible(_USUAL_GLIDE.sub("", key))) == [wanted] else None


def _possible(key: str) -> range:
    """From the fewest syllables to the most, which is one for each vowel."""
    return range(len(_NUCLEUS.findall(key)), len(re.findall("[aeiou]", key)) + 1)
