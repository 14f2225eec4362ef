"""`itzi lexicon TOOL`: a file for each tool. `cli/arguments.py` lists them."""
