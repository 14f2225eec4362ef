"""Reading and writing tables, for the importer, the batches and the decisions of a review.

- `table.py` has the types: a table, its rows and their cells.
- `opening.py` tells a workbook from text, and refuses other kinds of file.
- `workbook.py` reads an xlsx workbook, and `delimited.py` reads CSV and its relatives.
- `records.py` finds the columns of a table whose header has names that we know.
- `marks.py` reads a yes or a no.
- `writing.py` writes CSV and xlsx.
"""
