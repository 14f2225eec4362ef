"""Reading a list of words as people write it. docs/importing.md states what is read and what is not.

Whatever is not understood stops the import. The stages run in this order:

1. `layouts.py` finds which layout the file has, and cuts it into lines that should each hold a word.
   `columns.py` does that for a table, and `exports.py` reads our own exports, which skip the other stages.
2. `lines.py` takes the bullet and the quotes off each line.
3. `headings.py` drops the title, and doubts a line that may be a heading or a remark.
4. `words.py` doubts a line that does not have the shape of a word. Any doubt then stops the import.

`evidence.py` says what the shipped lexicons know of a word. `reading.py` holds the user's options, and the
account of what was done.
"""
