"""What a clue accepts: the model, the YAML format and the look-up tables."""
