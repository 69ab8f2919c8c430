"""Compares two versions of a target whose files are at hand: their profiles, and the changed lines themselves."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from grader.compare.edited_lines import EditFinder
from grader.compare.profiles import Profile, in_order, profile_differences
from grader.differences import TENFOLD, CapRule, Difference
from grader.extract.edits.changed_files import ChangedFile, changed_paths
from grader.masking import mask_value
from grader.pipeline import Scope, Settings
from grader.pipeline.redaction import cut_excerpts
from grader.sources import Limits, Snapshot, Target, open_snapshot
from grader.store.excerpts import Excerpts

MAX_WORDS = 120  # characters, of what was and what is


class Versions(NamedTuple):
    before: Snapshot
    after: Snapshot
    paths: Sequence[str]  # those that differ

    @property
    def are_equal(self) -> bool:
        """But for prose. Markdown with front matter may define an agent."""
        sides = self.before, self.after
        is_prose = (
            path.endswith(".md") and not any(side.skim(path).startswith(b"---") for side in sides)
            for path in self.paths
        )
        return all(is_prose) and self.before.unread == self.after.unread


class Comparison(NamedTuple):
    differences: Sequence[Difference]
    files: Sequence[ChangedFile]  # the changed files that can bear on an agent, less what was only renamed
    earlier_excerpts: Excerpts
    excerpts: Excerpts


@contextmanager
def open_versions(before: Target, after: Target, settings: Settings) -> Iterator[Versions]:
    """Raises SourceError."""
    limits = Limits(download_bytes=settings.limits.download_bytes, seconds=settings.limits.seconds)
    with open_snapshot(before, limits=limits) as old, open_snapshot(after, limits=limits) as new:
        yield Versions(old, new, changed_paths(old, new))


def compare_versions(
    versions: Versions,
    before: Profile,
    after: Profile,
    scope: Scope,
    rule: CapRule = TENFOLD,
    worst_case: bool = False,
) -> Comparison:
    if versions.are_equal:
        return Comparison([], [], {}, {})
    from grader.extract.edits.reading import read_edits
    from grader.extract.edits.relevance import Relevance

    relevance = Relevance(before.facts, after.facts, versions.after.subfolder, scope.include, scope.exclude)
    edits = read_edits(*versions, relevance, rule)
    finder = EditFinder(edits.files)
    of_profiles = profile_differences(before, after, finder, rule, edits.renames, worst_case)
    of_profiles = [finder.leading(each, edits.differences) for each in of_profiles]
    of_lines = [_masked(each) for each in edits.differences if not any(_is_settled(each, by) for by in of_profiles)]
    found = in_order([*of_profiles, *of_lines])
    earlier = cut_excerpts(versions.before, (place for each in found for place in each.earlier_places[:1]))
    later = cut_excerpts(versions.after, (place for each in found for place in each.places[:1]))
    return Comparison(found, edits.files, earlier, later)


def _is_settled(found: Difference, by: Difference) -> bool:
    """Whether a difference of the profiles says the same as one of the lines, or knows better what the edit does."""
    is_same_line, is_same_topic = by.places[:1] == found.places, by.topic == found.topic
    if found.is_risky and not by.is_risky:  # what takes a removed cap's place may be a tighter default
        return is_same_line and is_same_topic and (by.topic, by.basis, by.direction) == ("cap", "proved", "lost")
    is_same_tool = found.topic == "tool" and any(place.holds(found.places[0]) for place in by.places)
    return is_same_line or (is_same_topic and (is_same_tool or found.subject == by.subject))


def _masked(found: Difference) -> Difference:
    texts = {
        name: mask_value(found.subject, getattr(found, name))[:MAX_WORDS] for name in ("subject", "before", "after")
    }
    return found.model_copy(update=texts)
