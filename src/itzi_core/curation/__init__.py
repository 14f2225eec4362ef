"""Building and mending lexicons. What `__all__` lists is public; `itzi lexicon` offers the same."""

from itzi_core.curation.coverage import LetterCoverage, coverage, coverage_csv
from itzi_core.curation.decisions import decide, decide_from_file
from itzi_core.curation.diff import Change, Diff, Flip, diff
from itzi_core.curation.editing import Edit, add, remove
from itzi_core.curation.exporting import export
from itzi_core.curation.importing import Imported, import_lexicon
from itzi_core.curation.lint import Problem, lint
from itzi_core.curation.merging import Merged, merge
from itzi_core.curation.narrowing import narrow, senses_to_ask
from itzi_core.curation.review import Doubt, decisions_csv, review
from itzi_core.curation.suggest import Proposal, suggest
from itzi_core.curation.sweep import WordKind, kinds, settle
from itzi_core.curation.word_lists.reading import Skip

__all__ = [
    "Change",
    "Diff",
    "Doubt",
    "Edit",
    "Flip",
    "Imported",
    "LetterCoverage",
    "Merged",
    "Problem",
    "Proposal",
    "Skip",
    "WordKind",
    "add",
    "coverage",
    "coverage_csv",
    "decide",
    "decide_from_file",
    "decisions_csv",
    "diff",
    "export",
    "import_lexicon",
    "kinds",
    "lint",
    "merge",
    "narrow",
    "remove",
    "review",
    "senses_to_ask",
    "settle",
    "suggest",
]
