"""Telling an answer from its letters, in a line typed at `itzi referee`."""

import re
from collections.abc import Callable

from itzi_core.italian.alphabet import parse_letters
from itzi_core.italian.folding import key_of

_ANSWER_THEN_LETTERS = re.compile(
    r"""(?P<answer> .*?\S )
    (?: \s*/\s* (?P<after_slash> [a-z][a-z ,]* )      # leone / SPQR
      | \s*\( (?P<in_brackets> [a-z ,]+ ) \)          # leone (SPQR)
      | \s+ (?P<consonants> [b-df-hj-np-tv-z]{4} )    # leone spqr
    )""",
    re.VERBOSE | re.IGNORECASE,
)
#: Four capitals are letters only beside an answer that is not all in capitals: "TABC tigre", "tigre TABC".
_FOUR_CAPITALS = (
    re.compile(r"(?P<letters>[A-Z]{4})[\s:,]+(?P<answer>.*[a-z].*)"),
    re.compile(r"(?P<answer>.*[a-z].*?)[\s:,]+(?P<letters>[A-Z]{4})"),
)
_LETTERS_ON_A_CARD = 4


def split_answer(line: str, is_entry: Callable[[str], bool]) -> tuple[str, str | None]:
    """The answer, and its letters if the line gives any.

    `is_entry` tells whether the clue lists a text. A listed name stays whole, as AC/DC and FIAT Panda do,
    and in "cane / oca" the second word is another answer.
    """
    if is_entry(line):
        return line, None
    if found := _ANSWER_THEN_LETTERS.fullmatch(line):
        written = found["after_slash"] or found["in_brackets"] or found["consonants"]
        letters = key_of(written)
        is_in_capitals = written[-1].isupper()
        if is_in_capitals or (0 < len(letters) <= _LETTERS_ON_A_CARD and not is_entry(letters)):
            return found["answer"], parse_letters(letters)
    for pattern in _FOUR_CAPITALS:
        if found := pattern.fullmatch(line):
            return found["answer"], found["letters"]
    return line, None
