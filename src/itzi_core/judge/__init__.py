"""From an answer to a verdict.

An answer walks one way, and never goes back:

1. `italian/utterance.py` turns the text into words.
2. `readings.py` lists every way to take them: which are talk, which the head, which a tail. It knows no entry.
3. `candidates.py` holds each head against the lexicon, as it stands (`exact`), cut short (`names.py`) or
   misspelt (`spelling.py`), and asks `tails.py` what the rest does to it. Each hit is a candidate.
   `unlisted.py` makes the candidate of last resort, for an answer that is no entry.
4. `choice.py` takes the candidate that fits best, by the table of precedence `Fit`, and checks its letter.

No stage calls an earlier one, and all see the lexicons through `knowledge.py`. Each rule is a `Rule`, with its
examples beside the code that applies it; `Judge.explain` prints their names, and the tests run the examples.
"""
