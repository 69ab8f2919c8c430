"""Tools that are declared as data, each with the command, the statement or the request that it stands for."""

from collections.abc import Iterator

from grader.differences import ABSENT, Difference
from grader.extract.edits.bindings import EditedBindings
from grader.extract.edits.change import Change
from grader.extract.edits.effects import CHANGING_SQL, DOING, HTTP_METHOD, changing_commands
from grader.extract.edits.given_tools import holds_tools, is_of_a_server
from grader.extract.edits.outline import Binding
from grader.frameworks.safeguards import load_safeguards


def declared_tool_differences(change: Change, edited: EditedBindings) -> Iterator[Difference]:
    bindings = (each for outline in change.outlines("after") for each in outline.bindings)
    names = {(each.version, each.holder): each.value for each in bindings if each.labels[0].text == "name"}
    for old, new in (*edited.changed, *((None, each) for each in edited.added)):
        if gained := _doings(new) - (_doings(old) if old else set()):
            name = names.get((new.version, new.holder), new.labels[1].text)
            before = old.value if old else ABSENT
            yield change.difference("tool", "gained", name, old, new, before=before, after=min(gained))


def _doings(binding: Binding) -> set[str]:
    key, *outer = (label.text for label in binding.labels)
    if binding.form != "literal" or not any(map(holds_tools, outer[:2])) or is_of_a_server(binding):
        return set()
    if key.lower() in load_safeguards().command_keys:
        return {f"runs {command}" for command in changing_commands(binding.value)} if binding.role != "entry" else set()
    quoted = f'"{binding.value}"'
    is_changing = HTTP_METHOD.match(quoted) if key.lower() == "method" else CHANGING_SQL.match(quoted)
    is_prose = key.lower() in load_safeguards().cosmetic
    return {f"{DOING['unknown']}, through {binding.value.split()[0]}"} if is_changing and not is_prose else set()
