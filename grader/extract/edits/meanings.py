"""What a value is about, going by the names that it stands under, and how free it is."""

from typing import NamedTuple

from grader.extract.edits.outline import Binding, Label
from grader.frameworks.safeguards import (
    FREES,
    FREEST_MODE,
    RESTRICTS,
    TIGHT_MODE,
    Mode,
    Sense,
    is_cap,
    load_safeguards,
    mode_of,
    sense_of,
    sense_of_result,
    truth_of,
    vocabulary_of,
)
from grader.frameworks.wording import load_wording

EMPTY = ("[]", "{}", "()")


class Meaning(NamedTuple):
    name: str
    sense: Sense | None = None
    is_cap: bool = False

    @property
    def firm_sense(self) -> Sense | None:
        return self.sense if self.sense and self.sense.is_firm else None


def meaning_of(binding: Binding) -> Meaning:
    labels = binding.labels
    if binding.role != "result" or labels[-1].is_call:
        return _meaning_under(labels)
    if labels[1:]:  # the function's name doesn't speak of the arguments of what it returns
        return _meaning_under(labels[:-1])
    return Meaning(labels[0].text, sense_of_result(labels[0].text), is_cap(labels[0].text))


def _meaning_under(labels: tuple[Label, ...]) -> Meaning:
    """The nearest name decides that says anything, unlike `default`, `enabled` or `getenv`."""
    data, is_reversed, passed = load_safeguards(), False, list[str]()
    for index, label in enumerate(labels):
        name, word = ".".join([label.text, *passed]), label.text.lower()
        if is_cap(label.text):
            return Meaning(name, is_cap=True)
        sense = None if word in data.neutral else sense_of(label.text)
        if passed and word in load_wording().sandbox_modes:  # as in `docker.enabled`
            sense = Sense("sandbox", RESTRICTS)
        if word == "share" and any(each.text == "launch" for each in labels):  # Gradio's public link
            sense = Sense("trigger", FREES)
        says_nothing = label.is_call or word in data.neutral
        if word in data.negating:
            is_reversed = not is_reversed
        elif (sense and (sense.is_firm or word.startswith("--"))) or not says_nothing:
            inherited = None if sense and sense.is_firm else _under_a_rule(name, labels[index + 1 :])
            return inherited or Meaning(name, sense.reversed() if sense and is_reversed else sense)
        passed = passed if label.is_call else [label.text, *passed]
    return Meaning(".".join(passed) or labels[0].text)


def _under_a_rule(name: str, outer: tuple[Label, ...]) -> Meaning | None:
    """Under `require_approval`, a tool's name switches the question on, and not the tool."""
    for key in [label.text for label in outer if not label.is_call][:2]:
        sense = sense_of(key)
        if sense and sense.topic in ("approval", "deny_rule") and not vocabulary_of(name) & load_safeguards().cosmetic:
            return Meaning(f"{key}.{name}", sense)
    return None


def mode_at(binding: Binding, meaning: Meaning) -> Mode | None:
    """A switch is a mode too, as tight as one that asks or as free as can be. None if it is worked out at run time."""
    sense, value, is_expression = meaning.sense, binding.value, binding.form == "expression"
    if is_expression and value not in EMPTY:
        return None
    if is_expression and sense and sense.topic == "trigger":
        return Mode(FREEST_MODE, None)  # an empty list of senders commonly lets everybody in
    truth = False if is_expression else truth_of(value)
    if sense and truth is not None:
        # A permission that is always given is no question that is always asked.
        is_given = value.lower() in ("always", "never") and bool(
            vocabulary_of(meaning.name) & {"permission", "consent"}
        )
        return Mode(FREEST_MODE if truth == (sense.sign == FREES or is_given) else TIGHT_MODE, None)
    return mode_of(value) if binding.form == "literal" or value[:1].isupper() else None
