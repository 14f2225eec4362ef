"""Rebuild data/deck.yaml from the lexicons. Then run benchmarks/games.py to see how it plays."""

from checkout import DATA

from itzi_core import build_deck

SEED = 1


def main() -> None:
    deck = build_deck(seed=SEED, name="Il mazzo di itzi-core")
    header = "# Our own design, not the publisher's deck. Written by scripts/build_deck.py.\n"
    (DATA / "deck.yaml").write_bytes((header + deck.to_yaml()).encode())
    print(deck)


if __name__ == "__main__":
    main()
