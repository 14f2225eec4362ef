"""The game: cards, variants, state, events, views and saving. No clock and no global randomness."""
