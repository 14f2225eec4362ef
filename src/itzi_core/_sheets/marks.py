"""Yes and no, as people write them in a column."""

from itzi_core.italian.folding import key_of

_YES = "si s yes y vero v true t uno ok giusta giusto corretta corretto esatta esatto vale valida valido"
_NO = "no n falso f false zero ko sbagliata sbagliato errata errato nonvale nonvalida"
_MAYBE = "forse dubbio dubbia discutibile maybe"
#: By their keys, in which a digit is spelled out.
_WORDS = (
    dict.fromkeys(_YES.split(), "yes")
    | dict.fromkeys(_NO.split(), "no")
    | dict.fromkeys(_MAYBE.split(), "maybe")
)
_SIGNS = dict.fromkeys("✓✔✅☑√👍", "yes") | dict.fromkeys("✗✘❌✖❎👎", "no")

#: A cross is a tick on an Italian form, and a no on a teacher's.
X_IS_AMBIGUOUS = "an X may mean yes or no"


def mark(cell: str) -> str | None:
    """yes, no or maybe; None for anything else."""
    text = cell.strip().replace("\ufe0f", "")
    return _SIGNS.get(text) or (
        None if "?" in text or text.startswith("-") else _WORDS.get(key_of(text[:50]))
    )
