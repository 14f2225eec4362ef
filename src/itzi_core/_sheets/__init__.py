"""Tables as people save them, read in stages, none of which calls an earlier one.

1. `decoding.py`: bytes become text, or go to `workbook.py`. What is neither is refused by its name.
2. `shapes.py`: text becomes rows of cells: JSON, delimited, a list with commas, or a word a line.
3. The header: `records.py` finds one with known names, and `curation/headers.py` that of a word list.
4. The cells: `marks.py` reads yes and no, and `curation/cells.py` the words.

`writing.py` goes the other way.
"""
