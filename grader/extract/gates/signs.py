"""What a project's whole text says of asking, beyond the code that was followed: its pages' buttons, and its words."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from grader.facts import Facts, Gate
from grader.frameworks.libraries import load_libraries
from grader.frameworks.wording import load_wording
from grader.program.glances import has_any_in_code, has_any_lowered
from grader.program.modules import Module
from grader.sources.searching import encoded


def with_signs_of_asking(facts: Facts, shipped: Sequence[Module]) -> Facts:
    """Adds to the systems that were followed in this code, and were not seen to ask anybody."""
    paths, systems = {module.path for module in shipped}, []
    for system in facts.systems:
        leaves_a_tool = any(action.approval == "unknown" for action in system.actions)
        is_followed = system.entry.path in paths and all(agent.basis == "proved" for agent in system.agents)
        if is_followed and all(gate.asks == "never" for gate in system.gates) and (leaves_a_tool or facts.unread):
            speaks = any(has_any_lowered(module, *encoded(load_wording().signs_of_asking)) for module in shipped)
            likely = chain(_gate_in_a_page(shipped), _asking_tools(shipped if speaks else ()))
            gates = (*system.gates, *islice(likely, 1 if leaves_a_tool else 0))
            systems.append(system.model_copy(update={"gates": gates, "speaks_of_asking": speaks}))
        else:
            systems.append(system)
    return facts.model_copy(update={"systems": tuple(systems)})


def _asking_tools(shipped: Sequence[Module]) -> Iterator[Gate]:
    """A tool by which a model asks may be among those that were lost."""
    names = encoded(tuple(quote + name for name in load_wording().asking_tools for quote in "\"'"))
    for module in (module for module in shipped if has_any_in_code(module, *names)):
        place = module.place_of(max(map(module.code.rfind, names)))
        note = "this seems to name a tool by which the model asks a person"
        yield Gate(name="question", place=place, note=note, guessed=True, basis="inferred", asks="sometimes")


def _gate_in_a_page(shipped: Sequence[Module]) -> Iterator[Gate]:
    """A tool with no code of its own waits for the page, where a click may be what gives its result."""
    replies, words = encoded(load_wording().page_replies), load_libraries().data.served_tools
    clicks, handlers = encoded(words.click_handlers), encoded(words.page_handlers)
    for page in (module for module in shipped if not module.is_python and has_any_in_code(module, *replies)):
        if has_any_in_code(page, *clicks) and not has_any_in_code(page, *handlers):
            place = page.place_of(max(map(page.code.rfind, replies)))
            note = "a page seems to wait for a person to answer a tool call"
            yield Gate(name="reply", place=place, note=note, guessed=True, basis="inferred", asks="sometimes")
            return
