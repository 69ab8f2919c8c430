"""Who is reviewing, and what they may see."""

from typing import NamedTuple

from grader.common.text import printable
from grader.errors import UsageError
from grader.store.queue_items import Filter, Item
from grader.store.queue_log import Entry

MAX_NAME = 80


class Reviewer(NamedTuple):
    name: str
    blind: bool = False  # sees no grader's opinion and nobody else's decision
    double: bool = False  # every item gets two decisions, each made without sight of the other

    @property
    def independent(self) -> bool:
        return self.blind or self.double

    def sees_others(self, item: Item) -> bool:
        return not self.blind and not (self.double and item.votes < 2 and item.state != "automatic")

    def status(self, item: Item) -> str:
        """Whether an item is closed says what somebody else has answered."""
        return item.status if self.sees_others(item) else item.reason

    def view_of(self, wanted: Filter) -> Filter:
        """For an independent reviewer, an item is open while it waits for their own answer."""
        if not self.independent or (wanted.state == "split" and not self.blind):
            return wanted
        return wanted._replace(waiting_for=self.name, double=self.double)

    def visible(self, item: Item, entries: list[Entry]) -> list[Entry]:
        if self.sees_others(item):
            return entries
        return [entry for entry in entries if entry.reviewer == self.name and not entry.automatic]


def reviewer_name(given: str | None) -> str:
    """With no name given, the login name."""
    if given is None:
        from getpass import getuser

        try:
            given = getuser()
        except (KeyError, OSError):  # a container's user may have none
            given = "unnamed"
    name = " ".join(given.split())
    if not 0 < len(name) <= MAX_NAME or printable(name) != name:
        raise UsageError(f"a reviewer's name is 1 to {MAX_NAME} printable characters")
    return name
