"""The dictionary and the lexicons: their files, and the one compiled index.

- The files: `model.py` is a lexicon as it is written, which `reader.py` reads and `writer.py` writes. `word_files.py`
  reads the dictionary, whose unit is the `Sense` of `senses.py`.
- The compiler is `build.py`. It links each entry to its sense (`linking.py`), and `shipped_index.py` opens the result.
- A `Dictionary` finds the senses of a key, a `Listing` says which senses a clue has, and the `Vocabulary` says what is
  known of a word whatever the clue.
- `catalog.py` knows every clue. It lays the user's lexicons over ours (`own.py`, `merged.py`), and `view.py` shows one
  clue to the judge.
"""
