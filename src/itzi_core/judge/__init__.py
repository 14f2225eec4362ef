"""From an answer to a verdict.

An answer walks one way, and never goes back:

1. `italian/utterance.py` turns the text into words.
2. `readings.py` lists every way to take them: which are talk, which the head, which a tail. It knows no entry.
3. `candidates.py` looks for each head in the lexicon: as it stands, or else cut short (`names.py`), or else
   misspelt (`spelling.py`).
4. `weighing.py` makes a candidate of each head that is found, and asks `tails.py` what the rest does to it.
   `no_answer.py` adds one if the words may be only talk, and `unlisted.py` makes one if there is no other.
5. `choice.py` takes the candidate that fits best, by the table of precedence `Fit`, and checks its letter.
   `synonyms.py` first gives it the verdict of its sense, and under strict spelling `strict.py` proofreads it.

`echoes.py` keeps the card itself from winning. A spoken answer goes through `hearing.py`, which takes each of a
recogniser's guesses (`guesses.py`) along this way.

No stage calls an earlier one, and all see the lexicons through `knowledge.py`. Each rule is a `Rule`, with its
examples beside the code that applies it; `Judge.explain` prints their names, and the tests run the examples.
"""
