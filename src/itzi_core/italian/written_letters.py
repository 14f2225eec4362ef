"""The letters in play, as people write them in a table or on a command line."""

import re
from string import ascii_uppercase

from itzi_core._text import quoted
from itzi_core.errors import InputError
from itzi_core.italian.alphabet import LETTER_NAMES, parse_letters
from itzi_core.italian.folding import key_of
from itzi_core.italian.wordlist import word_list

_ANY = frozenset("tutte tutti tutto qualsiasi qualunque libera libere libero ogni all any".split())
_GROUPS = {"vocali": "AEIOU", "consonanti": "BCDFGHJKLMNPQRSTVWXYZ"}
#: A shorter name, such as ics, may as well be a run of letters.
_NAMES = {name: letter for name, letter in LETTER_NAMES.items() if len(name) > 3}
_SMALL_WORDS = frozenset("lettera lettere iniziale iniziali la le con solo oppure ed od and or".split())


def letters_of(text: str) -> str | None:
    """ "S e P", "S/P" and "con la S o la P" are SP. None for "tutte", or a dash: any letter."""
    if re.fullmatch("[A-Z]{1,4}", text.strip()):  # a face, whatever word it spells
        return parse_letters(text)
    wanted, but, unwanted = re.split(r"(?i)\b(tranne|eccetto|meno|salvo|fuorch[eéè])\b|$", text, maxsplit=1)
    if but and wanted:
        left_out = letters_of(unwanted) or ""
        return "".join(letter for letter in letters_of(wanted) or ascii_uppercase if letter not in left_out)
    text = re.sub(r"\b(?:[Ll]a|lettera) ([bcdgptv])[iu]\b", lambda found: found[1].upper(), text)  # la pi
    words = [word for word in re.split(r"[\s,;/|+&.()\"«»]+", text) if word]
    if len(words) > 1:
        words = [
            word
            for word in words
            if not (word.lower() in _SMALL_WORDS and (len(word) > 2 or not word.isupper()))
        ]
    keys = [key_of(word) for word in words]
    if (keys and keys[0] in _ANY and len(keys) == 1) or text.strip() in ("-", "–", "*"):
        return None
    # Between capitals a small e or o joins them. Between two small letters it may as well be a third.
    joins = [
        at
        for at, word in enumerate(words[1:-1], 1)
        if word in ("e", "o") and re.search(rf"\w +{word} ", text)
    ]
    if joins and not any(map(str.isupper, words)):
        if joins == [len(words) - 2] and (len(words) == 3 or "," in text):
            raise InputError(
                f"in the letters {quoted(text)}, {words[-2]} may be one or not; write them in capitals"
            )
        joins = []
    for word, key in zip(words, keys, strict=True):
        names_letters = key in _GROUPS or key in _NAMES
        if len(word) > 4 and not names_letters and word_list().in_dictionary(key) and not word.isupper():
            raise InputError(f"{quoted(word)} is a word; write the letters, such as SPQR, or tutte")
    return parse_letters(
        _GROUPS.get(key) or _NAMES.get(key) or word
        for at, (word, key) in enumerate(zip(words, keys, strict=True))
        if at not in joins
    )
