"""The language: folding, small words, numbers, inflection, sound keys and the word list."""
