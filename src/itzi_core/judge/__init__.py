"""From a clue, an answer and letters to a verdict."""
