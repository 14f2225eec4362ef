"""The browser table. This is `itzi serve`, with tables that end with it and a verdict log in this folder."""

import sys

from itzi_core.cli import main

if __name__ == "__main__":
    sys.exit(main(["serve", "--db", ":memory:", "--log", "verdicts.jsonl", *sys.argv[1:]]))
