"""Chooses the lines that a model is shown, from the facts' places, a search of the text and the index."""

from grader.evidence.follow_up import extend
from grader.evidence.model import Budget, Evidence
from grader.evidence.selection import select, selector_digest

__all__ = ["Budget", "Evidence", "extend", "select", "selector_digest"]
