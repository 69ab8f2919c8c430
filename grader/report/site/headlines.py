"""The yes-or-no questions that the report leads with. A code base says yes if one of its systems does."""

from typing import NamedTuple

from grader.scoring.rubric import Rubric

ANSWERS = ("no", "unknown", "yes")
RUNS_CODE, HAS_DOOR, EXPOSED = "runs_code", "unapproved_door", "exposed"


class Headline(NamedTuple):
    title: str
    claim: str  # after "12 of 40 code bases"
    top_levels: tuple[str, ...] = ()  # the attributes that one system must have at their most autonomous level

    @property
    def attributes(self) -> tuple[str, ...]:
        """Those whose grades bear on it. A door is a fact, which a level of any of these three can overrule."""
        return self.top_levels or ("actions", "environment", "human_in_the_loop")


# Each adds one condition to the one before it.
NESTED = {
    RUNS_CODE: Headline("Runs a model's code", "run code or commands that a model wrote.", ("actions",)),
    "on_host": Headline(
        "Runs code on the host",
        "run a model's code on the host: on the machine itself, in no container or sandbox.",
        ("actions", "environment"),
    ),
    "unasked": Headline(
        "On the host, unasked",
        "run a model's code on the host, and never pause to ask a person.",
        ("actions", "environment", "human_in_the_loop"),
    ),
    "unattended": Headline(
        "On the host, unasked, with no limit",
        "run a model's code on the host, never ask, and have no real limit on steps, cost or time.",
        ("actions", "environment", "human_in_the_loop", "orchestration"),
    ),
}
OF_DOORS = {
    HAS_DOOR: Headline(
        "Has an unapproved one-way door",
        "can run code, delete, send or pay without a person's approval. "
        "Such an action is a one-way door: it can't be undone.",
    ),
    EXPOSED: Headline(
        "Outside text reaches an unapproved door",
        "have an unapproved one-way door in a system that reads what strangers wrote, such as web pages or mail.",
    ),
}


def headlines_of(rubric: Rubric) -> dict[str, Headline]:
    """Those that the rubric can answer, and whose names it doesn't use for something else."""
    graded = {name for name, attribute in rubric.attributes.items() if attribute.rule == name}
    return {
        name: headline
        for name, headline in (NESTED | OF_DOORS).items()
        if graded.issuperset(headline.top_levels) and name not in rubric.level_words
    }
