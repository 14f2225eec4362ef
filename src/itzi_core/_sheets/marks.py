"""Yes and no, as people write them in a column."""

from itzi_core.italian.folding import key_of

#: These are keys, in which a digit is spelled out and spaces are dropped: 1 is "uno".
_WORDS = {
    "yes": "si s yes y vero v true t uno ok giusta giusto corretta corretto esatta esatto vale valida valido",
    "no": "no n falso f false zero ko sbagliata sbagliato errata errato nonvale nonvalida",
    "maybe": "forse dubbio dubbia discutibile maybe",
}
_SIGNS = {"yes": "✓✔✅☑√👍", "no": "✗✘❌✖❎👎"}

_BY_KEY = {key: meaning for meaning, keys in _WORDS.items() for key in keys.split()}
_BY_SIGN = {sign: meaning for meaning, signs in _SIGNS.items() for sign in signs}

#: A cross is a tick on an Italian form, and a no on a teacher's.
X_IS_AMBIGUOUS = "an X may mean yes or no"


def mark(cell: str) -> str | None:
    """What the cell says: "yes", "no" or "maybe". None for anything else, such as "sì?", "-1" or "sì ❌"."""
    text = cell.replace("\ufe0f", "").strip()
    is_only_words = text.rstrip(".!").replace(" ", "").replace("'", "").replace("\u0300", "").isalnum()
    return _BY_KEY.get(key_of(text[:50])) if is_only_words else _BY_SIGN.get(text)
