"""The letters of the alphabet, and what Italians call them."""

VOWELS = "aeiou"

#: The names that can only be a letter's. "Ci", "di" and "ti" are missing because they are everyday words too.
LETTER_NAMES = {
    "bi": "B",
    "effe": "F",
    "gi": "G",
    "acca": "H",
    "kappa": "K",
    "elle": "L",
    "emme": "M",
    "enne": "N",
    "pi": "P",
    "cu": "Q",
    "qu": "Q",
    "erre": "R",
    "esse": "S",
    "vu": "V",
    "ics": "X",
    "ipsilon": "Y",
    "zeta": "Z",
}
