"""Marking a batch: a table of answers, such as those of a class. `itzi check --batch` offers the same."""

from itzi_core.marking.batch import MarkedBatch, MarkedRow, mark_batch

__all__ = ["MarkedBatch", "MarkedRow", "mark_batch"]
